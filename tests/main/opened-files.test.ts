import { resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { filesNamedIn } from '#main/opened-files.ts';

vi.mock('electron', () => ({}));

test.each([
  [['four-fronts', 'Моя партия.ffr', '--lang=ru', 'b.ffw'], null, ['Моя партия.ffr', 'b.ffw']],
  [['four-fronts', '--no-sandbox'], null, []],
  [['electron', '-r', 'hook.cjs', '/app', '--no-sandbox', '../a.ffr'], '/app', ['../a.ffr']],
  [['electron', '.'], process.cwd(), []],
  [['electron', 'elsewhere'], '/app', []],
])('%j names its files', (values, appPath, files) => {
  expect(filesNamedIn(values, appPath)).toEqual(files.map((file) => resolve(file)));
});
