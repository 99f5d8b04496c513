import { expect, test } from 'vitest';
import { Random } from '#worker/core/random.ts';
import { DistanceCache, GUN_RANGE, STRIKE_RANGE } from '#worker/games/steam-diesel/ai/distance-cache.ts';
import { generateMap } from '#worker/games/steam-diesel/rules/generator.ts';
import { distance } from '#worker/games/steam-diesel/rules/hex.ts';
import { SIZE_IDS } from '#worker/games/steam-diesel/rules/map.ts';
import { STANDARD_RULES } from '#worker/games/steam-diesel/rules/ruleset.ts';

test.each(SIZE_IDS)('the tables agree with the rules’ distance on %s, from corner to corner', (size) => {
  const map = generateMap(size, 1);
  const { grid } = map;
  const distances = new DistanceCache(map);
  const random = new Random(1);
  const corners = [0, grid.columns - 1, grid.size - grid.columns, grid.size - 1];
  const hexes = [...corners, ...Array.from({ length: 60 }, () => random.below(grid.size))];
  const pairs = hexes.flatMap((from) => hexes.map((to) => [from, to]));
  const expected = pairs.map(([from, to]) => distance(grid, from, to));
  expect(pairs.map(([from, to]) => distances.distance(from, to))).toEqual(expected);

  const steam = STANDARD_RULES.units['steam-light'];
  expect(pairs.map(([from, to]) => Math.min(STRIKE_RANGE, distances.stepsToShot(steam, from, to)))).toEqual(
    expected.map((away) => (away > STRIKE_RANGE ? STRIKE_RANGE : Math.max(0, away - GUN_RANGE))),
  );
});
