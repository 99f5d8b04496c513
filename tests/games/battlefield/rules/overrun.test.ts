import { expect, test } from 'vitest';
import { Reach } from '#worker/games/battlefield/rules/reach.ts';
import { countOnField } from '#worker/games/battlefield/rules/state.ts';
import { A, B, Battle } from './battle.ts';

const facing = (armyA: string, armyB: string, cellsB = '35, 09', headers = {}) =>
  new Battle(armyA, `${armyB}, clubmen 9`, { 'Start-A': '34', 'Start-B': cellsB, ...headers });

test('B24: four times the health overruns, and less only engages', () => {
  expect(facing('archers 20', 'clubmen 5').march('34 35').events).toMatchObject([
    { kind: 'moved' },
    { kind: 'overran', type: 'archers', cell: 35, killed: 5, healthLeft: 0 },
  ]);
  expect(facing('archers 19', 'clubmen 5').march('34 35').trying('move 35 36')).toThrow('engaged');
});

test('B24: the squad marches on and keeps its attack, even with no melee power', () => {
  const riders = facing('riders 10', 'clubmen 1, clubmen 1', '35, 36, 37').march('34 35 36 37');
  expect(riders.play('strike 37').health(B, 37)).toBe(45 - 40);
  const crossbowmen = facing('crossbowmen 20', 'clubmen 1', '35, 38').play('move 34 35; shoot 35 38');
  expect(crossbowmen.match.outcome).toEqual({ winner: A, cause: 'destroyed' });
});

test('B24: a squad that has struck may still overrun', () => {
  const battle = facing('riders 10', 'clubmen 8, clubmen 1', '35, 36, 09').play(
    'move 34 35; strike 35; move 35 36',
  );
  expect(countOnField(battle.state, B)).toBe(1);
});

test('B24: one man cannot pin a squad, by a step or from reserve', () => {
  const pin = (Rules: string) =>
    facing('crossbowmen 20', 'clubmen 1', '35, 38', { Rules }).play('end; move 35 34; end');
  expect(pin('2').trying('shoot 34 38')).not.toThrow();
  expect(pin('1').trying('shoot 34 38')).toThrow('engaged');

  const raid = facing('riders 10', 'clubmen 1', 'reserve, 09')
    .march('34 35 36 37 38 28')
    .pass()
    .march('28 29');
  expect(raid.play('end; enter 1 29').events.at(-1)).toMatchObject({ kind: 'overran', type: 'riders' });
});

test('B24, B13: a squad worn down in an engagement still holds its enemy', () => {
  const battle = facing('swordsmen 10', 'clubmen 11').play('move 34 35; strike 35').pass();
  expect(battle.health(B, 35)).toBe(5);
  expect(battle.trying('move 35 36')).toThrow('engaged');
  expect(battle.march('35 34 35').events.at(-1)).toMatchObject({ kind: 'overran' });
});

test('B24, B20, B22: an overrun ends the battle as any other loss does', () => {
  const charge = (battle: Battle, path: string) => battle.march(path).match.outcome;
  expect(charge(facing('riders 10', 'clubmen 1', '39, 09'), '34 35 36 37 38 39')).toEqual({
    winner: A,
    cause: 'camp',
  });
  expect(charge(facing('riders 10', 'clubmen 1', '35, 09', { 'Chief-B': '1' }), '34 35')).toEqual({
    winner: A,
    cause: 'chief',
  });
  expect(charge(facing('clubmen 1', 'riders 10'), '34 35')).toEqual({ winner: B, cause: 'destroyed' });
});

test('B24: a march leads through what it overruns, and never to where it would be overrun', () => {
  const stepsTo = (battle: Battle, cell: number) => new Reach().flood(battle.state, 0).stepsTo(cell);
  expect(stepsTo(facing('riders 10', 'clubmen 4'), 36)).toBe(2);
  expect(stepsTo(facing('riders 10', 'clubmen 5'), 36)).toBe(4);
  expect(stepsTo(facing('riders 1', 'clubmen 7'), 35)).toBe(-1);
  expect(stepsTo(facing('riders 1', 'clubmen 7', '35, 09', { Rules: '1' }), 35)).toBe(1);
});

test('version 1 has no ratio for a house rule to change', () => {
  expect(() => facing('riders 1', 'riders 1', '35', { Rules: '1', House: 'overrun.ratio 2' })).toThrow(
    'no number called',
  );
});
