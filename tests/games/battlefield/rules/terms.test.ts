import { expect, test } from 'vitest';
import type { Headers } from '#worker/core/headers.ts';
import { spoilsOf } from '#worker/games/battlefield/rules/spoils.ts';
import { A, B, Battle } from './battle.ts';

const battle = (headers: Headers) => new Battle('archers 10, clubmen 5', 'clubmen 2, spearmen 5', headers);

test('a fixed start replaces a side’s round zero', () => {
  expect(battle({ 'Start-A': 'reserve, 34' }).match).toMatchObject({ actor: B, turn: 0 });
  expect(battle({ 'Start-B': '36' }).play('place 1 33; end').match).toMatchObject({ actor: A, turn: 1 });
  expect(battle({ 'Start-A': '33', 'Start-B': '36 39' }).play('enter 2 30').men(B, 39)).toBe(5);
});

test.each(['36', '33, 33', '70', 'reserve', '30, 31, 32', 'camp', ''])(
  'the start “%s” is refused',
  (start) => {
    expect(() => battle({ 'Start-A': start })).toThrow('Start-A takes a cell');
  },
);

test('a holder wins after the last round, whatever the field points, and takes no prisoners', () => {
  const held = battle({ Rounds: '3', Hold: 'B' }).deploy('33', '39').play('move 33 34').pass(5);
  expect(held.match.outcome).toBeNull();
  expect(held.play('end').match.outcome).toEqual({ winner: B, cause: 'held' });
  expect(spoilsOf(held.state).prisoners).toEqual([]);
});

test('the first side to the points wins at once', () => {
  const race = battle({ Points: '2' }).deploy('33', '39').play('move 33 34').pass(3);
  expect(race.match.outcome).toBeNull();
  expect(race.play('end').match.outcome).toEqual({ winner: A, cause: 'race' });
});

test('a side whose chief falls or flees loses as if its camp had fallen', () => {
  const fallen = battle({ 'Chief-B': '1' }).deploy('33', '36 39').play('shoot 33 36');
  expect(fallen.match.outcome).toEqual({ winner: A, cause: 'chief' });
  expect(spoilsOf(fallen.state).prisoners).toEqual([{ type: 'spearmen', men: 5 }]);
  const fled = battle({ 'Chief-B': '2' }).deploy('33', '36 39').play('end; withdraw 39');
  expect(fled.match.outcome).toEqual({ winner: A, cause: 'chief' });
  expect(() => battle({ 'Chief-B': '3' })).toThrow(/Chief-B/);
});
