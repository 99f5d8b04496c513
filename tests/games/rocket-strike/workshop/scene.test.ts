import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SPECTATOR } from '#worker/core/game.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { addPoints } from '#worker/games/rocket-strike/rules/range/range.ts';
import { secrets } from '#worker/games/rocket-strike/rules/secrets.ts';
import type { Setup } from '#worker/games/rocket-strike/rules/setup.ts';
import { createState } from '#worker/games/rocket-strike/rules/state.ts';
import { sceneOf } from '#worker/games/rocket-strike/workshop/scene.ts';
import { usesIn } from '#worker/games/rocket-strike/workshop/uses.ts';
import { parseRecord } from '#worker/records/record.ts';
import { mission, RED_LAYOUT, Scene } from '../rules/scene.ts';

const seenBy = ({ match }: Scene, viewer = 0) => sceneOf(match.view(viewer), match.opening.setup, viewer);

test.each(['free-play-1', 'mission-lights-out', 'mission-ranging-shots', 'hold-the-mortar'])(
  'every position of %s makes a mission, which is the same whatever the secrets are',
  (name) => {
    const { match } = parseRecord(readFileSync(`tests/playthroughs/rocket-strike/${name}.ffr`, 'utf8'), 0);
    const setup = match.opening.setup as Setup;
    const [state, world, random] = [createState(setup), createState(setup), new Random(1)];
    for (const [index, { action }] of match.log.entries()) {
      rocketStrike.apply(state, action);
      const viewer = [0, 1, SPECTATOR][index % 3];
      const view = secrets.view(state, viewer);
      const scene = sceneOf(view, setup, viewer);
      expect(() => newOpening(rocketStrike, scene.headers, 0)).not.toThrow();
      secrets.imagine(view, viewer, random, world);
      expect([sceneOf(state, setup, viewer), sceneOf(world, setup, viewer)]).toEqual([scene, scene]);
    }
  },
);

test('another layout, other radar questions and the seed leave no trace in a mission', () => {
  const one = Scene.with({ r1: 'radar' }, { Seed: '77' }).play('ask h5').pass(4).play('ask a1');
  const other = Scene.with({ r1: 'radar' }, {}, RED_LAYOUT).play('ask b2').pass(4).play('ask o9');
  for (const viewer of [0, 1, SPECTATOR]) expect(seenBy(one, viewer)).toEqual(seenBy(other, viewer));
  expect(Object.keys(seenBy(one).headers)).toEqual(['Hours', 'Immunity', 'Starter', 'Squads-Red']);
});

test('a Blue viewer stays Blue, and the goal stays Red’s', () => {
  const scene = mission({ Goal: 'score 30', Hours: '2', 'Squads-Red': 'mortar 2 shells' }).play(
    'shell h5; end',
  );
  expect(seenBy(scene, 1)).toEqual({
    seat: 1,
    headers: {
      Hours: '2',
      Immunity: 'on',
      Starter: 'blue',
      'Squads-Red': 'mortar 1 shell',
      'Points-Red': '10',
      Goal: 'score 30',
    },
  });
  expect(seenBy(scene, SPECTATOR).seat).toBe(0);
});

test('an unfought attack is called off, and an assembled rocket is taken apart', () => {
  const scene = mission({
    'Squads-Red': 'launcher crate, launcher engine, red-field',
    'Squads-Blue': 'mortar',
  });
  expect(seenBy(scene.play('assemble 1; walk 3 mortar')).headers).toMatchObject({
    'Squads-Red': 'launcher crate, launcher engine, red-field',
    'Squads-Blue': 'mortar',
  });
});

test('what is done leaves the goal, and a settled or short game is played for the lead', () => {
  const armed = { 'Squads-Red': 'mortar 3 shells, mortar 3 shells', Hours: '3' };
  const goalAfter = (Goal: string, shots: string) =>
    seenBy(mission({ ...armed, Goal }).play(shots)).headers.Goal;
  expect(goalAfter('disable radar, launcher', 'shell radar; shell radar; shell radar')).toBe(
    'disable launcher',
  );
  expect(goalAfter('score 10', 'shell h5')).toBe('lead');
  expect(seenBy(mission(armed).until(60)).headers).toMatchObject({ Hours: '2', Goal: 'lead' });
});

test('points beyond the greatest head start keep their difference', () => {
  const scene = mission({ 'Points-Red': '500', 'Points-Blue': '490' });
  addPoints(scene.state.range, 0, 30);
  expect(seenBy(scene).headers).toMatchObject({ 'Points-Red': '500', 'Points-Blue': '460' });
});

test('a playtest credits the radar with a hit that it found, once', () => {
  const scene = Scene.with({
    r1: 'radar',
    r2: 'mortar, 3 shells',
    r3: 'launcher, crate',
    r4: 'launcher, engine',
  });
  scene.play('ask h5; ask b2').pass(4).play('shell h5; shell h5; shell a1; assemble 3; rocket radar');
  expect(usesIn(scene.match, scene.events)).toEqual([
    [
      { piece: 'ask', count: 2, merit: 10 },
      { piece: 'shell', count: 3, merit: 20 },
      { piece: 'rocket-at-site', count: 1, merit: 5 },
    ],
    [],
  ]);
});
