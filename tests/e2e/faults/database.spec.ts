import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../app.ts';
import { battle, fillLibrary, savedGame } from '../harness/library.ts';
import { openSavedGame, playTurn } from '../harness/play.ts';
import { position, quickStart } from '../table.ts';

const PAGE_BYTES = 4096;

test.use({ autoStart: false });

test('a damaged database is moved aside, and its backup brings the games back @faults', async ({ app }) => {
  const game = battle('Ford', 2);
  await fillLibrary(app.dataDir, [game]);
  const path = join(app.dataDir, 'saves.db');
  const damaged = readFileSync(path).fill(0xa5, PAGE_BYTES, 3 * PAGE_BYTES);
  writeFileSync(path, damaged);

  app.messageBoxAnswer = 'Restore the backup';
  await app.start();
  const [aside] = readdirSync(join(app.dataDir, 'damaged')).map((name) => join(app.dataDir, 'damaged', name));
  expect(readFileSync(join(aside, 'saves.db')).equals(damaged)).toBe(true);
  expect(app.messageBoxes).toMatchObject([{ message: 'The file of saved games is damaged.' }]);
  expect(app.messageBoxes[0].detail).toContain(aside);
  expect(app.messageBoxes[0].detail).toContain('holds 1 game.');
  await openSavedGame(app, 'Ford');
  expect(await position(app.page)).toBe(game.cursor);
});

test.describe('in Russian', () => {
  test.use({ settings: { language: 'ru' } });

  test('an empty file with no backup is reported, and the app starts afresh @faults', async ({ app }) => {
    writeFileSync(join(app.dataDir, 'saves.db'), '');
    app.messageBoxAnswer = 'Продолжить';
    await app.start();
    expect(app.messageBoxes).toMatchObject([{ detail: expect.stringContaining('Резервных копий нет.') }]);
    await quickStart(app.page, 'battlefield');
    await expect(app.page).toHaveURL(/play\/1$/);
  });
});

test('a database from a newer version is refused, untouched @faults', async ({ app }) => {
  await fillLibrary(app.dataDir, [battle('Ford')], 'PRAGMA user_version = 999');
  const before = readFileSync(join(app.dataDir, 'saves.db'));
  expect(await app.runToExit()).toBe(0);
  expect(app.messageBoxes).toMatchObject([
    { message: expect.stringContaining('newer version'), buttons: ['Quit'] },
  ]);
  expect(readFileSync(join(app.dataDir, 'saves.db')).equals(before)).toBe(true);
  expect(readdirSync(app.dataDir).filter((name) => name.startsWith('saves'))).toEqual(['saves.db']);
});

test('damaged games hide no others, and say what is wrong @faults', async ({ app }) => {
  await fillLibrary(
    app.dataDir,
    ['Whole', 'Unreadable', 'Illegal'].map((title) => battle(title)),
    `UPDATE games SET status = '{' WHERE id = 2;
     UPDATE gestures SET actions = '["nonsense"]' WHERE game_id = 3 AND position = 1`,
  );
  await app.start();
  await app.menu('library');
  await expect(app.page.getByTestId('saved-game')).toHaveCount(3);
  await expect(savedGame(app.page, 'Damaged game')).toBeVisible();
  await savedGame(app.page, 'Illegal').getByRole('button').first().click();
  await expect(app.page.getByTestId('failure')).toContainText('nonsense');
  await openSavedGame(app, 'Whole');
});

test('a backup is restored from the settings, and the restore can be taken back @faults', async ({ app }) => {
  const game = battle('Ford');
  await fillLibrary(app.dataDir, [game]);
  await app.start();
  await openSavedGame(app, 'Ford');
  const played = await playTurn(app);

  for (const expected of [game.cursor, played]) {
    await app.menu('settings');
    await app.page.getByTestId('restore-backup').first().click();
    await Promise.all([app.page.waitForEvent('load'), app.page.getByTestId('confirm').click()]);
    await expect(app.page.getByTestId('backup').first()).toBeVisible();
    await openSavedGame(app, 'Ford');
    expect(await position(app.page)).toBe(expected);
  }
});
