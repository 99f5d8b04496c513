import { Random } from '#worker/core/random.ts';

const DAY_MILLISECONDS = 86_400_000;

/** A day of the player's own calendar, counted from 1970. */
export type Day = number;

export function dayOf(date: Date): Day {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MILLISECONDS;
}

/** The same for everybody. The days go through all the puzzles in a shuffled order, and then in another. */
export function puzzleOfDay<Item>(puzzles: readonly Item[], day: Day): Item {
  const round = Math.floor(day / puzzles.length);
  return new Random(round).shuffle([...puzzles])[day - round * puzzles.length];
}

/** The days in a row up to today, or up to yesterday while today's puzzle waits. */
export function streakOn(today: Day, days: ReadonlySet<Day>): number {
  const last = days.has(today) ? today : today - 1;
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}
