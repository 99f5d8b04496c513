import { expect, test } from 'vitest';
import { shortfallOf } from '#worker/coach/goals.ts';
import type { Goal } from '#worker/protocol/coach.ts';
import { lookaheadFor } from '#tests/coach/harness.ts';
import { Scene } from '../rules/scene.ts';
import { said } from './lines.ts';

/** Red has hit H5 and I5 of an object that goes on to K5. */
function lack(tool: string, orders: string) {
  const squads = { r1: 'mortar, 3 shells', r2: 'radar', r3: 'launcher, crate', r4: 'launcher, engine' };
  const scene = Scene.with(squads).play('shell h5; shell i5');
  const { match } = scene;
  const [view, position] = [match.view(0), match.log.length];
  const actions = scene
    .play(orders)
    .match.log.slice(position)
    .map(({ action }) => action);
  const goal: Goal = tool === 'ask' ? { kind: 'ask' } : { kind: 'fire', weapon: tool };
  const shortfall = shortfallOf(lookaheadFor(match), goal, { view, actions });
  return shortfall && said(shortfall).en;
}

test('any cell about as good as the best counts, though it misses, and a lucky hit does not', () => {
  expect([lack('shell', 'shell g5'), lack('shell', 'shell j5')]).toEqual([null, null]);
  expect(lack('shell', 'shell a1')).toMatchInlineSnapshot(
    `"A shell at A1 scores in 7% of the layouts that fit what is known. The best cell scores in 42%."`,
  );
  expect(lack('shell', 'shell h4')).toMatchInlineSnapshot(
    `"A shell at H4 scores in 0% of the layouts that fit what is known: no object fits there, since objects are straight and never touch. The best cell scores in 42%."`,
  );
  expect(lack('shell', 'shell radar')).toMatchInlineSnapshot(`"No shell was fired at the enemy’s grid."`);
});

test('a rocket is judged by its whole cross', () => {
  expect(lack('rocket', 'assemble 3; rocket k5')).toBeNull();
  expect(lack('rocket', 'assemble 3; rocket a1')).toMatchInlineSnapshot(
    `"A rocket at A1 makes 0.24 new hits on average, over the layouts that fit what is known. The best aim makes 0.88."`,
  );
});

test('the radar’s first request counts, if the radar is kept', () => {
  expect(lack('ask', 'ask g5; ask a1; end')).toBeNull();
  expect(lack('ask', 'ask a1; ask g5; end')).toMatchInlineSnapshot(
    `"A1 is occupied in 7% of the layouts that fit what is known. The best cell is occupied in 42%: look for the most room."`,
  );
  expect(lack('ask', 'ask g5; walk 2 red-wood; end')).toMatchInlineSnapshot(
    `"The cell is right, but the request is lost unless a squad stays at the radar."`,
  );
});
