import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { COLONY, SKIRMISH } from '../core/records.ts';
import { expect, test, type App } from './app.ts';
import { call } from './harness/bridge.ts';
import { hold, pressAfresh } from './harness/slips.ts';
import { importRecord, position, settled } from './table.ts';

const titles = async (app: App) =>
  (await call(app.page, 'listGames', { offset: 0, limit: 50 })).games.map(({ title }) => title);
const copy = (app: App, text: string) =>
  app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);

test('only a record is pasted, once, and the import says what it did @library', async ({ app }) => {
  const { page } = app;
  const error = page.getByTestId('import-error');
  await importRecord(app, `Board\n${SKIRMISH}`);

  await copy(app, 'See you at 18:30');
  await pressAfresh(page, 'ControlOrMeta+v');
  await copy(app, `Sise: 13\n${COLONY}`);
  await pressAfresh(page, 'ControlOrMeta+v');
  await expect(error).toContainText('Did you mean “Size: 13”?');
  await page.keyboard.press('Escape');

  await copy(app, `Hi,\nhere are both\n\`\`\`\nOne\n${COLONY}\nTwo\n${SKIRMISH}\`\`\`\nAnna`);
  await page.keyboard.down('ControlOrMeta');
  await hold(page, 'v', () => expect(page.getByTestId('toast')).toHaveCount(2));
  await page.keyboard.up('ControlOrMeta');
  await expect(page.getByTestId('toast')).toContainText([
    'Imported 2 games',
    /Skipped 2 lines above the headers.*Skipped 1 line after the moves, from line 27: “Anna”/,
  ]);
  await settled(page);
  expect(await position(page)).toBe(3);

  await copy(app, 'See you at 18:30');
  await pressAfresh(page, 'ControlOrMeta+v');
  expect(await titles(app)).toEqual(['One', 'Two', 'Board']);
  await expect(error).toHaveCount(0);

  await app.offerFile(gzipSync('{}'), 'Four Fronts.ffl');
  await app.menu('import');
  await expect(error).toContainText('“Import everything”, in Settings');
});

test('a file named at the start opens, and those of a second launch open in the running window', async ({
  app,
}) => {
  const [record, design, missing] = ['Моя партия.ffr', 'Поле боя.ffw', 'gone.ffr'].map((name) =>
    join(app.dataDir, name),
  );
  writeFileSync(record, `Title: Named at the start\n${SKIRMISH}`);
  writeFileSync(design, JSON.stringify({ game: 'battlefield', name: 'Long bows', house: 'archers.range 6' }));
  await app.quit();
  app.command.push(record);
  await app.start();
  await expect(app.page.getByRole('heading', { name: 'Named at the start' })).toBeVisible();

  app.command.pop();
  expect(await app.runToExit(missing, design)).toBe(0);
  await expect(app.page.getByTestId('import-error')).toHaveText('gone.ffr: It is no longer there.');
  await expect(app.page.getByText('“Long bows” is now in your workshop.')).toBeVisible();
});
