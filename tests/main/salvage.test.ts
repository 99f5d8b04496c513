import { expect, test } from 'vitest';
import { readContents } from '#main/saves/contents.ts';
import { recoverSaves } from '#main/window/recovery.ts';
import {
  campaignOf,
  gestures,
  newGame,
  openSample,
  openSaves,
  PAGE_BYTES,
  player,
  spoil,
  titlesIn,
  type Store,
} from './fixtures.ts';

function spoilPages({ saves }: Store, pages: number[]) {
  saves.close();
  for (const page of pages)
    spoil(saves.path, (bytes) => bytes.fill(0, (page - 1) * PAGE_BYTES, page * PAGE_BYTES));
}

function pagesOf({ saves }: Store, condition: string) {
  const sql = `SELECT pageno FROM dbstat WHERE ${condition} ORDER BY path`;
  return saves.read((database) => database.prepare<[], number>(sql).pluck().all());
}

const withoutOrder = ({ saves }: Store) => {
  const { games, documents } = saves.read(readContents);
  return { games, documents: documents.map(({ document, deletedAt }) => ({ document, deletedAt })) };
};

test.each(['battlefield-campaigns.db', 'leviathan-library.db'])(
  'damage to every index of %s loses nothing, not even what was deleted',
  async (sample) => {
    const store = openSample(sample);
    const whole = withoutOrder(store);
    spoilPages(store, pagesOf(store, "name IN ('library', 'branches', 'sqlite_autoindex_documents_1')"));
    expect(store.saves.examine()).toBe('damaged');
    await recoverSaves(store.saves, player('carry-on'));
    expect(withoutOrder(store)).toEqual(whole);
  },
);

test('documents between two damaged pages are rescued', async () => {
  const store = openSaves();
  const keys = [...'abcdefg'];
  for (const key of keys)
    store.calls.writeDocument({ kind: 'page', key, version: 1, body: key.repeat(3000) });
  const pages = pagesOf(store, "name = 'documents' AND pagetype = 'leaf'");
  spoilPages(store, [pages[0], pages[3], pages[6]]);
  await recoverSaves(store.saves, player('carry-on'));
  expect(store.calls.listDocuments('page')).toMatchObject([...'fecb'].map((key) => ({ key })));
});

test('a file that is cut short keeps the games before the cut', async () => {
  const store = openSaves();
  store.calls.createGame(newGame({ title: 'early' }));
  store.calls.createGame(newGame({ title: 'late', gestures: gestures('move '.repeat(9000)) }));
  store.saves.close();
  spoil(store.saves.path, (bytes) => bytes.subarray(0, -2 * PAGE_BYTES));
  await recoverSaves(store.saves, player('carry-on'));
  expect(await titlesIn(store)).toEqual(['early']);
});

test.each([
  ['its counter', ['games', 'setups', 'documents'], false],
  ['a set-up', ['games', 'sqlite_sequence', 'documents'], false],
  ['a campaign', ['games', 'sqlite_sequence', 'setups'], false],
  ['a backup that is declined', ['games', 'sqlite_sequence', 'setups', 'documents'], true],
])('a lost game’s id is not used again if only %s tells of it', async (_trace, tables, hasBackup) => {
  const store = openSaves();
  for (let count = 0; count < 3; count++) store.calls.createGame(newGame());
  store.calls.writeDocument(campaignOf('one', [3]));
  if (hasBackup) await store.saves.backUpChanges();
  spoilPages(store, pagesOf(store, `name IN ('${tables.join("', '")}')`));
  await recoverSaves(store.saves, player('carry-on'));
  expect(await titlesIn(store)).toEqual([]);
  expect(store.calls.createGame(newGame())).toBe(4);
});
