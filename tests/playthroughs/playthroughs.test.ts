import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { transcriptOf, transcriptPathOf } from './transcript.ts';

// A transcript of a released rules version never changes. `npm run unit -- -u` writes that of a new record.
test.each(globSync('*/*.ffr', { cwd: import.meta.dirname }).sort())(
  '%s plays as it was frozen',
  async (name) => {
    const path = join(import.meta.dirname, name);
    const transcript = [...transcriptOf(readFileSync(path, 'utf8')), ''].join('\n');
    await expect(transcript).toMatchFileSnapshot(transcriptPathOf(path));
  },
);
