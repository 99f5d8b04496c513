import { describe, expect, test } from 'vitest';
import { levelIn } from '#worker/ai/levels.ts';
import { steamDieselAi } from '#worker/games/steam-diesel/ai/index.ts';
import { distance } from '#worker/games/steam-diesel/rules/hex.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { hexOf } from '#worker/games/steam-diesel/rules/state.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import { battle } from '../rules/field.ts';
import { playAlone, playMatch, playTurn } from './play.ts';

const DISTANT = 'diesel-heavy 27,16; diesel-heavy 27,17; diesel-heavy 26,17';

describe('a won game is pressed home', () => {
  test.each([
    ['novice', 1],
    ['easy', 3],
    ['mcts:150', 4],
    ['minimax:150', 5],
  ])('by %s, against a player who sits still (game %i)', (name, seed) => {
    const match = playMatch([name, 'still'], seed);
    expect(match.outcome?.winner).toBe(WEST);
    expect(match.turn).toBeLessThan(35);
  });

  test.each(LEVELS)('with the lapses of %s, though waiting would win on points', (level) => {
    const field = battle('diesel-heavy 8,8; steam-heavy 8,9; infantry 9,0', 'infantry 27,0').play(
      'capture 9,0',
    );
    const { seconds, lapseChance } = levelIn(steamDieselAi, field.state.setup, level);
    playAlone(field, 12, { seconds: Math.min(seconds, 0.03), lapseChance });
    expect(field.state.winner).toBe(WEST);
  });
});

describe('the planner uses what it buys:', () => {
  test('a badly hurt tank drives back to its mechanic, who mends it', () => {
    const field = battle('diesel-mechanic 6,8; diesel-heavy 11,8 4', DISTANT);
    expect(playAlone(field, 2, 'mcts')).toContainEqual(expect.stringMatching(/^repair/));
  });

  test('a builder raises turrets, and then lays blocks', () => {
    const lines = playAlone(battle('builder 4,8; diesel-heavy 5,3; steam-heavy 5,14', DISTANT), 20, {
      seconds: 0.01,
      lapseChance: 0,
    });
    const count = (verb: string) => lines.filter((line) => line.startsWith(verb)).length;
    expect(count('turret')).toBeGreaterThanOrEqual(5);
    expect(count('block')).toBeGreaterThanOrEqual(2);
  });
});

test.each([1, 2, 3])('with stock to spare, no tank drives out and back for nothing (seed %i)', (seed) => {
  const field = battle('steam-light 6,8; diesel-light 6,9; infantry 1,1', `steam-heavy 24,8; ${DISTANT}`);
  field
    .setStock(WEST, 'water', 200)
    .setStock(WEST, 'fuel', 200)
    .setStock(EAST, 'water', 60)
    .setStock(EAST, 'fuel', 60);
  const tanks = [field.unit('6,8'), field.unit('6,9')];
  const trail = [tanks.map((tank) => hexOf(field.state, tank))];
  for (let turn = 0; turn < 6; turn++) {
    if (playTurn(field, 'mcts', seed + turn).some((line) => line.startsWith('fire'))) break;
    field.play('end');
    trail.push(tanks.map((tank) => hexOf(field.state, tank)));
  }
  const apart = (one: number, other: number, tank: number) =>
    distance(field.state.map.grid, trail[one][tank], trail[other][tank]);
  const returns = [...trail.keys()]
    .slice(2)
    .filter((turn) =>
      [0, 1].some((tank) => apart(turn - 2, turn - 1, tank) >= 4 && apart(turn - 2, turn, tank) <= 2),
    );
  expect(trail.length).toBeGreaterThan(3);
  expect(returns).toEqual([]);
});
