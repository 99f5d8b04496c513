import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The one package that the warning names belongs to boardgame.io's debug panel, which nothing loads.
  plugins: [svelte({ experimental: { disableSvelteResolveWarnings: true } }), icons({ compiler: 'svelte' })],
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
});
