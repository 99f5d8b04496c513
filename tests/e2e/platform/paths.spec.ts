import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '../app.ts';
import { call } from '../harness/bridge.ts';
import { quickStart } from '../table.ts';

const ROOT = resolve(import.meta.dirname, '../../..');

test.use({ autoStart: false });
test.skip(process.platform !== 'linux', 'Only Linux reads file names by the locale.');

test('the app runs from a Cyrillic folder under LANG=C @platform', async ({ app }) => {
  const folder = join(app.dataDir, '../Мои игры');
  for (const part of ['package.json', 'out', 'resources/icon.png'])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  app.command[app.command.length - 1] = folder;
  app.wrapIn('exec env LANG=C LC_ALL=C');
  await app.start();
  await quickStart(app.page, 'leviathan');
  expect(await call(app.page, 'loadGame', 1)).toMatchObject({ game: 'leviathan' });
});
