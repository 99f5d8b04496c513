import { foldKey, type HeaderLine } from '#worker/core/headers.ts';
import { closingQuote } from '#worker/core/quotes.ts';
import { RecordError } from '#worker/core/record-error.ts';
import { recordWords } from '#worker/core/record-words.ts';
import { UNSEEN } from '#worker/core/spelling.ts';

export const LARGEST_RECORD_BYTES = 16 * 1024 * 1024;
const MOST_LINES = 200_000;

/** A line with something on it, free of its comment and of what mail, forums and lists put around it. */
export interface TextLine {
  readonly kind: 'text' | 'signature' | 'opening-fence' | 'closing-fence';
  readonly text: string;
  /** With its bullet or number, as a title keeps it. */
  readonly typed: string;
  readonly line: number;
  /** How many times mail has quoted it. */
  readonly depth: number;
}

type Piece = Pick<TextLine, 'kind' | 'text'>;

/** Each alternative takes a whole run, so no character is read twice. */
const LINE_OR_BREAKS = /[^\r\n]+|\r+\n?|\n+/g;
const MAIL_QUOTING = /^[>\s]*/;
/** Autocorrection makes a dash of the two hyphens. */
const SIGNATURE = /^(?:--|[–—])$/;
const LIST_MARKER = /^(?:[-*+•·◦▪●‣⁃–—]|[([]?\d{1,6}(?:[.):\]]{1,3}|\s[-–—]|\s))\s*(?=\p{L}|$)/u;
/** A fence may follow “Here it is:” or a chat's name, and the record may begin on the same line. */
const OPENING_FENCE = /^(.{0,100}?[:\]>]\s*)??(?:```+(?:[\w-]*$)?|~~~+[\w-]*$|\[code(?:=[^\]]{0,30})?\])/i;
const CLOSING_FENCE = /```|^~~~|\[\/code\]/i;

function* numberedLines(text: string): Generator<[string, number]> {
  let line = 1;
  for (const [run] of text.matchAll(LINE_OR_BREAKS)) {
    // Each careless conversion adds a carriage return before the line feed.
    if (run[0] === '\r') line += run.endsWith('\n') ? 1 : run.length;
    else if (run[0] === '\n') line += run.length;
    else yield [run, line];
  }
}

function withoutComment(line: string): string {
  if (!line.includes('#')) return line;
  let inString = false;
  // A quote that is never closed is plain text, and so are all after it: that keeps the search linear.
  let quotesClose = true;
  for (let index = 0; index < line.length; index++) {
    const character = line[index];
    if (character === '"') inString = !inString;
    else if (inString) index += Number(character === '\\');
    else if (character === '#') return line.slice(0, index);
    else if (quotesClose) {
      const end: number = closingQuote(line, index) ?? index;
      quotesClose = end >= 0;
      index = Math.max(index, end);
    }
  }
  return line;
}

export const PLAYER_KEYS = ['Player-A', 'Player-B'];
const FREE_TEXT_KEYS = ['Title', ...PLAYER_KEYS];

export function asHeader({ text, line }: Pick<TextLine, 'text' | 'line'>): HeaderLine | null {
  const colon = text.indexOf(':');
  return colon < 1 ? null : { key: text.slice(0, colon).trim(), value: text.slice(colon + 1).trim(), line };
}

export function hasKey(header: HeaderLine | null, key: string): header is HeaderLine {
  return header !== null && foldKey(header.key) === foldKey(key);
}

function plainPiece(text: string): Piece {
  return { kind: SIGNATURE.test(text.trim()) ? 'signature' : 'text', text: text.trim() };
}

/** Cuts a line at its code fence, if it has one. A title or a name may hold anything. */
function piecesOf(text: string, isFenced: boolean): Piece[] {
  const fence = (isFenced ? CLOSING_FENCE : OPENING_FENCE).exec(text);
  if (!fence || FREE_TEXT_KEYS.some((key) => hasKey(asHeader({ text, line: 0 }), key)))
    return [plainPiece(text)];
  const after = text.slice(fence.index + fence[0].length);
  return isFenced
    ? [
        plainPiece(text.slice(0, fence.index)),
        { kind: 'closing-fence', text: fence[0] },
        plainPiece(after.replace(/^[`~]+/, '')),
      ]
    : [plainPiece(fence[1] ?? ''), { kind: 'opening-fence', text: fence[0] }, plainPiece(after)];
}

/** The lines of a text that may hold records, knowing no game. */
export function splitLines(text: string): TextLine[] {
  if (text.length > LARGEST_RECORD_BYTES) throw new RecordError(null, recordWords.tooLarge);
  if (text.includes('\0')) throw new RecordError(null, recordWords.notText);
  const lines: TextLine[] = [];
  let isFenced = false;
  // DOS editors end a file with Ctrl+Z.
  for (const [raw, line] of numberedLines(text.replace(UNSEEN, '').replaceAll('\x1a', ''))) {
    const quoting = MAIL_QUOTING.exec(raw)?.[0] ?? '';
    const content = withoutComment(raw.slice(quoting.length)).trim();
    if (!content) continue;
    const depth = quoting.replace(/\s+/g, '').length;
    for (const { kind, text: typed } of piecesOf(content, isFenced)) {
      if (kind.endsWith('fence')) isFenced = !isFenced;
      const text = kind === 'text' ? typed.replace(LIST_MARKER, '') : typed;
      if (text) lines.push({ kind, text, typed, line, depth });
    }
    if (lines.length > MOST_LINES)
      throw new RecordError(line, recordWords.tooManyActions, { max: MOST_LINES });
  }
  return lines;
}
