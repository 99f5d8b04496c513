import { openSync } from 'node:fs';
import { join } from 'node:path';

const PATH = join(import.meta.dirname, '../preload/index.cjs');

/**
 * On Linux, Electron passes this path through the locale's encoding, and loses one that the locale cannot spell:
 * a Cyrillic folder under `LANG=C`, or under a locale that is not installed. An open file has a name in plain ASCII.
 */
export const PRELOAD_PATH =
  process.platform === 'linux' && /[^ -~]/.test(PATH)
    ? `/proc/${process.pid}/fd/${openSync(PATH, 'r')}`
    : PATH;
