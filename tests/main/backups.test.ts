import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { recoverSaves } from '#main/window/recovery.ts';
import {
  DAY_MS,
  newGame,
  openSample,
  openSaves,
  PAGE_BYTES,
  player,
  SAMPLES,
  spoil,
  titlesIn,
  type Store,
} from './fixtures.ts';

const START = Date.UTC(2030, 0, 1);

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: START }));
afterEach(() => vi.useRealTimers());

/** Adds a game and makes a backup on each of these days. */
async function playOn({ saves, calls }: Store, ...days: number[]) {
  for (const day of days) {
    vi.setSystemTime(START + day * DAY_MS);
    calls.createGame(newGame());
    await saves.backUpChanges();
  }
}

const range = (length: number) => Array.from({ length }, (_, day) => day + 1);
const reasons = ({ saves }: Store) => saves.backups.list().flatMap(({ reason }) => reason ?? []);
const daysOf = ({ saves }: Store) => saves.backups.list().map(({ madeAt }) => (madeAt - START) / DAY_MS);

test('what a restore replaced is kept for 30 days, and the restore says what it did', async () => {
  const store = openSaves();
  const { saves, calls } = store;
  await playOn(store, 0);
  for (let count = 0; count < 9; count++) calls.createGame(newGame());
  expect(await saves.restore(saves.backups.list()[0].name)).toEqual({
    madeAt: START,
    before: { games: 10, campaigns: 0, designs: 0, books: 0 },
    after: { games: 1, campaigns: 0, designs: 0, books: 0 },
  });
  expect(calls.createGame(newGame()), 'the replaced games keep their ids').toBe(11);
  await playOn(store, 0, 0, 0, 0, 0, ...range(30));
  expect(saves.backups.list().at(-1)).toMatchObject({ reason: 'restore', games: 10 });
  await playOn(store, 31);
  expect(reasons(store)).toEqual([]);
});

test('the backups from before a migration and a recovery outlast regular ones and a wrong clock', async () => {
  const store = openSample('battlefield-campaigns.db');
  await playOn(store, 0);
  store.saves.close();
  spoil(store.saves.path);
  await recoverSaves(store.saves, player('carry-on'));
  await playOn(store, 365, ...range(8), -365, 9);
  expect(store.saves.backups.list().filter(({ reason }) => reason)).toMatchObject([
    { reason: 'recovery', games: 12 },
    { reason: 'migration', games: 11 },
  ]);
});

test.each([365, -365])('daily backups go on after one made %i days off', async (day) => {
  const store = openSaves();
  await playOn(store, 0, day, 1, 1, 1, 2, 2, 2, 3, 3, 3);
  expect(daysOf(store)).toEqual([3, 3, 3, 2, 2, 1, day, 0]);
});

test('a backup of format 1 dated a year ahead is older than any new one', async () => {
  const store = openSaves();
  mkdirSync(join(store.folder, 'backups'));
  copyFileSync(join(SAMPLES, 'saves.db'), join(store.folder, 'backups/saves-2031-01-01T00-00-00.000Z.db'));
  await playOn(store, 1, 2);
  expect(daysOf(store)).toEqual([2, 1, 365]);
});

test('a damaged copy replaces no backup', async () => {
  const store = openSaves();
  await playOn(store, 0);
  const page = store.saves.read((database) =>
    Number(database.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'documents'").pluck().get()),
  );
  store.saves.close();
  spoil(store.saves.path, (bytes) => bytes.fill(0, (page - 1) * PAGE_BYTES, page * PAGE_BYTES));
  for (const day of range(6)) await expect(playOn(store, day)).rejects.toMatchObject({ kind: 'damaged' });
  expect(readdirSync(join(store.folder, 'backups'))).toEqual([store.saves.backups.newestSound()?.name]);
});

test('saves of format 1 are read while their backup cannot be made, and migrate once it can', async () => {
  const store = openSample('battlefield-campaigns.db');
  const obstacle = join(store.folder, 'backups');
  writeFileSync(obstacle, '');
  await expect(store.saves.prepare()).rejects.toThrow('format');
  expect(await titlesIn(store)).toHaveLength(11);
  expect(store.calls.listDocuments('campaign')).toHaveLength(2);
  rmSync(obstacle);
  store.calls.createGame(newGame());
  expect(await titlesIn(store)).toHaveLength(12);
  expect(reasons(store)).toEqual(['migration']);
});
