import { expect, test } from 'vitest';
import type { Headers } from '#worker/core/headers.ts';
import { rankHeadquarters } from '#worker/games/steam-diesel/ai/deployment.ts';
import { pointsLeft } from '#worker/games/steam-diesel/rules/deployment.ts';
import { columnOf, opposite, parseHex, rowOf } from '#worker/games/steam-diesel/rules/hex.ts';
import { WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { Field } from '../rules/field.ts';
import { playTurn } from './play.ts';

function bestHex(lots: string, enemyHome: string) {
  const { state } = new Field().play(lots);
  const { grid } = state.map;
  const [best] = rankHeadquarters(state, parseHex(grid, enemyHome));
  return { grid, best, column: columnOf(grid, best), row: rowOf(grid, best) };
}

test.each<[string, Headers, string]>([
  ['first', {}, 'lots west'],
  ['second', {}, 'lots east; headquarters 25,9; deploy diesel-heavy 22,9; end'],
  ['after a person began', {}, 'lots west; headquarters 2,8; deploy steam-heavy 4,8'],
  ['on the least budget', { Budget: '10' }, 'lots west'],
])('deploying %s, the planner fields a legal army', (_, headers, lines) => {
  const field = new Field(headers).play(lines);
  expect(playTurn(field, 'mcts').at(-1)).toBe('end');
  expect(pointsLeft(field.state, WEST)).toBeLessThan(10);
});

test('the planner varies its army from game to game', () => {
  const armies = Array.from({ length: 12 }, (_, seed) =>
    playTurn(new Field().play('lots west'), 'mcts', seed)
      .flatMap((line) => /^deploy (\S+)/.exec(line)?.[1] ?? [])
      .sort()
      .join(),
  );
  const counts = [...Map.groupBy(armies, (army) => army).values()].map((alike) => alike.length);
  expect(counts.length).toBeGreaterThanOrEqual(3);
  expect(Math.max(...counts)).toBeLessThanOrEqual(8);
});

test('the headquarters keeps away from the enemy’s, but not at the map’s edge', () => {
  const [fromTop, fromBottom] = [bestHex('lots west', '21,0'), bestHex('lots west', '21,17')];
  expect(fromTop.row).toBeGreaterThan(fromBottom.row);
  expect(Math.min(fromTop.column, fromBottom.column)).toBeGreaterThanOrEqual(3);
});

test('both sides rank their hexes alike', () => {
  const [west, east] = [bestHex('lots west', '21,0'), bestHex('lots east', '6,17')];
  expect(opposite(east.grid, east.best)).toBe(west.best);
});
