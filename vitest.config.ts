import { svelte } from '@sveltejs/vite-plugin-svelte';
import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vitest/config';

const files = globSync('tests/**/*.test.ts').map((file) => file.replaceAll('\\', '/'));

/** The window, the saves and the command's folder hold state, and mocks change modules. Other tests share theirs. */
const needsOwnModules = (file: string): boolean =>
  /#renderer\/|#main\/|command\.ts|\bvi\.(mock|stub|useFake)/.test(readFileSync(file, 'utf8'));

export default defineConfig({
  // The one package that the warning names belongs to boardgame.io's debug panel, which nothing loads.
  plugins: [svelte({ experimental: { disableSvelteResolveWarnings: true } }), icons({ compiler: 'svelte' })],
  test: {
    testTimeout: 120_000,
    // The default leaves a core free, which halves the speed on two.
    maxWorkers: '100%',
    // The command line's tests start it from source dozens of times.
    env: { NODE_COMPILE_CACHE: resolve('.cache/node') },
    projects: [true, false].map((isolate) => ({
      extends: true,
      test: {
        name: isolate ? 'isolated' : 'shared',
        isolate,
        include: files.filter((file) => needsOwnModules(file) === isolate),
      },
    })),
  },
});
