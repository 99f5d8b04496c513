import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { LARGEST_RECORD_BYTES } from '#worker/records/text.ts';
import { FaultError } from './fault.ts';

/** Characters of up to four bytes each must fit the usual limit of 255 bytes. */
const LONGEST_FILE_NAME = 60;

/** A title as a file name that every system takes and that names no other folder. */
export function safeFileName(suggestion: string, extension: string): string {
  const stem = suggestion
    .replace(new RegExp(`\\.${extension}$`, 'i'), '')
    .replace(/[\p{C}\s<>:"/\\|?*]+/gu, ' ');
  const short = [...stem.replace(/^[. ]+/, '')]
    .slice(0, LONGEST_FILE_NAME)
    .join('')
    .replace(/[. ]+$/, '');
  const isDevice = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(short);
  return `${isDevice ? '_' : ''}${short || 'game'}.${extension}`;
}

/** Refuses an oversized file without reading it. */
export async function readRecordFile(path: string): Promise<{ name: string; bytes: Uint8Array }> {
  const name = basename(path);
  const facts = await stat(path);
  if (!facts.isFile()) throw new FaultError('invalid', `${name} is not a file.`);
  if (facts.size > LARGEST_RECORD_BYTES) {
    throw new FaultError(
      'too-large',
      `${name} has ${facts.size} bytes; the limit is ${LARGEST_RECORD_BYTES}.`,
    );
  }
  return { name, bytes: new Uint8Array(await readFile(path)) };
}
