import { chardet } from 'jschardet';
import { RecordError } from '#worker/core/record-error.ts';
import { recordWords } from '#worker/core/record-words.ts';
import { LARGEST_RECORD_BYTES } from './text.ts';

/** The last is what old Notepad writes on a Russian Windows. */
const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1251'];

export function decodeRecord(bytes: Uint8Array): string {
  if (bytes.length > LARGEST_RECORD_BYTES) throw new RecordError(null, recordWords.tooLarge);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: LARGEST_RECORD_BYTES });
  // The library spells `utf-16le` with one more hyphen than the decoder does.
  return new TextDecoder(encoding?.replace('16-', '16')).decode(bytes);
}
