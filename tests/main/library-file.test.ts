import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { exportLibrary, importLibrary, LARGEST_LIBRARY_BYTES } from '#main/library-file.ts';
import { readContents } from '#main/saves/contents.ts';
import {
  campaignOf,
  DAY_MS,
  gestures,
  newGame,
  openSaves,
  progress,
  scratchFolder,
  titlesIn,
  type Store,
} from './fixtures.ts';

const NOTHING = { games: 0, campaigns: 0, designs: 0, books: 0 };
const result = (key: string, score: number) => ({ kind: 'result', key, version: 1, body: { score } });
const best = (key: string, turns: number) => ({ kind: 'leviathan-best', key, version: 1, body: { turns } });
const ledger = (...entries: string[]) => ({
  kind: 'steam-diesel-ledger',
  key: 'table',
  version: 1,
  body: { title: 'Ann v Boris', book: { entries, seenAt: entries.length, cursor: entries.length } },
});

afterEach(() => vi.useRealTimers());

function exported({ saves }: Store) {
  const path = join(scratchFolder(), 'all.ffl');
  exportLibrary(saves, path);
  return path;
}

/** A battle of a campaign, a branch of it, a ledger, and results of that battle and of a game that is gone. */
function playedLibrary() {
  const store = openSaves();
  const extras = { campaign: { key: 'road', mission: 'ford' } };
  store.calls.createGame(newGame({ title: 'battle', extras, gestures: gestures('a'), cursor: 1 }));
  store.calls.createGame(newGame({ title: 'branch', parentId: 1 }));
  const documents = [
    campaignOf('road', [1]),
    ledger('end'),
    result('1', 1),
    result('3', 0.5),
    best('easy', 9),
    best('hard', 9),
  ];
  for (const document of documents) store.calls.writeDocument(document);
  return store;
}

