import { expect, test, vi } from 'vitest';
import type { SeatHolder } from '#worker/protocol/bridge.ts';
import { parseRecord } from '#worker/records/record.ts';
import { changesWhoPlayed, resultDocuments } from '#renderer/play/coach/results.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import type { StoredGame } from '#renderer/play/session/stored-game.svelte.ts';
import { SKIRMISH } from '../core/records.ts';

vi.mock('#renderer/app/language.ts', () => ({}));

const PERSON: SeatHolder = { kind: 'person' };
const EASY: SeatHolder = { kind: 'computer', level: 'easy', engine: 'best', seconds: 5 };
const HARD: SeatHolder = { ...EASY, level: 'hard' };

function resultsOf(changes: Partial<StoredGame>, ui: Partial<GameUi> = {}) {
  const { match } = parseRecord(`${SKIRMISH}\nresign`, 0);
  const stored = {
    ...{ match, seats: [PERSON, EASY], people: [0] },
    ...{
      extras: {},
      isOwnPlay: true,
      isBattle: false,
      saved: { parentId: null, status: { outcome: null } },
      saver: { id: 7 },
    },
    ...changes,
  };
  return resultDocuments(ui as GameUi, stored as StoredGame).map(({ body }) => body);
}

test('only a person’s own free play against the computer is recorded', () => {
  expect(resultsOf({})).toEqual([{ game: 'battlefield', level: 'easy', score: 0 }]);
  expect(resultsOf({ isOwnPlay: false })).toEqual([]);
  expect(resultsOf({ isBattle: true })).toEqual([]);
  expect(resultsOf({ people: [0, 1], seats: [PERSON, PERSON] })).toEqual([]);
  expect(resultsOf({ extras: { handicap: {} } })).toEqual([]);
  expect(resultsOf({ seats: [{ kind: 'person', guest: '' }, EASY] })).toEqual([]);
});

test('a game with a hint, or on an unfair set-up, is recorded but not rated', () => {
  expect(resultsOf({ extras: { hinted: true } })).toMatchObject([{ rated: false }]);
  expect(resultsOf({}, { isFair: () => false })).toMatchObject([{ rated: false }]);
});

test('a change of players matters once the changed seat has moved', () => {
  const movedBy = (...seats: number[]) => seats.map((seat) => ({ seat, actions: ['end'] }));
  expect(changesWhoPlayed([PERSON, EASY], [PERSON, HARD], movedBy(0))).toBe(false);
  expect(changesWhoPlayed([PERSON, EASY], [PERSON, HARD], movedBy(0, 1))).toBe(true);
  expect(changesWhoPlayed([PERSON, PERSON], [PERSON, HARD], movedBy(0, 1))).toBe(true);
  expect(changesWhoPlayed([{ kind: 'person', guest: '' }, EASY], [PERSON, EASY], movedBy(0))).toBe(true);
  expect(changesWhoPlayed([HARD, HARD], [PERSON, HARD], movedBy(0))).toBe(true);
  expect(changesWhoPlayed([PERSON, EASY], [PERSON, { ...EASY, engine: 'mcts' }], movedBy(0, 1))).toBe(false);
});
