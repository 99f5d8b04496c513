import type { HeaderLine } from '#worker/core/headers.ts';
import { foldSpelling } from '#worker/core/spelling.ts';
import { gameCalled, games } from '#worker/games/registry.ts';
import { asHeader, hasKey, splitLines, type TextLine } from './text.ts';

// Where records begin in a text: at a `Game` header, which may follow a chat's time and name.

const LONGEST_SENDER = 120;
const MOST_SENDER_PARTS = 5;
const SENDER_END = /[:\]>)]\s*(?=\p{L})|(?:\d|[ap]m|\s[-–—])\s+(?=\p{L})/giu;
const TIME_OF_DAY = /\d[:.]\d\d/;
/** Any greeting is shorter. */
export const SEARCHED_CHARACTERS = 100_000;

export interface SentHeader extends HeaderLine {
  /** Whether a time of day stands before it. Without one, “Re:” looks just like a name. */
  readonly isTimed: boolean;
}

/** Each way to read a line as a header behind a sender: `[12:30] Anna: Size: 9`. */
export function sentHeaders({ text, line }: TextLine): SentHeader[] {
  const ends = [...text.slice(0, LONGEST_SENDER).matchAll(SENDER_END)].slice(0, MOST_SENDER_PARTS);
  return ends.flatMap(({ index, 0: mark }) => {
    const start = index + mark.length;
    const header = asHeader({ text: text.slice(start), line });
    const isTimed = TIME_OF_DAY.test(text.slice(0, start));
    return header && header.key.length <= LONGEST_SENDER ? [{ ...header, isTimed }] : [];
  });
}

export interface RecordStart {
  /** Where the `Game` header is among the lines. */
  readonly index: number;
  readonly header: HeaderLine;
  readonly isSent: boolean;
}

function startAt(line: TextLine, index: number): RecordStart[] {
  const plain = asHeader(line);
  if (!plain || hasKey(plain, 'Title')) return [];
  const header = [plain, ...sentHeaders(line)].find((reading) => hasKey(reading, 'Game'));
  return header ? [{ index, header, isSent: header !== plain }] : [];
}

/** For each line, a number that it shares with the header lines next to it. */
function headerRuns(lines: readonly TextLine[]): number[] {
  let run = 0;
  return lines.map((line) => (asHeader(line) ? run : ++run));
}

/** The start of each record. If none names a game, the first `Game` header stands in, to be refused at its line. */
export function recordStarts(lines: readonly TextLine[]): RecordStart[] {
  const all = lines.flatMap(startAt);
  const named = all.filter(({ header }) => gameCalled(header.value));
  // A mail's subject can name a game too, so one behind a sender counts only as the last `Game` of real headers.
  const runs = headerRuns(lines);
  const runsWith = (key: string): Set<number> =>
    new Set(runs.filter((_, index) => hasKey(asHeader(lines[index]), key)));
  const [withGame, withRules] = [runsWith('Game'), runsWith('Rules')];
  const starts = named.filter(({ index, isSent }, place) => {
    const run = runs[index];
    return !isSent || (withRules.has(run) && !withGame.has(run) && runs[named[place + 1]?.index] !== run);
  });
  return starts.length > 0 ? starts : [...named, ...all].slice(0, 1);
}

/** Whether a text was meant as a record, however faulty, and is not just whatever was on the clipboard. */
export function looksLikeRecord(text: string): boolean {
  const lines = splitLines(text.slice(0, SEARCHED_CHARACTERS).replaceAll('\0', ''));
  const telltale = new RegExp(`^rules ?[:=]? ?\\d+$|game ?: ?(${games.map(({ id }) => id).join('|')}) rules`);
  const starts = lines.flatMap(startAt);
  return (
    starts.some(({ header }) => gameCalled(header.value)) ||
    lines.some((line) => telltale.test(foldSpelling(line.text))) ||
    (starts.length > 0 && lines.some((line) => hasKey(asHeader(line), 'Rules')))
  );
}
