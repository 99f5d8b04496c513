import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { campaignOf, DAY_MS, newGame, openSaves, titlesIn, type Store } from './fixtures.ts';

const won = { turn: 3, outcome: { winner: 0, cause: 'camp' } };
const event = { kind: 'rocket-strike-event', key: 'one', version: 1, body: { title: 'Red v Blue' } };

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => vi.useRealTimers());

async function startAfter({ saves }: Store, days: number) {
  vi.setSystemTime(Date.now() + days * DAY_MS);
  await saves.prepare();
}

test('games and documents wait in one list for 30 days, and come back whole', async () => {
  const store = openSaves();
  const { calls } = store;
  calls.createGame(newGame({ title: 'Ford' }));
  for (const kind of ['result', 'review']) calls.writeDocument({ kind, key: '1', version: 1, body: 0 });
  calls.writeDocument(event);
  calls.deleteGame(1);
  await startAfter(store, 10);
  calls.deleteDocument(event.kind, event.key);
  await startAfter(store, 19);
  expect(calls.listDocuments(event.kind)).toEqual([]);
  expect(calls.listDeleted()).toMatchObject([
    { document: event, daysLeft: 11 },
    { game: { title: 'Ford' }, daysLeft: 1 },
  ]);

  await startAfter(store, 2);
  calls.restoreDocument(event.kind, event.key);
  expect(calls.listDeleted()).toEqual([]);
  expect(calls.listDocuments(event.kind)).toEqual([event]);
  expect([calls.listDocuments('result'), calls.listDocuments('review')]).toMatchObject([[{ key: '1' }], []]);

  calls.deleteDocument(event.kind, event.key);
  await startAfter(store, 31);
  expect(() => calls.restoreDocument(event.kind, event.key)).toThrow('There is no');
});

test.each([365, -365])('a start with the clock %i days off removes nothing', async (days) => {
  const store = openSaves();
  store.calls.createGame(newGame());
  store.calls.writeDocument(event);
  store.calls.deleteGame(1);
  store.calls.deleteDocument(event.kind, event.key);
  for (const jump of [days, 0, -days]) await startAfter(store, jump);
  expect(store.calls.listDeleted()).toMatchObject([{ daysLeft: 30 }, { daysLeft: 30 }]);
});

test('a campaign keeps a finished battle that has left the library, for as long as it is kept itself', async () => {
  const store = openSaves();
  const { calls } = store;
  calls.createGame(newGame({ status: won }));
  calls.createGame(newGame());
  calls.writeDocument(campaignOf('one', [1, 2]));
  for (const id of [1, 2]) calls.deleteGame(id);
  expect(() => calls.loadGame(2), 'an unfinished battle is given up').toThrow('no game');
  await startAfter(store, 31);
  expect([await titlesIn(store), calls.listDeleted()]).toEqual([[], []]);
  expect(calls.loadGame(1)).toMatchObject({ status: won });

  calls.deleteDocument('campaign', 'one');
  await startAfter(store, 29);
  calls.restoreDocument('campaign', 'one');
  expect(calls.loadGame(1)).toMatchObject({ status: won });
  calls.deleteDocument('campaign', 'one');
  for (const days of [31, 31]) await startAfter(store, days);
  expect(() => calls.restoreGame(1)).toThrow('no game');
});
