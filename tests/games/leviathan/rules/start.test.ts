import { expect, test } from 'vitest';
import { armourAt, type State } from '#worker/games/leviathan/rules/state.ts';
import { formatRecord, parseRecord } from '#worker/records/record.ts';

const replay = (text: string) =>
  parseRecord(`Game: leviathan\nRules: 1\n${text.replaceAll('; ', '\n')}`, 1).match;

test('a set position begins on turn 1, and survives the record', () => {
  const match = replay(
    'Colony: base e5, fort e5 e6, gun e4 d5; Spawn: hive c1; Slime: a9; Walked: 4; Materials: 3',
  );
  const state = match.state as State;
  expect(state).toMatchObject({
    turn: 1,
    energy: 1,
    materials: 4,
    walked: 4,
    buildingCount: 4,
    spawnCount: 1,
  });
  expect(armourAt(state, state.base)).toBe(3);
  expect(state.slimed.filter(Boolean)).toHaveLength(5);
  expect(parseRecord(formatRecord({ match, title: '' }), 2).match.opening).toEqual(match.opening);
});

test.each([
  ['Colony: gun e5', 'exactly one base'],
  ['Colony: base e5 e4', 'exactly one base'],
  ['Colony: base e5, hive e4', 'cannot hold “hive”'],
  ['Colony: base z5', 'not a cell of this map'],
  ['Colony: base e5, gun e5', 'used twice'],
  ['Colony: base e5, fort e5 e5', 'used twice'],
  ['Colony: base e5; Spawn: cub e5', 'used twice'],
  ['Colony: base b1; Walked: 2', 'would stand on slime'],
  ['Walked: 2', 'needs the header “Colony”'],
  ['Goal: survive', 'needs a “Siege”'],
  ['Goal: purge; Colony: base e5', 'needs some “Spawn”'],
  ['Siege: 9; Deadline: 8', 'before the siege ends'],
])('“%s” is refused', (headers, reason) => expect(() => replay(headers)).toThrow(reason));

test('a goal allows only its own victory', () => {
  const frozen = 'Colony: base e5, cryo a9 b9 c9 d9 e9, generator a8 b8 c8 d8 e8 f8 g8 h8 i8';
  const runs = [
    ...[...'abcdefghi'].map((column) => `run ${column}8`),
    ...[...'abcde'].map((column) => `run ${column}9`),
  ];
  expect(replay(`Goal: cryo; ${frozen}; ${runs.join('; ')}`).outcome?.cause).toBe('cryo');
  expect(replay(`Goal: hits; ${frozen}; ${runs.join('; ')}`).outcome).toBeNull();
});

test('surviving wins as the siege’s turn begins, and a purge with the last spawn', () => {
  expect(replay('Goal: survive; Siege: 2; base e5; end; roll 1').outcome).toEqual({
    winner: 0,
    cause: 'survived',
  });
  const purge = replay('Goal: purge; Colony: base e5, gun e4; Spawn: accelerator e2; fire e4 e2');
  expect(purge.outcome).toEqual({ winner: 0, cause: 'purged' });
});

test('ending the deadline’s turn loses', () => {
  expect(replay('Deadline: 2; base e5; end; roll 1; end').outcome).toEqual({
    winner: null,
    cause: 'deadline',
  });
});
