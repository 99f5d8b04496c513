import { expect, test } from 'vitest';
import { hintOf } from '#worker/coach/hint.ts';
import { readAction } from '#worker/core/notation.ts';
import { Random } from '#worker/core/random.ts';
import { rocketStrikeAi } from '#worker/games/rocket-strike/ai/index.ts';
import { concernIn, stepsOf } from '#worker/games/rocket-strike/coach/steps.ts';
import { END } from '#worker/games/rocket-strike/rules/actions.ts';
import { setHull } from '#worker/games/rocket-strike/rules/state.ts';
import { lookaheadFor } from '#tests/coach/harness.ts';
import { placeNamed, Scene } from '../rules/scene.ts';
import { lineOf, said } from './lines.ts';

/** The steps of a plan that `reply` follows. A plan without one stops short of the turn's end. */
function stepsIn(setUp: () => Scene, plan: string, reply?: string) {
  const planned = lineOf(setUp, reply ? `${plan}; end; ${reply}` : plan);
  const actions = [...planned.orders.actions, ...(reply ? [END] : [])];
  return stepsOf(setUp().match.view(0), actions, { planned, idle: planned }).map(
    ({ reason }) => said(reason).en,
  );
}

test('each squad’s orders are a step, and the end tells of guards, stock and danger', () => {
  const scene = () =>
    Scene.with({ r1: 'red-field', r2: 'launcher', r3: 'red-wood', b1: 'blue-field, 1 shell' });
  const plan = 'walk 1 arsenal; take 1 shell; walk 3 radar; walk 4 red-field; ask h5';
  expect(stepsIn(scene, plan, 'walk 1 mortar; shell a1; end')).toMatchInlineSnapshot(`
    [
      "Squad 1 walks to the arsenal. Then it takes a shell for the mortar.",
      "Squad 3 walks to the radar, to hold it until it answers.",
      "Squad 4 walks to the Red field, to be one path from the warehouse.",
      "Ask the radar about H5, which is occupied in 12% of the layouts that fit what is known. The answer takes 20 minutes, and no shell.",
      "Squad 2 stays at the launcher, to keep the enemy from firing there. End the turn, with the score at 0 to 0 and 1 shell in stock. The enemy can fire 1 shell in reply.",
    ]
  `);
});

test('a volley is one step, and a blind shot is told by its odds alone', () => {
  const scene = () => Scene.with({ r1: 'mortar, 3 shells', r2: 'mortar, 1 shell' });
  expect(stepsIn(scene, 'shell radar; shell radar; shell radar; shell h5')).toMatchInlineSnapshot(`
    [
      "Fire 3 shells at the radar, to knock it out for 30 minutes, which scores 5 points.",
      "Fire a shell at H5: it scores in 12% of the layouts that fit what is known. See how it turns out before you plan the rest of the turn.",
    ]
  `);
});

test('a hint that stops at a die begins with what its steps do, not with the shots that may follow', () => {
  const { match, state } = Scene.with({ r1: 'red-wood, crate', r2: 'mortar, 3 shells' });
  setHull(state, 0, placeNamed('red-wood'));
  const actions = [readAction(match.game, state, 'search 1')];
  const choice = { view: match.view(0), actions, position: match.log.length };
  const { concern, piece } = hintOf(lookaheadFor(match), choice);
  expect([concern.en, piece?.thing]).toEqual([
    'Your next rocket can come a step nearer in this turn.',
    'squad-0-1',
  ]);
});

test('an order that comes too late to matter is called so', () => {
  const scene = () => Scene.with({}, { Hours: '3' }).until(170).calm();
  expect(stepsIn(scene, 'walk 1 red-wood', 'end')).toMatchInlineSnapshot(`
    [
      "Squad 1 walks to the Red wood, to be one path from the arsenal. This late in the match, it changes nothing.",
      "End the turn, with the score at 0 to 0: it is your last.",
    ]
  `);
});

test('a layout is one step, and every plan of a whole match is worded in both languages', () => {
  const { match } = new Scene({ Hours: '3' });
  const [bot, random] = [rocketStrikeAi.createBot(match.opening.setup), new Random(1)];
  for (; !match.outcome; match.rollDice()) {
    const view = match.view(match.actor);
    const plan = bot.script(match.view(match.actor), random);
    const steps = stepsOf(view, plan, null);
    if (view.phase === 'hiding') expect(steps).toHaveLength(1);
    expect(steps.flatMap(({ actions }) => actions)).toEqual(plan);
    for (const message of [concernIn(view), ...steps.map(({ reason }) => reason)])
      expect(said(message).ru).not.toMatch(/[a-z]/);
    for (const action of plan) match.play(action);
  }
});
