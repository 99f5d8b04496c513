import { expect, test } from 'vitest';
import { crateAt } from '#worker/games/rocket-strike/rules/loads.ts';
import { differences } from '../coach/lines.ts';
import { BLUE_LAYOUT, placeNamed, RED_LAYOUT, Scene } from './scene.ts';

test.each([
  ['on', null],
  ['off', 'not-held'],
])('K18: with arsenal.open %s, taking beside the enemy is refused as %s', (position, refusal) => {
  const House = `arsenal.open ${position}`;
  const contested = Scene.with({ r1: 'red-wood', b1: 'arsenal' }, { House }).play('walk 1 arsenal');
  expect([contested.refusal('take 1 shell'), contested.refusal('take 1 engine')]).toEqual([refusal, refusal]);
  expect(Scene.with({ r1: 'arsenal' }, { House }).refusal('take 1 shell')).toBeNull();
});

const beaten = (House: string) =>
  Scene.with({ r1: 'red-field, crate', b1: 'mortar' }, { House }).play('walk 1 mortar; end; roll 10').pass();
const gassed = (House: string) =>
  Scene.with({ r1: 'arsenal, crate' }, { House }).until(10).play('lot red; roll 1').pass(2);

test.each([beaten, gassed])('K22, K23: with beaten.rests off, the squad misses no turn (%#)', (lose) => {
  expect(lose('').refusal('walk 1 red-wood')).toBe('resting');
  expect(lose('beaten.rests off').refusal('walk 1 red-wood')).toBeNull();
});

test.each([beaten, gassed])('K22, K23: with beaten.drops off, the crate goes to the respawn (%#)', (lose) => {
  expect(lose('').squad('r1')).toBe('red-respawn');
  const scene = lose('beaten.drops off');
  expect(scene.squad('r1')).toBe('red-respawn, crate');
  expect(crateAt(scene.state, 0)).toBe(placeNamed('red-respawn'));
});

test('K16: the starter’s handicap does not hang on beaten.rests', () => {
  const scene = new Scene({ House: 'beaten.rests off' }).play(`${RED_LAYOUT}; ${BLUE_LAYOUT}; lot red`);
  expect(scene.refusal('walk 3 red-wood')).toBe('resting');
});

test.each([
  ['beaten.rests off', 'It would go back to its respawn and drop the crate.'],
  ['beaten.drops off', 'It would sit out a turn.'],
])('the coach says what a defeat costs under %s', (House, cost) => {
  const scene = () => Scene.with({ r1: 'warehouse, crate', b1: 'blue-field', b2: 'blue-field' }, { House });
  const attacked = 'end; walk 1 warehouse; walk 2 warehouse; end; roll 1';
  expect(differences(scene, attacked, 'walk 1 red-field; end; end')[0].fault).toContain(cost);
});

test('the coach promises no missed turn for a poor attack or for gas under beaten.rests off', () => {
  const House = 'beaten.rests off';
  const attack = () => Scene.with({ r1: 'red-field', b1: 'mortar' }, { House });
  const gas = () => Scene.with({ r1: 'arsenal' }, { House }).until(10).play('lot red; roll 1');
  expect(differences(attack, 'walk 1 mortar; end; roll 1; end', 'end; end')[0].fault).toMatch(
    /its respawn\.$/,
  );
  expect(differences(gas, 'end; end', 'walk 1 mortar; end; end')[0].fault).toMatch(/the respawn\.$/);
});
