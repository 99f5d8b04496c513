import { expect, test } from 'vitest';
import { expectedScore, fitRatings } from '#worker/cli/ratings.ts';
import { games } from '#worker/games/registry.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import ratings from '#worker/protocol/ratings.json' with { type: 'json' };

const meetingsOf = (truth: number[], games: number) =>
  truth.flatMap((_, first) =>
    [first - 1, first - 2]
      .filter((second) => second >= 0)
      .map((second) => ({ first, second, games, score: expectedScore(truth[first] - truth[second]) })),
  );

test('the fit finds the ratings behind the scores, more surely from more games', () => {
  const truth = [400, 550, 800, 900];
  const [few, many] = [20, 2000].map((games) => fitRatings(truth.length, meetingsOf(truth, games)));
  for (const [player, rating] of truth.entries()) {
    expect(Math.abs(many[player].rating - rating)).toBeLessThan(3);
    const [wide, narrow] = [few, many].map((fit) => fit[player].interval[1] - fit[player].interval[0]);
    expect(wide).toBeGreaterThan(6 * narrow);
    expect(narrow).toBeGreaterThan(0);
  }
});

test('a clean sweep has a finite lead', () => {
  const [, winner] = fitRatings(2, [{ first: 1, second: 0, games: 10, score: 1 }]);
  expect(winner.rating).toBe(400 + Math.round(400 * Math.log10(21)));
});

test('every game for two has a stored rating for each level', () => {
  expect(Object.keys(ratings)).toEqual(games.filter(({ seats }) => seats === 2).map(({ id }) => id));
  for (const ladder of Object.values(ratings)) expect(Object.keys(ladder)).toEqual(LEVELS);
});
