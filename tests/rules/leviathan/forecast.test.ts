import { expect, test } from 'vitest';
import { isLossCertain, forecastCubs, forecastTurns } from '../../../src-worker/rules/leviathan/forecast.ts';
import { Position } from './position.ts';

test('the forecast shows each coming walk, its rolls and its losses', () => {
  const game = new Position('accelerator a1, metaboliser b1, generator i2', { walked: 3 });
  const stages = forecastTurns(game.state).map(({ path, rolls, losses }) =>
    [path, rolls, losses].map((cells) => game.names(cells)),
  );
  expect(stages.slice(0, 2)).toEqual([
    ['d1 e1 f1 g1', 'e1 g1', ''],
    ['h1 i1 i2', 'i1', 'i2'],
  ]);
  expect(stages.at(-1)?.[2]).toBe('e5');
});

test('a cub’s course ends before the first obstacle', () => {
  const game = new Position('cub c1, generator d4');
  const [{ path, blast }] = forecastCubs(game.state);
  expect([game.names(path), game.names(blast)]).toEqual(['c1 c2 c3 d3', 'd3 d2 e3 d4 c3']);
});

test('danger is certain only if no die can save the base', () => {
  expect(isLossCertain(new Position('cub e7').state)).toBe(true);
  expect(isLossCertain(new Position('cub e8').state)).toBe(false);
  expect(isLossCertain(new Position('accelerator i9', { base: 'd1' }).state)).toBe(true);
  expect(isLossCertain(new Position('', { base: 'd1' }).state)).toBe(false);
  expect(isLossCertain(new Position('gun e4, cub e7', { energy: 2 }).play('guard e4, guard e4').state)).toBe(
    false,
  );
});
