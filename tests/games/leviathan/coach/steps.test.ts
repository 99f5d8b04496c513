import { expect, test } from 'vitest';
import { concernIn, stepsOf } from '#worker/games/leviathan/coach/steps.ts';
import { Position } from '../rules/position.ts';
import { textOf } from './scenes.ts';

function steps(things: string, lines: string, arrangement = {}, language: 'en' | 'ru' = 'en') {
  const rehearsal = new Position(things, arrangement);
  const plan = lines.split(', ').map((line) => {
    const action = rehearsal.action(line);
    rehearsal.play(line);
    return action;
  });
  const found = stepsOf(new Position(things, arrangement).state, plan);
  expect(found.flatMap(({ actions }) => actions)).toEqual(plan);
  return found.map(({ reason }) => textOf(reason)[language]);
}

test('a hint names what it builds and destroys, and why', () => {
  const plan = ['accelerator e2', 'build gun e4, fire e4 e2, end', {}] as const;
  expect(steps(...plan)).toEqual([
    'Build a gun at e4. From there it reaches the accelerator at e2.',
    'Destroy the accelerator at e2 with the gun at e4. An accelerator adds 1 cell to each of the Leviathan’s walks.',
    'End the turn with no materials in store. The base is safe on any die.',
  ]);
  expect(steps(...plan, 'ru')[1]).toMatch(/^Уничтожьте ускоритель на e2, запитав пулемёт на e4\./);
});

test('amplifiers go with the runs that they serve', () => {
  const colony = 'amplifier d4, generator d5 e4, factory c4';
  expect(steps(colony, 'run d4, run d5, run e4, run c4, run d4, end')).toEqual([
    'Run the generators at d5 and e4, to have 4 energy. Run the amplifier at d4 as you go: each mark adds 1.',
    'Run the factory at c4 to make 2 materials: you then have 3.',
    'Run the amplifier at d4: each mark adds 1 to a neighbour’s next run.',
    'End the turn with 3 materials in store. You give up 1 energy and 1 build. The base is safe on any die.',
  ]);
});

test('a hint names its guards, and what they are for', () => {
  expect(steps('gun e4, cub e7', 'guard e4, guard e4, end', { energy: 2 })[0]).toBe(
    'Put the gun at e4 on guard twice, with 4 shots in all. The guards will shoot the cub at e7 before it explodes.',
  );
  expect(steps('gun e2', 'guard e2, guard e2', { energy: 2, base: 'd2' })[0]).toMatch(
    /A die can bring a cub/,
  );
  expect(steps('gun e4', 'guard e4')[0]).toMatch(/It is a precaution/);
});

test('the end of the turn never hides a loss', () => {
  expect(steps('cub e7', 'build gun e4, end')[1]).toMatch(/The base will fall/);
  expect(steps('', 'end', { base: 'd1' })[0]).toMatch(/may fall.* 10%/);
  expect(steps('nest e6', 'build gun e4')[0]).toMatch(/That loses the base\.$/);
  expect(steps('gun b2', 'build gun b1, end')).toEqual([
    'Build a gun at b1. It will be lost, but it stops the Leviathan’s walk there.',
    'End the turn with no materials in store. You give up 1 energy. The base is safe on any die, but you stand to lose the gun at b1.',
  ]);
});

test('a volley counts toward the armour that the house rules give', () => {
  const arrangement = { walked: 3, energy: 3, house: 'leviathan.armour 6' };
  expect(steps('gun c2', 'fire c2 c1, fire c2 c1, fire c2 c1', arrangement)).toEqual([
    'Shoot the Leviathan with 3 runs of the gun at c2: that makes 6 of 6 hits. That wins the game.',
  ]);
});

test('where a plan gains nothing, the concern is the base', () => {
  expect(textOf(concernIn(new Position('cub e7').state)).en).toMatch(/^The base will fall/);
  expect(textOf(concernIn(new Position('', { siege: 20 }).state)).en).toMatch(/until turn 20/);
});
