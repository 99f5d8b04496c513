import { expect, test } from 'vitest';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { BORROWED_EXTRA, ownerInBranchOf, ownerOfBorrowedSecrets } from '#renderer/play/borrowed-secrets.ts';

const person = { kind: 'person' } as const;
const computer = { kind: 'computer', level: 'easy', engine: 'best', seconds: 1 } as const;
const hotseat = { parentId: null, seats: [person, person], extras: {} };
const solo = { ...hotseat, seats: [computer, person] };
const branch = (owner: number | null) => ({ ...solo, parentId: 1, extras: { [BORROWED_EXTRA]: owner } });

test('a branch of an unfinished hotseat match is its maker’s', () => {
  expect(ownerInBranchOf(rocketStrike, hotseat, false, 0)).toBe(0);
  expect(ownerOfBorrowedSecrets(rocketStrike, branch(0))).toBe(0);
});

test('a branch of such a branch is still its first maker’s, finished or not', () => {
  expect(ownerInBranchOf(rocketStrike, branch(0), false, 1)).toBe(0);
  expect(ownerInBranchOf(rocketStrike, branch(0), true, 1)).toBe(0);
});

test('anyone may open a branch that holds nothing to hide from another person', () => {
  expect(ownerInBranchOf(rocketStrike, hotseat, true, 0)).toBeNull();
  expect(ownerInBranchOf(rocketStrike, solo, false, 1)).toBeNull();
  expect(ownerInBranchOf(battlefield, hotseat, false, 0)).toBeNull();
  expect(ownerOfBorrowedSecrets(rocketStrike, branch(null))).toBeNull();
});

test('a branch that release 1 saved is guarded if its game has secrets', () => {
  const released = { ...solo, parentId: 1 };
  expect(ownerOfBorrowedSecrets(rocketStrike, released)).toBe(1);
  expect(ownerOfBorrowedSecrets(battlefield, released)).toBeNull();
});
