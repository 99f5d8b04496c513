import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { historyOf, statusOf } from '../../src-renderer/play/saves.ts';
import { formatRecord, parseRecord } from '../../src-worker/rules/record.ts';
import { openSaves, scratchFolder, titlesIn } from './fixtures.ts';

// These files are what players already have. If one stops loading, mend the code, never the file.
const SAMPLES = join(import.meta.dirname, 'samples/format-1');

async function openSample() {
  const folder = scratchFolder();
  copyFileSync(join(SAMPLES, 'saves.db'), join(folder, 'saves.db'));
  const store = openSaves(folder);
  expect(store.saves.examine()).toBe('sound');
  await store.saves.prepare();
  return store;
}

test.each([
  ['battlefield', 1],
  ['leviathan', 2],
  ['steam-diesel', 3],
  ['rocket-strike', 4],
])('the first format’s %s game and its record replay alike', async (game, id) => {
  const saved = await (await openSample()).calls.loadGame(id);
  const { match } = historyOf(saved);
  expect(statusOf(match)).toEqual(saved.status);
  const record = parseRecord(readFileSync(join(SAMPLES, `${game}.ffr`), 'utf8'), 0);
  expect(formatRecord(record)).toBe(formatRecord({ match, title: saved.title }));
});

test('the first format keeps its search, branches, redo, notes and documents', async () => {
  const store = await openSample();
  expect(await titlesIn(store, { search: 'ОБРАЗЕЦ' })).toHaveLength(4);
  expect(store.calls.loadGame(5)).toMatchObject({
    parentId: 1,
    cursor: 1,
    extras: { sample: [1] },
    gestures: [{ note: { sample: true } }, {}],
  });
  expect(store.calls.readDocument('sample', 'один')).toMatchObject({ version: 1, body: { gold: 5 } });
});
