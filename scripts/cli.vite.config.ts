import { defineConfig } from 'vite';
import { CONSTANTS_KEPT } from './constants-kept.ts';
import { credits } from './credits.ts';

const ENTRIES = ['src-worker/cli/main.ts', 'src-worker/cli/arena-worker.ts'];

// Node strips no types under node_modules, so the installed command is bundled JavaScript.
export default defineConfig({
  plugins: [credits()],
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: ENTRIES,
      output: {
        ...CONSTANTS_KEPT,
        // The arena looks for its worker beside whichever file holds its code.
        chunkFileNames: '[name]-[hash].js',
        // V8 treats nothing imported from another chunk as constant, so all that the entries call is in one.
        codeSplitting: {
          groups: [{ name: 'core', test: (id) => !ENTRIES.some((entry) => id.endsWith(entry)) }],
        },
      },
    },
  },
});
