import { afterEach, describe, expect, test, vi } from 'vitest';
import { faultOf } from '#main/fault.ts';
import { listGames } from '#main/saves/library.ts';
import { DAY_MS, gestures, newGame, openSaves, progress, titlesIn } from './fixtures.ts';

const campaign = { kind: 'campaign', key: 'one', version: 1, body: { gold: 5 } };

function faultKindOf(work: () => unknown) {
  try {
    work();
    return null;
  } catch (error) {
    return faultOf(error).kind;
  }
}

afterEach(() => vi.useRealTimers());

describe('a saved game', () => {
  test('comes back as it was stored, after a restart', async () => {
    const { folder, saves, calls } = openSaves();
    const game = newGame({
      extras: { clock: [1, 2.5] },
      gestures: [
        { seat: -1, actions: ['roll 3'] },
        { seat: 0, actions: [], note: null },
        { seat: 1, actions: ['one', 'two'], note: { orders: ['hold'] } },
      ],
      cursor: 2,
    });
    const id = await calls.createGame(game);
    saves.close();
    expect(openSaves(folder).calls.loadGame(id)).toStrictEqual({ ...game, id });
  });

  test('is committed with WAL and a full sync', async () => {
    const { saves } = openSaves();
    await saves.prepare();
    expect(saves.read((database) => database.pragma('journal_mode', { simple: true }))).toBe('wal');
    expect(saves.read((database) => database.pragma('synchronous', { simple: true }))).toBe(2);
    expect(saves.read((database) => database.pragma('fullfsync', { simple: true }))).toBe(1);
  });

  test('is stored once a file that was opened read-only can be written again', async () => {
    const { saves, calls } = openSaves();
    await saves.prepare();
    saves.read((database) => database.pragma('query_only = ON'));
    expect(faultKindOf(() => calls.createGame(newGame()))).toBe('read-only');
    expect(calls.createGame(newGame())).toBe(1);
  });

  test('replaces the gestures after an undo, and takes the same progress twice', async () => {
    const { calls } = openSaves();
    const id = await calls.createGame(newGame({ gestures: gestures('a', 'b', 'c'), cursor: 3 }));
    calls.saveProgress(progress(id, 1, ['x']));
    calls.saveProgress(progress(id, 1, ['x']));
    expect(calls.loadGame(id)).toMatchObject({ gestures: gestures('a', 'x'), cursor: 2 });
  });

  test('refuses progress that would leave a gap, or that has no game', async () => {
    const { calls } = openSaves();
    const id = await calls.createGame(newGame());
    expect(faultKindOf(() => calls.saveProgress(progress(id, 1, ['x'])))).toBe('invalid');
    expect(faultKindOf(() => calls.saveProgress(progress(id + 1, 0, ['x'])))).toBe('missing');
  });

  test('and its documents commit together or not at all on a full disk, and later do', async () => {
    const { saves, calls } = openSaves();
    const id = await calls.createGame(newGame());
    const large = { ...campaign, body: 'x'.repeat(100_000) };
    const save = () => calls.saveProgress(progress(id, 0, ['win'], { documents: [large] }));

    saves.read((database) => database.pragma('max_page_count = 1'));
    expect(faultKindOf(save)).toBe('disk-full');
    expect(calls.loadGame(id)).toMatchObject({ gestures: [], cursor: 0 });
    expect(calls.listDocuments('campaign')).toEqual([]);

    saves.read((database) => database.pragma('max_page_count = 100000'));
    save();
    expect(calls.loadGame(id)).toMatchObject({ gestures: gestures('win') });
    expect(calls.listDocuments('campaign')).toEqual([large]);
  });

  test('can be restored for 30 days after it is deleted, and its id is never used again', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { saves, calls } = openSaves();
    const id = await calls.createGame(newGame());
    const deleteAndWait = async (days: number) => {
      calls.deleteGame(id);
      vi.setSystemTime(Date.now() + days * DAY_MS);
      await saves.prepare();
      expect(faultKindOf(() => calls.loadGame(id))).toBe('missing');
    };
    await deleteAndWait(29);
    calls.restoreGame(id);
    expect(calls.loadGame(id)).toMatchObject({ id });
    await deleteAndWait(31);
    expect(faultKindOf(() => calls.restoreGame(id))).toBe('missing');
    expect(calls.createGame(newGame())).toBe(id + 1);
  });

  test.each([
    ["UPDATE games SET seats = '[{' WHERE id = 2", true],
    ["UPDATE games SET status = '7' WHERE id = 2", true],
    ["UPDATE gestures SET actions = '[1]' WHERE game_id = 2", false],
    ['DELETE FROM gestures WHERE game_id = 2 AND position = 1', false],
    ['DELETE FROM setups WHERE game_id = 2', false],
  ])('damaged by %s hides no other', async (sql, showsInList) => {
    const { saves, calls } = openSaves();
    for (const title of ['1', '2', '3']) calls.createGame(newGame({ title, gestures: gestures('a', 'b') }));
    saves.write((database) => database.exec(sql));
    const { games } = await calls.listGames({ offset: 0, limit: 10 });
    expect(games.map((game) => game.damaged)).toEqual([false, showsInList, false]);
    expect([1, 2, 3].map((id) => faultKindOf(() => calls.loadGame(id)))).toEqual([null, 'damaged', null]);
  });
});

