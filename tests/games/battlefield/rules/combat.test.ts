import { expect, test } from 'vitest';
import { STANDARD_RULESET, troopNamed, troopsOf } from '#worker/games/battlefield/rules/ruleset.ts';
import { A, B, Battle } from './battle.ts';

/** Both first squads in cell 35, with A to act in round 3. */
const engaged = (armyA: string, armyB: string) =>
  new Battle(armyA, armyB)
    .deploy('33', '36')
    .march('33 34')
    .play('end')
    .march('36 35')
    .play('end')
    .march('34 35')
    .pass();
/** Three cells apart, with A to act. */
const facing = (armyA: string, armyB: string) => new Battle(armyA, armyB).deploy('33', '36');

test('B5: health is men × toughness, a wounded man counts, and a squad at 0 is gone', () => {
  const battle = facing('archers 4', 'clubmen 2, clubmen 1');
  expect(battle.health(B, 36)).toBe(10);
  battle.play('shoot 33 36');
  expect([battle.health(B, 36), battle.men(B, 36)]).toEqual([2, 1]);
  expect(battle.pass().play('shoot 33 36; end').trying('move 36 35')).toThrow('no squad at 36');
});

test('B7: there are three classes, clubmen have speed 3, and melee power may be 0', () => {
  expect(new Set(troopsOf(STANDARD_RULESET).map((troop) => troop.troopClass))).toEqual(
    new Set(['melee', 'throwing', 'shooting']),
  );
  expect([
    troopNamed(STANDARD_RULESET, 'clubmen').speed,
    troopNamed(STANDARD_RULESET, 'crossbowmen').melee,
  ]).toEqual([3, 0]);
});

test('B7: spearmen deal double to riders, strikes back included', () => {
  expect(engaged('spearmen 10', 'riders 10').play('strike 35').health(B, 35)).toBe(80 - 60);
  expect(engaged('riders 10', 'spearmen 10').play('strike 35').health(A, 35)).toBe(80 - 6 * 3 * 2);
});

test('B7: swordsmen take half of a whole volley, rounded down', () => {
  expect(facing('slingers 7', 'swordsmen 5').play('shoot 33 36').events.at(-1)).toMatchObject({ damage: 3 });
});

test('B14: a squad attacks once a half, needs no step to do so, and has none left after', () => {
  const charge = facing('clubmen 10', 'clubmen 10').march('33 34 35 36').play('strike 36');
  expect(charge.trying('strike 36')).toThrow('already attacked');
  expect(engaged('clubmen 10', 'clubmen 10').play('strike 35').trying('move 35 34')).toThrow('no steps');
  const volley = facing('archers 10', 'clubmen 1, clubmen 1').play('shoot 33 36');
  expect(volley.trying('move 33 32')).toThrow('no steps');
});

test('B14: a strike that destroys its enemy keeps the steps, though not the attack', () => {
  const battle = new Battle('riders 10', 'clubmen 5, clubmen 5').deploy('33', '36 37');
  battle.march('33 34 35 36').play('strike 36').march('36 37');
  expect(battle.trying('strike 37')).toThrow('already attacked');
});

test('B15: an engaged squad cannot shoot or throw, and strikes only with melee power', () => {
  expect(engaged('javelineers 5', 'clubmen 5').trying('shoot 35 36')).toThrow('engaged');
  expect(engaged('crossbowmen 5', 'clubmen 5').trying('strike 35')).toThrow('melee power is 0');
  expect(engaged('archers 5', 'clubmen 5').play('strike 35').health(B, 35)).toBe(25 - 5);
  expect(engaged('archers 5', 'clubmen 5').play('move 35 34; shoot 34 35').health(B, 35)).toBe(25 - 10);
});

test('B16: a strike deals men × melee, and the survivors strike back', () => {
  expect(facing('clubmen 10', 'spearmen 10').trying('strike 33')).toThrow('no enemy');
  expect(engaged('clubmen 10', 'spearmen 10').play('strike 35').events.slice(-2)).toMatchObject([
    { kind: 'struck', damage: 20, killed: 2, healthLeft: 70 },
    { kind: 'struck-back', damage: 24, killed: 4, healthLeft: 26 },
  ]);
});

test('B16: a squad strikes back however often it is struck', () => {
  const battle = new Battle('clubmen 10, riders 10', 'spearmen 20').deploy('33 32', '36');
  battle.march('33 34 35 36').play('strike 36').march('32 33 34 35 36').play('strike 36');
  expect(battle.events.filter(({ kind }) => kind === 'struck-back')).toHaveLength(2);
});

test('B17: a volley reaches rows plus columns, over any squad, with no strike back', () => {
  const battle = new Battle('archers 10, clubmen 1', 'archers 10, archers 10').deploy('32 33', '36 26');
  expect(battle.trying('shoot 32 26')).toThrow('5 cells away, and the range is 4');
  expect(battle.trying('shoot 32 35')).toThrow('no enemy at 35');
  expect(battle.trying('shoot 33 36')).toThrow('nothing to shoot');
  expect(battle.play('shoot 32 36').events.at(-1)).toMatchObject({ kind: 'shot', damage: 20 });
});

test('B17: volleys run out, and none may fall on a friend', () => {
  const battle = facing('archers 1', 'spearmen 20');
  for (let volley = 0; volley < troopNamed(STANDARD_RULESET, 'archers').volleys; volley++)
    battle.play('shoot 33 36').pass();
  expect(battle.trying('shoot 33 36')).toThrow('no volleys');
  const melee = new Battle('clubmen 5, archers 5', 'clubmen 5').deploy('33 32', '36').march('33 34 35 36');
  expect(melee.trying('shoot 32 36')).toThrow('your own squad');
});
