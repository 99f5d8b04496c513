import { svelte } from '@sveltejs/vite-plugin-svelte';
import { resolve } from 'node:path';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The one package that the warning names belongs to boardgame.io's debug panel, which nothing loads.
  plugins: [svelte({ experimental: { disableSvelteResolveWarnings: true } }), icons({ compiler: 'svelte' })],
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    // The default leaves a core free, which halves the speed on two.
    maxWorkers: '100%',
    // The command line's tests start it from source dozens of times.
    env: { NODE_COMPILE_CACHE: resolve('.cache/node') },
  },
});
