import { expect, test } from 'vitest';
import { mayConcede } from '#worker/games/battlefield/rules/concession.ts';
import { spoilsOf } from '#worker/games/battlefield/rules/spoils.ts';
import { formatRecord, parseRecord } from '#worker/records/record.ts';
import { A, B, Battle } from './battle.ts';

/** A stands afield and scores in every round of 4. It is B's half of the round given. */
const trailing = (round: number, armyB = 'spearmen 20', cellsB = '39', headers = {}) =>
  new Battle('riders 10', armyB, { Rounds: '4', 'Start-A': '34', 'Start-B': cellsB, ...headers }).pass(
    2 * round - 1,
  );

test('B25: the side loses, and its whole army goes home', () => {
  const { match, state } = trailing(3).play('concede');
  expect(match.outcome).toEqual({ winner: A, cause: 'conceded' });
  expect(spoilsOf(state)).toMatchObject({ prisoners: [], loot: [] });
  expect(spoilsOf(state).survivors[B]).toEqual([{ type: 'spearmen', men: 20 }]);
  expect(parseRecord(formatRecord({ match, title: '' }), 0).match.outcome).toEqual(match.outcome);
  expect(mayConcede(state)).toBe(false);
});

test('B25: not while the side could draw level, or leads, or places', () => {
  expect(trailing(2).trying('concede')).toThrow('You are 2 behind, and can still score 2.');
  expect(trailing(3).play('end').trying('concede')).toThrow('You are not behind.');
  expect(new Battle('riders 1', 'riders 1').trying('concede')).toThrow('has not begun');
  expect([2, 3].map((round) => mayConcede(trailing(round).state))).toEqual([false, true]);
});

test('B25: side A counts its points in the same way', () => {
  const battle = new Battle('spearmen 20', 'clubmen 9', {
    Rounds: '4',
    'Start-A': '30',
    'Start-B': '35',
  }).pass(2);
  expect(battle.trying('concede')).toThrow('You are 1 behind, and can still score 2.');
  expect(battle.pass(2).play('concede').match.outcome).toEqual({ winner: B, cause: 'conceded' });
});

test.each([
  ['an empty camp', 'spearmen 20', '09', {}, 'could take your camp'],
  ['a guard that a strike destroys', 'clubmen 8, spearmen 20', '39, 09', {}, 'could take your camp'],
  [
    'a guard that is overrun after a strike',
    'clubmen 1, clubmen 8, spearmen 20',
    '39, 36, 09',
    {},
    'could take your camp',
  ],
  ['a chief in danger', 'spearmen 20, clubmen 8', '39, 16', { 'Chief-B': '2' }, 'destroy your chief'],
  ['a last squad in danger', 'clubmen 8', '16', { 'Start-A': '14' }, 'no squad on the field'],
  ['a battle that points do not decide', 'spearmen 20', '39', { Hold: 'A' }, 'do not decide'],
  ['version 1', 'spearmen 20', '39', { Rules: '1' }, 'rules version 1'],
])('B25: not with %s', (_name, armyB, cellsB, headers, reason) => {
  expect(trailing(3, armyB, cellsB, headers).trying('concede')).toThrow(reason);
});

test('B25: not after leaving the field, but after manning the camp or barring the way to it', () => {
  expect(trailing(3, 'spearmen 20, clubmen 9').play('withdraw 39').trying('concede')).toThrow('no squad');
  const open = trailing(3, 'spearmen 20', '29');
  expect(mayConcede(open.state)).toBe(false);
  expect(mayConcede(open.play('move 29 39').state)).toBe(true);
  expect(mayConcede(trailing(3, 'spearmen 20', '38').state)).toBe(true);
});
