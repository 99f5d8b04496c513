import { RecordError } from '#worker/core/record-error.ts';
import { decodeRecord } from '#worker/records/encoding.ts';
import { formatRecord, parseRecord } from '#worker/records/record.ts';

export const read = (input: string | Uint8Array) =>
  parseRecord(typeof input === 'string' ? input : decodeRecord(input), 99);
export const tidy = (input: string | Uint8Array) => formatRecord({ match: read(input).match, title: '' });

export function refusal(input: string | Uint8Array) {
  try {
    read(input);
  } catch (error) {
    if (error instanceof RecordError) return `${error.line}: ${error.message}`;
    throw error;
  }
  return 'accepted';
}
