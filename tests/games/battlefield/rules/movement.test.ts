import { expect, test } from 'vitest';
import { formatAction } from '#worker/games/battlefield/rules/notation.ts';
import { Reach } from '#worker/games/battlefield/rules/reach.ts';
import { A, B, Battle } from './battle.ts';

const battle = (ambush = 'off') =>
  new Battle('clubmen 10, riders 10, archers 10', 'riders 10, spearmen 10', { Ambush: ambush });

test('B4: a cell holds one squad of each side', () => {
  expect(battle().trying('place 1 33; place 2 33')).toThrow('already holds');
  const met = battle().deploy('33', '36').march('33 34 35 36');
  expect([met.men(A, 36), met.men(B, 36)]).toEqual([10, 10]);
});

test('B11: A acts in the first half of each round, and B in the second', () => {
  const played = battle().deploy('33', '36');
  expect(played.trying('move 36 35')).toThrow('no squad at 36');
  expect(
    played
      .pass(4)
      .match.log.slice(4)
      .map(({ actor, turn }) => `${'AB'[actor]}${turn}`),
  ).toEqual(['A1', 'B1', 'A2', 'B2']);
});

test('B12: a squad has as many steps as its speed, each to a neighbouring cell without a friend', () => {
  const played = battle().deploy('33 32', '36');
  expect(played.trying('move 33 44')).toThrow('not next to');
  expect(played.trying('move 33 32')).toThrow('already holds');
  expect(played.march('33 23 24 34').trying('move 34 33')).toThrow('no steps left');
  expect(played.pass().march('34 33').men(A, 33)).toBe(10);
});

test('B12: a step does not wrap round the edge of the field', () => {
  expect(battle().deploy('30', '36').trying('move 30 29')).toThrow('not next to');
});

test('B13: an engaged squad may only stay or step back, and then steps freely', () => {
  const played = battle().deploy('33', '36').march('33 34 35 36').play('end');
  for (const cell of ['35', '26', '46']) expect(played.trying(`move 36 ${cell}`)).toThrow('engaged');
  expect(played.march('36 37 27 26 25').men(B, 25)).toBe(10);
});

test('B14: steps of different squads interleave', () => {
  const played = battle().deploy('33 32', '39').play('move 33 34; move 32 33; move 34 35; move 33 34');
  expect(played.health(A, 34)).toBe(80);
});

test('B18: squads enter and withdraw only on their own back column', () => {
  const played = battle().deploy('33', '36');
  expect(played.trying('enter 2 03')).toThrow('Reserves enter on your back column, not at 03');
  expect(played.trying('enter 2 39')).toThrow('back column');
  expect(played.trying('withdraw 33')).toThrow('only from your back column');
  expect(played.play('enter 2 60; end; enter 2 09; withdraw 09').men(A, 60)).toBe(10);
});

test('B18: with ambush they also enter on rows 0 and 6 of their zone, but do not withdraw there', () => {
  const played = battle('on').deploy('33', '36');
  expect(played.trying('enter 2 04')).toThrow('or on rows 0 and 6');
  expect(played.trying('enter 2 13')).toThrow('or on rows 0 and 6');
  expect(played.play('enter 2 03; enter 3 61').trying('withdraw 03')).toThrow('back column');
});

test('B19: entering and withdrawing each take a step, and a withdrawn squad does not return', () => {
  const played = battle().deploy('33', '36').play('enter 3 00; move 00 10');
  expect(played.trying('withdraw 10')).toThrow('no steps left');
  expect(played.pass().play('withdraw 10').trying('enter 3 00')).toThrow('not in reserve');
});

test('B19: a squad may enter onto an enemy and attack, and may withdraw while engaged', () => {
  const played = battle().deploy('33', '06').play('end').march('06 05 04 03 02 01').pass().march('01 00');
  expect(played.play('end; enter 2 00; strike 00').health(B, 0)).toBe(50 - 10);
  expect(played.pass().play('withdraw 00').events.at(-1)).toMatchObject({ kind: 'withdrew', cell: 0 });
});

test('a reach goes round friends, stops at enemies, and starts from reserve', () => {
  const { state } = battle().deploy('33 32', '36');
  const pathOf = (reach: Reach, cell: number) =>
    Array.from({ length: reach.stepsTo(cell) }, (_, step) => formatAction(reach.stepToward(cell, step + 1)));
  const riders = new Reach().flood(state, 1);
  expect(pathOf(riders, 34)).toEqual(['move 32 22', 'move 22 23', 'move 23 24', 'move 24 34']);
  expect([riders.has(33), riders.has(36)]).toEqual([false, false]);
  const clubmen = new Reach().flood(state, 0, 4);
  expect([clubmen.has(36), clubmen.has(37)]).toEqual([true, false]);
  expect(pathOf(new Reach().flood(state, 2), 51)).toEqual(['enter 3 50', 'move 50 51']);
});
