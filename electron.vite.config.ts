import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { resolve } from 'node:path';
import icons from 'unplugin-icons/vite';
import { CONSTANTS_KEPT } from './scripts/constants-kept.ts';
import { credits } from './scripts/credits.ts';
import { phonePage } from './scripts/phone/page.ts';

// The targets are those of Electron 41, the oldest runtime that set-up may fall back to.
export default defineConfig({
  main: {
    plugins: [credits()],
    build: { target: 'node24', lib: { entry: { index: 'src-main/index.ts' } } },
  },
  preload: {
    // A sandboxed preload script cannot import, so it is one CommonJS file.
    build: { target: 'node24', lib: { entry: { index: 'src-main/preload.ts' }, formats: ['cjs'] } },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [
      svelte({ configFile: resolve('svelte.config.js') }),
      icons({ compiler: 'svelte' }),
      credits('resources/icon-credits.txt'),
      phonePage(),
    ],
    worker: { format: 'es', rolldownOptions: { output: CONSTANTS_KEPT } },
    build: {
      target: 'chrome146',
      rolldownOptions: {
        checks: { pluginTimings: false },
        // Compiles only the parts of bits-ui that are used.
        experimental: { lazyBarrel: true },
        input: {
          index: resolve('src-renderer/index.html'),
          public: resolve('src-renderer/desk/public.html'),
        },
      },
    },
  },
});
