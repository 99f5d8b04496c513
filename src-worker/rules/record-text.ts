import type { HeaderLine } from './headers.ts';
import { excerpt, RecordError } from './record-error.ts';
import { recordWords } from './record-words.ts';

export const LARGEST_RECORD_BYTES = 16 * 1024 * 1024;
const MOST_ACTIONS = 200_000;

export interface TextLine {
  readonly text: string;
  readonly line: number;
}

export interface RecordLines {
  /** The first line, whatever it looks like: it may turn out to be a title. */
  readonly first: TextLine;
  readonly headers: HeaderLine[];
  readonly actions: TextLine[];
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 gives itself away by the zero half of each Latin letter.
  const zeros = [0, 0];
  const sample = bytes.subarray(0, 1024);
  sample.forEach((byte, index) => (zeros[index % 2] += byte === 0 ? 1 : 0));
  if (Math.max(...zeros) > sample.length / 8) return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
  return 'utf-8';
}

/** Takes UTF-8, UTF-16, and the Windows Cyrillic code page that old Notepad writes. */
export function decodeRecord(bytes: Uint8Array): string {
  if (bytes.length > LARGEST_RECORD_BYTES) throw new RecordError(null, recordWords.tooLarge);
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1251').decode(bytes);
  }
}

function withoutComment(line: string): string {
  let quoted = false;
  for (let index = 0; index < line.length; index++) {
    const character = line[index];
    if (character === '#' && !quoted) return line.slice(0, index);
    if (character === '"') quoted = !quoted;
    else if (character === '\\' && quoted) index++;
  }
  return line;
}

function meaningfulLines(text: string): TextLine[] {
  const lines: TextLine[] = [];
  // DOS editors end a file with Ctrl+Z; web pages and mail leave zero-width characters.
  const visible = text.replace(/[\ufeff\u200b\u2060]/g, '').replaceAll('\x1a', '');
  for (const [index, raw] of visible.split(/\r*\n|\r/).entries()) {
    const content = withoutComment(raw).trim();
    if (content) lines.push({ text: content, line: index + 1 });
    if (lines.length > MOST_ACTIONS) {
      throw new RecordError(index + 1, recordWords.tooManyActions, { max: MOST_ACTIONS });
    }
  }
  return lines;
}

function asHeader({ text, line }: TextLine): HeaderLine | null {
  const colon = text.indexOf(':');
  return colon < 1 ? null : { key: text.slice(0, colon).trim(), value: text.slice(colon + 1).trim(), line };
}

/** Sorts a record's lines into headers and actions, knowing no game. */
export function splitRecord(text: string): RecordLines {
  if (text.length > LARGEST_RECORD_BYTES) throw new RecordError(null, recordWords.tooLarge);
  if (text.includes('\0')) throw new RecordError(null, recordWords.notText);
  const lines = meaningfulLines(text);
  const [first] = lines;
  if (!first) throw new RecordError(null, recordWords.empty);

  const headers: HeaderLine[] = [];
  const actions: TextLine[] = [];
  for (const line of lines) {
    const header = asHeader(line);
    if (!header) {
      if (line !== first) actions.push(line);
    } else if (actions.length === 0) {
      headers.push(header);
    } else if (headers.length === 0) {
      throw new RecordError(actions[0].line, recordWords.notHeader, { text: excerpt(actions[0].text) });
    } else {
      throw new RecordError(header.line, recordWords.lateHeader, { key: excerpt(header.key) });
    }
  }
  return { first, headers, actions };
}
