import { defineConfig } from 'vite';
import { credits } from './credits.ts';

// Node strips no types under node_modules, so the installed command is bundled JavaScript.
export default defineConfig({
  plugins: [credits()],
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/cli',
    rolldownOptions: {
      input: ['src-worker/cli/main.ts', 'src-worker/cli/arena-worker.ts'],
      // The arena looks for its worker beside whichever file holds its code.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
