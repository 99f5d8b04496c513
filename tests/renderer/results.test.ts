import { expect, test, vi } from 'vitest';
import type { SeatHolder } from '../../src-main/bridge.ts';
import { changesWhoPlayed, resultDocuments } from '../../src-renderer/play/coach/results.ts';
import type { Front } from '../../src-renderer/play/front.ts';
import type { StoredGame } from '../../src-renderer/play/stored-game.svelte.ts';
import { parseRecord } from '../../src-worker/rules/record.ts';
import { SKIRMISH } from '../rules/records.ts';

vi.mock('../../src-renderer/app/language.ts', () => ({}));

const PERSON: SeatHolder = { kind: 'person' };
const EASY: SeatHolder = { kind: 'computer', level: 'easy', engine: 'best', seconds: 5 };
const HARD: SeatHolder = { ...EASY, level: 'hard' };

function resultsOf(changes: Partial<StoredGame>) {
  const { match } = parseRecord(`${SKIRMISH}\nresign`, 0);
  const stored = {
    ...{ match, seats: [PERSON, EASY], people: [0] },
    ...{
      isOwnPlay: true,
      isBattle: false,
      saved: { parentId: null, status: { outcome: null } },
      saver: { id: 7 },
    },
    ...changes,
  };
  return resultDocuments({} as Front, stored as StoredGame).map(({ body }) => body);
}

test('only a person’s own free play against the computer is recorded', () => {
  expect(resultsOf({})).toEqual([{ game: 'battlefield', level: 'easy', score: 0 }]);
  expect(resultsOf({ isOwnPlay: false })).toEqual([]);
  expect(resultsOf({ isBattle: true })).toEqual([]);
  expect(resultsOf({ people: [0, 1] })).toEqual([]);
});

test('a change of players matters once the changed seat has moved', () => {
  const movedBy = (...seats: number[]) => seats.map((seat) => ({ seat, actions: ['end'] }));
  expect(changesWhoPlayed([PERSON, EASY], [PERSON, HARD], movedBy(0))).toBe(false);
  expect(changesWhoPlayed([PERSON, EASY], [PERSON, HARD], movedBy(0, 1))).toBe(true);
  expect(changesWhoPlayed([PERSON, PERSON], [PERSON, HARD], movedBy(0, 1))).toBe(true);
  expect(changesWhoPlayed([HARD, HARD], [PERSON, HARD], movedBy(0))).toBe(true);
  expect(changesWhoPlayed([PERSON, EASY], [PERSON, { ...EASY, engine: 'mcts' }], movedBy(0, 1))).toBe(false);
});
