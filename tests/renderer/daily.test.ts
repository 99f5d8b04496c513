import { expect, test } from 'vitest';
import { dayOf, puzzleOfDay, streakOn } from '#renderer/puzzles/daily.ts';

test('a day runs from the player’s own midnight', () => {
  const [late, early, evening] = [
    new Date(2027, 2, 27, 23, 59),
    new Date(2027, 2, 28),
    new Date(2027, 2, 28, 23, 59),
  ];
  expect([early, evening].map((date) => dayOf(date) - dayOf(late))).toEqual([1, 1]);
});

test('every puzzle has its day before any has another', () => {
  const puzzles = [...Array(30).keys()];
  const round = (first: number) => puzzles.map((day) => puzzleOfDay(puzzles, first + day));
  expect(round(20_820).toSorted((one, other) => one - other)).toEqual(puzzles);
  expect(round(20_850)).not.toEqual(round(20_820));
});

test.each([
  [[], 0],
  [[10], 1],
  [[7, 8, 9], 3],
  [[6, 8, 9, 10], 3],
  [[7, 8], 0],
  [[10, 11, 400], 1],
])('on day 10, puzzles solved on days %j make a streak of %i', (days, streak) =>
  expect(streakOn(10, new Set(days))).toBe(streak),
);
