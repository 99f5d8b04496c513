import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte(), icons({ compiler: 'svelte' })],
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
});
