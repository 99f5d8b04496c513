import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatRecord, parseRecord } from '#worker/records/record.ts';
import { historyOf, statusOf } from '#renderer/play/saves.ts';
import { openSample, SAMPLES, titlesIn } from './fixtures.ts';

async function migratedSample() {
  const store = openSample('saves.db');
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
  const saved = await (await migratedSample()).calls.loadGame(id);
  const { match } = historyOf(saved);
  expect(statusOf(match)).toEqual(saved.status);
  const record = parseRecord(readFileSync(join(SAMPLES, `${game}.ffr`), 'utf8'), 0);
  expect(formatRecord(record)).toBe(formatRecord({ match, title: saved.title }));
});

test('the first format keeps its search, branches, redo, notes and documents', async () => {
  const store = await migratedSample();
  expect(await titlesIn(store, { search: 'ОБРАЗЕЦ' })).toHaveLength(4);
  expect(store.calls.loadGame(5)).toMatchObject({
    parentId: 1,
    cursor: 1,
    extras: { sample: [1] },
    gestures: [{ note: { sample: true } }, {}],
  });
  expect(store.calls.readDocument('sample', 'один')).toMatchObject({ version: 1, body: { gold: 5 } });
});
