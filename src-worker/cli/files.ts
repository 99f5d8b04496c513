import { open, readFile, rm, writeFile } from 'node:fs/promises';
import { LARGEST_RECORD_BYTES } from '#worker/records/text.ts';
import { UsageError } from './usage-error.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is a file',
  EEXIST: 'a file is in the way',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file would be too large',
  EPIPE: 'nothing reads it any more',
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

/** False if the path is taken. A write that fails leaves no part of the file. */
async function createFile(path: string, text: string): Promise<boolean> {
  try {
    await writeFile(path, text, { flag: 'wx' });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') return false;
    if (syscall !== 'open') await rm(path, { force: true });
    throw error;
  }
}

/** Overwrites nothing: it takes the first of `stem`, `stem-2`, `stem-3`… that is free or holds this very text. */
export async function writeBeside(stem: string, extension: string, text: string): Promise<void> {
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy === 1 ? '' : `-${copy}`}${extension}`;
    const isWritten = async (): Promise<boolean> =>
      (await createFile(path, text)) || (await readFile(path, 'utf8')) === text;
    if (await withFiles(`write ${path}`, isWritten)) return;
  }
}
