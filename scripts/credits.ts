import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const CREDITS_FILE = 'credits.txt';

/** Writes the licences of the bundled packages beside a build, after `preface`, a file of other credits. */
export function credits(preface?: string): Plugin {
  return {
    name: 'credits',
    config: () => ({ build: { license: { fileName: CREDITS_FILE } } }),
    writeBundle({ dir = '' }) {
      const path = join(dir, CREDITS_FILE);
      if (!preface || !existsSync(path)) return;
      writeFileSync(path, `${readFileSync(preface, 'utf8')}\n${readFileSync(path, 'utf8')}`);
    },
  };
}
