import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LARGEST_RECORD_BYTES } from '#worker/records/text.ts';
import { readRecordFile, safeFileName } from '#main/record-files.ts';
import { scratchFolder } from './fixtures.ts';

test.each([
  ['Бой под Орлом', 'Бой под Орлом.ffr'],
  ['battle.FFR', 'battle.ffr'],
  ['../../.bashrc', 'bashrc.ffr'],
  ['a:\nb\\c?', 'a b c.ffr'],
  ['CON', '_CON.ffr'],
  ['...', 'game.ffr'],
  ['я'.repeat(200), `${'я'.repeat(60)}.ffr`],
])('%j is offered as %j', (title, name) => {
  expect(safeFileName(title, 'ffr')).toBe(name);
});

test('a record is read as bytes, and a folder or an oversized file is refused', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'battle.ffr');
  writeFileSync(path, Uint8Array.of(0xff, 0xfe));
  expect(await readRecordFile(path)).toEqual({ name: 'battle.ffr', bytes: Uint8Array.of(0xff, 0xfe) });
  truncateSync(path, LARGEST_RECORD_BYTES + 1);
  await expect(readRecordFile(path)).rejects.toMatchObject({ kind: 'too-large' });
  await expect(readRecordFile(folder)).rejects.toMatchObject({ kind: 'invalid' });
});
