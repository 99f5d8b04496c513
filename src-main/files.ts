import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** What Windows answers while a virus scanner or an indexer has a file open. */
const BLOCKED_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 1280];

/** Renames a file, and tries again for a while if another program blocks that. */
export function moveFile(from: string, to: string): void {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!BLOCKED_CODES.includes(String((error as NodeJS.ErrnoException).code))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}

/** Writes beside the file and renames, so that a crash or a full disk leaves the old contents whole. */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  const draft = `${path}.partial`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, contents, { flush: true });
    moveFile(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The fields of a JSON file; none if it is missing or unreadable. */
export function readFields(path: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(readFileSync(path, 'utf8')) };
  } catch {
    return {};
  }
}
