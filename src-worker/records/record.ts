import { quoteText } from '#worker/core/headers.ts';
import { writeOpening } from '#worker/core/opening.ts';
import type { Message } from '#worker/core/phrase.ts';
import { RecordError } from '#worker/core/record-error.ts';
import { recordWords } from '#worker/core/record-words.ts';
import { gameCalled } from '#worker/games/registry.ts';
import { writeAbout } from './about.ts';
import { nearMiss } from './keys.ts';
import { RecordReader, type GameRecord } from './reader.ts';
import { recordStarts, type RecordStart } from './starts.ts';
import { splitLines, type TextLine } from './text.ts';

export type { GameRecord };

const MOST_GAMES = 200;

interface Noted {
  /** What was skipped or could be read another way. Whoever imports the text must be shown these. */
  readonly notes: readonly Message[];
}

function missingGame(lines: readonly TextLine[]): RecordError {
  if (lines.length === 0) return new RecordError(null, recordWords.empty);
  for (const { text, line } of lines) {
    const [, key, value] = /^([^\s:=;：]{1,40})[\s:=;：]+(.+)$/s.exec(text) ?? [];
    if (key && gameCalled(value)) return nearMiss({ key, value, line }, 'Game');
  }
  return new RecordError(null, recordWords.missingHeader, { key: 'Game' });
}

function startsIn(lines: readonly TextLine[]): RecordStart[] {
  const starts = recordStarts(lines);
  if (starts.length === 0) throw missingGame(lines);
  return starts;
}

/** Replays the one record of a text, or throws a RecordError. `freshSeed` serves a record without `Seed`. */
export function parseRecord(text: string, freshSeed: number): GameRecord & Noted {
  const lines = splitLines(text);
  const starts = startsIn(lines);
  if (starts.length > 1) {
    throw new RecordError(starts[1].header.line, recordWords.severalGames, { games: starts.length });
  }
  const reader = new RecordReader(lines);
  return { ...reader.read(starts[0], undefined, freshSeed), notes: reader.notes() };
}

/** Replays every record of a text, or throws a RecordError for the first fault in any. */
export function parseRecords(text: string, freshSeed: () => number): { records: GameRecord[] } & Noted {
  const lines = splitLines(text);
  const starts = startsIn(lines);
  if (starts.length > MOST_GAMES) throw new RecordError(null, recordWords.tooManyGames, { max: MOST_GAMES });
  const reader = new RecordReader(lines);
  const records = starts.map((start, index) => {
    try {
      return reader.read(start, starts[index + 1], freshSeed());
    } catch (error) {
      if (!(error instanceof RecordError) || starts.length === 1) throw error;
      const { phrase, values } = error.reason;
      const { en, ru } = recordWords.inOneOfSeveral;
      const placed = { en: `${phrase.en} ${en}`, ru: `${phrase.ru} ${ru}` };
      throw new RecordError(error.line, placed, { ...values, gameNumber: index + 1, games: starts.length });
    }
  });
  return { records, notes: reader.notes() };
}

export function formatRecord({ match, title, ...about }: GameRecord): string {
  const headers = {
    ...writeOpening(match.opening),
    ...(title && { Title: quoteText(title) }),
    ...writeAbout(about),
  };
  const headerLines = Object.entries(headers).map(([key, value]) => `${key}: ${value}`);
  return [...headerLines, '', ...match.log.map((entry) => entry.text), ''].join('\n');
}
