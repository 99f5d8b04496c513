import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Writes beside the file and renames, so that a crash or a full disk leaves the old contents whole. */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  const draft = `${path}.partial`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, contents, { flush: true });
    renameSync(draft, path);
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
