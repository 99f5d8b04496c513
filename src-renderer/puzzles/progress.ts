import { ask } from '#renderer/app/bridge.ts';
import { dayOf, type Day } from './daily.ts';

// Each solved puzzle and each day is a document of its own, so that an import adds one library's to another's.
const SOLVED_KIND = 'puzzle-solved';
const DAY_KIND = 'puzzle-day';
const SHOWN_KIND = 'puzzle-shown';

export interface PuzzleProgress {
  readonly solved: ReadonlySet<string>;
  /** Those on which the puzzle of the day was solved. */
  readonly days: ReadonlySet<Day>;
}

export async function loadProgress(): Promise<PuzzleProgress> {
  const [solved, days] = await Promise.all([SOLVED_KIND, DAY_KIND].map((kind) => ask('listDocuments', kind)));
  return { solved: new Set(solved.map(({ key }) => key)), days: new Set(days.map(({ key }) => Number(key))) };
}

export async function saveSolved(key: string, day: Day | null): Promise<void> {
  await ask('writeDocument', { kind: SOLVED_KIND, key, version: 1, body: true });
  if (day !== null) await ask('writeDocument', { kind: DAY_KIND, key: String(day), version: 1, body: true });
}

/** It holds for the day only, or the puzzle could never be solved, and would end a streak whenever its day came. */
const shownKeyOf = (key: string): string => `${key}-${dayOf(new Date())}`;

export async function saveShown(key: string): Promise<void> {
  await ask('writeDocument', { kind: SHOWN_KIND, key: shownKeyOf(key), version: 1, body: true });
}

export async function wasShownToday(key: string): Promise<boolean> {
  return (await ask('readDocument', SHOWN_KIND, shownKeyOf(key))) !== null;
}
