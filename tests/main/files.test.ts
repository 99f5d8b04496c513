import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { replaceFile } from '#main/files.ts';
import { LastFolder } from '#main/last-folder.ts';
import { scratchFolder } from './fixtures.ts';

vi.mock('node:fs', { spy: true });

function failRename(code: string) {
  vi.mocked(renameSync).mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code });
  });
}

test('a rename that another program blocks is tried again, and any other failure is not', () => {
  const path = join(scratchFolder(), 'file');
  for (const code of ['EPERM', 'EBUSY', 'EACCES']) failRename(code);
  replaceFile(path, 'first');
  failRename('ENOSPC');
  expect(() => replaceFile(path, 'second')).toThrow('ENOSPC');
  expect(readFileSync(path, 'utf8')).toBe('first');
});

test('the last folder lasts through a restart, until it is gone', () => {
  const data = scratchFolder();
  const records = join(data, 'records');
  mkdirSync(records);
  expect(new LastFolder(data).path).toBeNull();
  new LastFolder(data).remember(join(records, 'game.ffr'));
  expect(new LastFolder(data).path).toBe(records);
  rmSync(records, { recursive: true });
  expect(new LastFolder(data).path).toBeNull();
});

test('the last folder is remembered for this run if it cannot be stored', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'data'), 'not a folder');
  const last = new LastFolder(join(folder, 'data'));
  last.remember(join(folder, 'game.ffr'));
  expect(last.path).toBe(folder);
});
