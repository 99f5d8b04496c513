import { expect, test } from 'vitest';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { headersToMine } from '#worker/games/leviathan/coach/mined-games.ts';
import { puzzles } from '#worker/games/leviathan/coach/puzzles.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import type { Goal } from '#worker/protocol/coach.ts';
import { scene, textOf } from './scenes.ts';

const line = scene('Colony: base e5, gun e6, generator d5 d4 f4; Spawn: accelerator e8, cub g6');
const POWER = 'run d5, run d4, run f4';
const CLEAR = `${POWER}, fire e6 e8, fire e6 g6, fire e6 g6`;

function lack(goal: Goal, orders: string) {
  const message = puzzles.shortfall(goal, line(orders).orders);
  return message && textOf(message).en;
}

test('a try is told what it lacks', () => {
  expect(lack({ kind: 'destroy', count: 2 }, 'fire e6 e8')).toBe('That destroys 1 of the 2 spawn.');
  expect(lack({ kind: 'destroy', count: 2 }, CLEAR)).toBeNull();
  expect(lack({ kind: 'protect' }, POWER)).toBe('That loses the gun at e6.');
  expect(lack({ kind: 'protect' }, CLEAR)).toBeNull();
  const factory = `${POWER}, build factory e4, run e4, run e4`;
  expect(lack({ kind: 'materials', count: 3 }, factory)).toBe('That makes 2 of the 3 materials.');
  expect(lack({ kind: 'materials', count: 2 }, factory)).toBeNull();
});

test('a goal is set only where firing at whatever is in range misses it', () => {
  expect(puzzles.goalsOf(line(CLEAR).orders)).toEqual([]);
  const far = scene('Colony: base e5, generator e6; Spawn: accelerator e9 d8');
  expect(puzzles.goalsOf(far('run e6, build gun e7, fire e7 e9, fire e7 d8').orders)).toEqual([
    { kind: 'destroy', count: 2 },
  ]);
});

test('every game to mine is a legal set-up', () => {
  const random = new Random(1);
  for (let game = 0; game < 100; game++)
    expect(() => newOpening(leviathan, headersToMine(random), 1)).not.toThrow();
});