describe('an import', () => {
  test('adds to what is there, under new ids wherever they are named', async () => {
    const there = playedLibrary();
    there.calls.writeDocument(campaignOf('lost', [3]));
    const here = openSaves();
    for (const title of ['one', 'two', 'three']) here.calls.createGame(newGame({ title }));
    for (const document of [
      result('1', 0),
      best('easy', 8),
      { ...best('hard', 1), body: { turns: 1, counts: false } },
    ])
      here.calls.writeDocument(document);

    expect(await importLibrary(here.saves, exported(there))).toEqual({
      added: { games: 2, campaigns: 2, designs: 0, books: 1 },
      present: 0,
      doubled: 0,
    });
    const { calls } = here;
    expect(calls.loadGame(4)).toEqual({ ...there.calls.loadGame(1), id: 4 });
    expect(calls.loadGame(5)).toMatchObject({ title: 'branch', parentId: 4 });
    expect(calls.listDocuments('campaign')).toEqual([campaignOf('lost', [0]), campaignOf('road', [4])]);
    expect(calls.listDocuments('result')).toEqual([
      result(expect.stringMatching(/\D/), 0.5),
      result('4', 1),
      result('1', 0),
    ]);
    expect(calls.listDocuments('leviathan-best')).toEqual([best('hard', 9), best('easy', 8)]);
    expect(here.saves.backups.list()).toMatchObject([{ reason: 'import', games: 3 }]);
  });

  test('changes nothing the second time, even after other play, nor on the way back', async () => {
    const [there, here] = [playedLibrary(), openSaves()];
    const file = exported(there);
    await importLibrary(here.saves, file);
    const back = exported(here);
    here.calls.saveProgress(
      progress(1, 0, ['another way'], { documents: [campaignOf('road', [2]), ledger('move')] }),
    );
    there.calls.saveProgress(
      progress(1, 1, ['further'], { documents: [campaignOf('road', [1, 2]), ledger('end', 'move')] }),
    );

    for (const [{ saves }, path] of [
      [here, file],
      [there, file],
      [there, back],
    ] as const) {
      const before = saves.read(readContents);
      expect(await importLibrary(saves, path)).toEqual({ added: NOTHING, present: 4, doubled: 0 });
      expect(saves.read(readContents)).toEqual(before);
    }
  });

  test('leaves an event whose layouts were handed in after the export', async () => {
    const event = (...layouts: (string | null)[]) => ({
      kind: 'rocket-strike-event',
      key: 'field',
      version: 2,
      body: { title: 'Red v Blue', book: { layouts } },
    });
    const here = openSaves();
    here.calls.writeDocument(event('A1-D1', null));
    const file = exported(here);
    here.calls.writeDocument(event('A1-D1', 'H2-H5'));
    expect(await importLibrary(here.saves, file)).toEqual({ added: NOTHING, present: 1, doubled: 0 });
  });

  test('keeps both versions of a design that was changed after the export, once', async () => {
    const design = (house: string) => ({ kind: 'design', key: 'mine', version: 1, body: { house } });
    const here = openSaves();
    here.calls.writeDocument(design('archers.range 6'));
    const file = exported(here);
    here.calls.writeDocument(design(''));
    expect(await importLibrary(here.saves, file)).toEqual({
      added: { ...NOTHING, designs: 1 },
      present: 0,
      doubled: 1,
    });
    expect(await importLibrary(here.saves, file)).toEqual({ added: NOTHING, present: 1, doubled: 0 });
  });

  test('keeps both versions of what went different ways, each campaign with its own battle', async () => {
    const [there, here] = [playedLibrary(), openSaves()];
    await importLibrary(here.saves, exported(there));
    const { extras } = await here.calls.loadGame(1);
    here.calls.saveProgress(progress(1, 1, ['left'], { extras, documents: [ledger('end', 'left')] }));
    there.calls.saveProgress(progress(1, 1, ['right'], { extras, documents: [ledger('end', 'right')] }));

    const file = exported(there);
    expect(await importLibrary(here.saves, file)).toMatchObject({ present: 1, doubled: 3 });
    expect(await importLibrary(here.saves, file)).toMatchObject({ added: NOTHING });
    const [copy, own] = await here.calls.listDocuments('campaign');
    expect([copy, own]).toEqual([campaignOf(copy.key, [3]), campaignOf('road', [1])]);
    expect(here.calls.loadGame(1)).toMatchObject({ gestures: gestures('a', 'left'), extras });
    expect(here.calls.loadGame(3)).toMatchObject({
      gestures: gestures('a', 'right'),
      extras: { campaign: { key: copy.key } },
    });
    expect(here.calls.listDocuments('steam-diesel-ledger')).toHaveLength(2);
  });

  test.each([1, 31])('brings back what was deleted %i days ago, and counts no result twice', async (days) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const [there, here] = [playedLibrary(), openSaves()];
    const file = exported(there);
    await importLibrary(here.saves, file);
    for (const store of [there, here]) {
      store.calls.deleteGame(1);
      store.calls.deleteDocument('campaign', 'road');
      vi.setSystemTime(Date.now() + days * DAY_MS);
      await store.saves.prepare();
      expect(await importLibrary(store.saves, file)).toMatchObject({ added: { games: 1, campaigns: 1 } });
      expect(await titlesIn(store)).toEqual(['branch', 'battle']);
      expect(store.calls.listDocuments('result')).toHaveLength(2);
    }
  });

  test('that meets a full disk adds nothing', async () => {
    const [there, here] = [playedLibrary(), openSaves()];
    there.calls.writeDocument(ledger('x'.repeat(100_000)));
    here.saves.write((database) => database.pragma('max_page_count = 1'));
    await expect(importLibrary(here.saves, exported(there))).rejects.toThrow('full');
    expect(await titlesIn(here)).toEqual([]);
  });

  test('refuses a bad file with its cause, and changes nothing', async () => {
    const path = exported(playedLibrary());
    const whole = readFileSync(path);
    const edited = (from: string, to: string) => gzipSync(gunzipSync(whole).toString().replace(from, to));
    const megabyte = gzipSync(Buffer.alloc(2 ** 20));
    const here = openSaves();
    for (const [refusal, bytes] of [
      ['foreign', ''],
      ['foreign', 'Game: battlefield'],
      ['foreign', gzipSync('Dear diary')],
      ['foreign', gzipSync('{"version": 1}')],
      ['damaged', whole.subarray(0, -9)],
      ['damaged', whole.with(100, whole[100] ^ 1)],
      ['damaged', edited('"cursor":1', '"cursor":2')],
      ['damaged', edited('"id":2', '"id":1')],
      ['damaged', edited('"end"', '['.repeat(100) + ']'.repeat(100))],
      ['newer', edited('"version":2', '"version":3')],
      ['too-large', Buffer.concat(Array(257).fill(megabyte))],
    ] as const) {
      writeFileSync(path, bytes);
      expect(await importLibrary(here.saves, path)).toBe(refusal);
    }
    truncateSync(path, LARGEST_LIBRARY_BYTES + 1);
    expect(await importLibrary(here.saves, path)).toBe('too-large');
    expect(await importLibrary(here.saves, here.folder)).toBe('foreign');
    expect(here.saves.examine()).toBe('missing');
  });
});

test('an export leaves out a damaged game, and says so', () => {
  const { saves, folder } = playedLibrary();
  saves.write((database) => database.exec('DELETE FROM setups WHERE game_id = 2'));
  expect(exportLibrary(saves, join(folder, 'all.ffl'))).toEqual({
    written: { games: 1, campaigns: 1, designs: 0, books: 1 },
    damaged: 1,
  });
});
