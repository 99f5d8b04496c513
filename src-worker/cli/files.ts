import { open } from 'node:fs/promises';
import { LARGEST_RECORD_BYTES } from '../rules/record-text.ts';
import { UsageError } from './usage-error.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is a file',
  EEXIST: 'a file is in the way',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Runs `work`, and turns a failure of the file system into "Cannot <what>: <cause>". */
export async function withFiles<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new UsageError(`Cannot ${what}: ${CAUSES[code] ?? message}.`);
  }
}

/** Reads at most one byte more than a record may have, so that a huge file is refused at once. */
export function readRecordBytes(path: string): Promise<Uint8Array> {
  return withFiles(`read ${path}`, async () => {
    const file = await open(path);
    return Buffer.concat(await file.createReadStream({ end: LARGEST_RECORD_BYTES }).toArray());
  });
}
