import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { readDocument } from '#main/saves/documents.ts';
import { migrate, MIGRATIONS } from '#main/saves/migrations.ts';
import { readBest } from '#renderer/games/leviathan/setup/best-results.ts';

const database = new Database(':memory:');

vi.mock('#renderer/app/bridge.ts', () => ({
  ask: async (_call: string, kind: string, key: string) => readDocument(database, kind, key),
}));

test('a best result that format 1 took from a mission is kept, but not shown', async () => {
  migrate(database, MIGRATIONS.slice(0, 1));
  database.exec(`
    INSERT INTO games VALUES (1, 'leviathan', '', '', NULL, '[]', '{}', 1, 0, 0, 0, NULL,
      '{"campaign":{"key":"a","mission":"long-night"}}');
    INSERT INTO setups VALUES (1, '{"Seed":"77"}');
    INSERT INTO documents VALUES
      (1, 'leviathan-best', 'siege-normal', 1, '{"turns":20,"seed":"77"}'),
      (2, 'leviathan-best', 'siege-hard', 1, '{"turns":21,"seed":"78"}');`);
  migrate(database, MIGRATIONS);
  expect(await readBest('siege-normal')).toBeNull();
  expect(readDocument(database, 'leviathan-best', 'siege-normal')?.body).toMatchObject({ turns: 20 });
  expect(await readBest('siege-hard')).toEqual({ turns: 21, seed: '78' });
});
