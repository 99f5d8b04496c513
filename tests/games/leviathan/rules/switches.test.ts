import { expect, test } from 'vitest';
import { formatPhrase } from '#worker/core/phrase.ts';
import { runsToKill } from '#worker/games/leviathan/ai/threats.ts';
import { menaceOf } from '#worker/games/leviathan/coach/purposes.ts';
import { forecastCubs } from '#worker/games/leviathan/rules/forecast.ts';
import { GUN, HIVE } from '#worker/games/leviathan/rules/kinds.ts';
import { Position } from './position.ts';

test('L16: with enemy-amplifier.needs-slime off, an amplifier grows on a clean cell and slimes it', () => {
  const grown = (house: string) => new Position('nest b7', { house }).play('end, roll 1');
  expect(grown('').at('b6')).toBe('empty');
  const game = grown('enemy-amplifier.needs-slime off');
  expect(game.at('b6')).toBe('enemy-amplifier');
  expect(game.state.slimed[game.cell('b6')]).toBe(1);
});

test.each([
  ['', 'b8 c8 c7 d7 d6 e6'],
  ['cub.sideways off', 'b8 b7 c7 c6 d6 d5'],
])('L19: on a tie under “%s” a cub crawls %s, as forecast', (house, path) => {
  const game = new Position('cub b8', { house });
  expect(game.names(forecastCubs(game.state)[0].path)).toBe(path);
  expect(game.play('end, roll 7').at(path.split(' ')[2])).toBe('cub');
});

test('L22: with hive.stops-gunfire off, a hive stops only air attacks, as the computer and the coach know', () => {
  const positionOf = (house: string) => new Position('gun e4, launcher d3, hive e2', { house, energy: 3 });
  expect(positionOf('').play('fire e4 e2').strikes).toEqual(['stopped by e2', 'stopped by e2']);

  const game = positionOf('hive.stops-gunfire off');
  expect(runsToKill(game.state, GUN, game.cell('e2'))).toBe(1);
  const { phrase, values } = menaceOf(game.state, HIVE);
  expect(formatPhrase('en', phrase, values)).toContain('stops air shots there');
  expect(game.play('fire d3 e2').strikes).toEqual(['stopped by e2']);
  expect(game.play('fire e4 e2').at('e2')).toBe('empty');
});
