import { expect, test, vi } from 'vitest';
import { LEVELS } from '#worker/protocol/levels.ts';
import { nextOpponent } from '#renderer/players/next-opponent.ts';
import { anchorOf, ratingSteps } from '#renderer/players/ratings.ts';
import { recurringMistakes } from '#renderer/players/recurring-mistakes.ts';
import { runningScore, writeScore, type LadderResult, type Result } from '#renderer/players/results.ts';
import { roster } from '#renderer/players/roster.svelte.ts';
import { GAME_IDS } from '../core/records.ts';

vi.mock('#renderer/app/language.ts', () => ({}));

const GAME = 'battlefield';
const played = { key: '1', game: GAME, player: 'anna', isRated: true };
const at = (level: LadderResult['level'], ...scores: number[]) =>
  scores.map((score) => ({ ...played, level, score }));
const ratingOf = (results: Result[], player = 'anna') =>
  ratingSteps(results, GAME, player).at(-1)?.after.rating;
const nextFor = (results: Result[]) => nextOpponent(results, GAME, 'anna').level;

test.each(GAME_IDS)('in %s, an even score against a level leads to that level’s rating', (game) => {
  const results = at('normal', ...Array.from({ length: 80 }, (_, index) => index % 2));
  const steps = ratingSteps(
    results.map((result) => ({ ...result, game })),
    game,
    'anna',
  );
  const { rating, rd } = steps.at(-1)!.after;
  expect(Math.abs(rating - anchorOf(game, 'normal')!.rating)).toBeLessThan(rd);
  expect(rd).toBeLessThan(80);
  const anchors = LEVELS.map((level) => anchorOf(game, level)!.rating);
  expect(anchors).toEqual(anchors.toSorted((one, other) => one - other));
});

test('only a player’s own rated games of that game move a rating', () => {
  const [win] = at('easy', 1);
  const others = [
    { ...win, isRated: false },
    { ...win, player: 'boris' },
    { ...win, game: 'leviathan' },
    ...at('custom', 1),
  ];
  expect(ratingOf(others)).toBeUndefined();
  expect(ratingOf([...others, win])).toBe(ratingOf([win]));
  expect(ratingOf(at('hard', 1))).toBeGreaterThan(ratingOf([win])!);
  expect(ratingOf(at('novice', ...Array<number>(60).fill(0)))).toBe(100);
});

test('a game between two players moves both ratings, and an unrated one only their running score', () => {
  const met = (player: string, rival: string, score: number, isRated = true) => ({
    ...played,
    player,
    rival,
    score,
    isRated,
  });
  const results = [met('boris', 'anna', 0.5, false), met('boris', 'vera', 1, false), met('anna', 'boris', 1)];
  const start = anchorOf(GAME, 'novice')!.rating;
  expect(ratingOf(results)).toBeGreaterThan(start);
  expect(ratingOf(results)! - start).toBeCloseTo(start - ratingOf(results, 'boris')!);
  expect(runningScore(results, GAME, ['anna', 'boris']).map(writeScore)).toEqual(['1½', '½']);
});

test('the next opponent follows the latest games, unless the rating is far from them', () => {
  expect(nextOpponent([], GAME, 'anna')).toEqual({ level: 'novice', advice: null });
  expect(nextFor(at('novice', 1))).toBe('easy');
  expect(nextOpponent([...at('easy', 0), ...at('novice', 1)], GAME, 'anna')).toEqual({
    level: 'easy',
    advice: null,
  });
  expect(nextFor(at('hard', 0, 0, 0))).toBe('novice');
  const oneEasyGame = [...at('novice', 1), ...at('easy', 1), ...at('strong', 1, 0, 1, 0, 1, 0, 1, 0)];
  expect(LEVELS.indexOf(nextFor(oneEasyGame))).toBeGreaterThan(LEVELS.indexOf('casual'));
});

test('a mistake recurs once its idea is missed in two of the player’s own games', () => {
  const reviewed = (id: number, ...ideas: [string, number][]) => {
    const annotations = ideas.map(([idea, seat], turn) => {
      const reason = { en: `${idea} ${turn}`, ru: '' };
      const mistake = { idea, reason, remedy: reason, refutation: [], better: [], betterReply: [] };
      return {
        seat,
        turn,
        start: turn,
        end: turn + 1,
        actions: [],
        before: 0.6,
        after: 0.3,
        luck: 0,
        praise: null,
        mistake,
      };
    });
    const seats = [
      { kind: 'person' },
      { kind: 'computer', level: 'easy', engine: 'best', seconds: 1 },
    ] as const;
    return {
      summary: { id, game: GAME, seats },
      review: { kind: 'review', key: String(id), version: 2, body: { fingerprint: 0, annotations } },
    };
  };
  const games = [
    reviewed(9, ['once', 0], ['once', 0], ['camp', 0], ['theirs', 1]),
    reviewed(4, ['camp', 0], ['theirs', 1]),
  ];
  expect(recurringMistakes(games, GAME, roster.first)).toEqual([
    { idea: 'camp', games: 2, latest: { id: 9, number: 3 } },
  ]);
});
