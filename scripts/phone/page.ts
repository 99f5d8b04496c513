import { svelte } from '@sveltejs/vite-plugin-svelte';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import icons from 'unplugin-icons/vite';
import { build, type Plugin, type Rolldown } from 'vite';
import { PAGE_FILE } from '#renderer/games/steam-diesel/referee/phone/page-file.ts';
import { CREDITS_FILE } from '../credits.ts';
import { htmlOf } from './html.ts';

/** The oldest that have OffscreenCanvas and color-mix(). */
const BROWSERS = ['chrome111', 'safari16.4', 'ios16.4', 'firefox121'];

/** The counter for a phone, as one HTML file. */
export async function buildPage(): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [
      svelte({ configFile: resolve('svelte.config.js'), compilerOptions: { dev: false } }),
      icons({ compiler: 'svelte' }),
    ],
    build: {
      write: false,
      target: BROWSERS,
      cssCodeSplit: false,
      modulePreload: false,
      license: { fileName: CREDITS_FILE },
      rolldownOptions: {
        input: resolve('src-renderer/games/steam-diesel/referee/phone/main.ts'),
        checks: { pluginTimings: false },
        // Else all of bits-ui is compiled, which takes twice as long as the rest.
        experimental: { lazyBarrel: true },
        output: { format: 'iife' },
      },
    },
  })) as Rolldown.RolldownOutput;

  const textOf = (ending: string): string =>
    output
      .filter(({ fileName }) => fileName.endsWith(ending))
      .map((file) => (file.type === 'chunk' ? file.code : Buffer.from(file.source).toString()))
      .join('\n');
  return htmlOf({
    script: textOf('.js'),
    // A touch screen goes on hovering over what was last tapped.
    style: textOf('.css').replaceAll(':hover', ':active'),
    credits: `${readFileSync('resources/icon-credits.txt', 'utf8')}\n${textOf(CREDITS_FILE)}`,
    icon: readFileSync('resources/icon.svg', 'utf8'),
  });
}

/** Puts that file beside the app's own page, where the desk finds it. */
export function phonePage(): Plugin {
  return {
    name: 'phone-page',
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: PAGE_FILE, source: await buildPage() });
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${PAGE_FILE}`, (_request, response, fail) => {
        buildPage().then((page) => response.end(page), fail);
      });
    },
  };
}