describe('the library', () => {
  test('lists the last played first, even if the clock goes back, a page at a time', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const store = openSaves();
    for (const title of ['1', '2', '3']) store.calls.createGame(newGame({ title }));
    vi.setSystemTime(Date.now() - DAY_MS);
    store.calls.saveProgress(progress(1, 0, ['a']));
    expect(await titlesIn(store)).toEqual(['1', '3', '2']);
    expect(store.calls.listGames({ offset: 0, limit: 2 })).toMatchObject({ more: true });
    expect(store.calls.listGames({ offset: 1, limit: 2 })).toMatchObject({
      games: [{ id: 3 }, { id: 2 }],
      more: false,
    });
  });

  test.each([
    ['ОРЛОМ бой', ['Бой под Орлом']],
    ['елки', ['Ёлки, 100%']],
    ['%', ['Ёлки, 100%']],
    ['_', []],
    ["'; drop table", ["'; DROP TABLE games; --"]],
    ['бой ёлки', []],
  ])('finds %j', async (search, found) => {
    const store = openSaves();
    for (const title of ['Бой под Орлом', "'; DROP TABLE games; --", 'Old'])
      store.calls.createGame(newGame({ title }));
    store.calls.renameGame(3, 'Ёлки, 100%');
    expect(await titlesIn(store, { search })).toEqual(found);
  });

  test('filters by game, by result and by branch', async () => {
    const store = openSaves();
    const won = { turn: 9, outcome: { winner: 0, cause: 'camp' } };
    const trunk = await store.calls.createGame(newGame({ title: 'trunk', status: won }));
    store.calls.createGame(newGame({ title: 'branch', parentId: trunk }));
    store.calls.createGame(newGame({ title: 'colony', game: 'leviathan' }));
    expect(await titlesIn(store, { game: 'leviathan' })).toEqual(['colony']);
    expect(await titlesIn(store, { finished: true })).toEqual(['trunk']);
    expect(await titlesIn(store, { parentId: trunk })).toEqual(['branch']);
    expect(await titlesIn(store, { parentId: null })).toEqual(['colony', 'trunk']);
    store.calls.deleteGame(trunk);
    expect(await titlesIn(store, { parentId: null })).toEqual(['colony', 'branch']);
  });
});

describe('documents', () => {
  test('are listed by kind, the last written first, and can be deleted', () => {
    const { calls } = openSaves();
    const second = { ...campaign, key: 'two', body: null };
    for (const document of [campaign, second, { ...campaign, kind: 'best' }, campaign])
      calls.writeDocument(document);
    expect(calls.listDocuments('campaign')).toEqual([campaign, second]);
    calls.deleteDocument('campaign', 'one');
    expect(calls.readDocument('campaign', 'one')).toBeNull();
    expect(calls.readDocument('campaign', 'two')).toEqual(second);
  });

  test('are not hidden by a damaged one', () => {
    const { saves, calls } = openSaves();
    for (const key of ['one', 'two']) calls.writeDocument({ ...campaign, key });
    saves.write((database) => database.exec("UPDATE documents SET body = '{' WHERE key = 'two'"));
    expect(calls.listDocuments('campaign')).toEqual([campaign]);
    expect(faultKindOf(() => calls.readDocument('campaign', 'two'))).toBe('damaged');
  });
});

test('a page of the library is found without reading or sorting the other games', async () => {
  const { saves } = openSaves();
  await saves.prepare();
  const plan = saves.read((database) => {
    const prepare = (sql: string) => ({
      all: (...values: unknown[]) => (
        steps.push(...database.prepare(`EXPLAIN QUERY PLAN ${sql}`).all(values)),
        []
      ),
    });
    const steps: unknown[] = [];
    listGames({ prepare } as never, {
      search: 'бой',
      game: 'battlefield',
      finished: false,
      offset: 0,
      limit: 24,
    });
    return steps;
  });
  expect(plan).toMatchObject([{ detail: 'SEARCH games USING INDEX library (deleted_at=?)' }]);
});
