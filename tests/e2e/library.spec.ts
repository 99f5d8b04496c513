import type { Locator } from '@playwright/test';
import { copyFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, type App } from './app.ts';
import { battle, fillLibrary, savedGame } from './harness/library.ts';
import { expectScreen } from './looks.ts';
import { settled } from './table.ts';

const SAMPLES = join(import.meta.dirname, '../main/samples/format-1');

test.use({ autoStart: false });

async function remove(card: Locator) {
  await card.getByRole('button', { name: 'Options for' }).first().click();
  await card.page().getByRole('menuitem', { name: 'Delete' }).click();
  await expect(card).toHaveCount(0);
}

async function startWith(app: App, sample: string) {
  copyFileSync(join(SAMPLES, sample), join(app.dataDir, 'saves.db'));
  await app.start();
  await app.menu('library');
}

test('whatever is deleted waits in Recently deleted, and an undo shows on any screen @library', async ({
  app,
}) => {
  await startWith(app, 'referee-events.db');
  let { page } = app;
  await remove(page.getByTestId('volume').filter({ hasText: 'Red v Blue' }));
  await app.menu('home');
  await page.getByTestId('campaign-leviathan').click();
  await page.getByTestId('begin-campaign').click();
  await page.getByTestId('briefing').waitFor();

  await app.menu('library');
  await page.getByRole('textbox', { name: 'Search' }).fill('winter');
  await expect(page.getByTestId('saved-campaign')).toHaveCount(1);
  await expect(page.getByTestId('volume')).toHaveCount(0);
  await expect(page.getByText('fits this search')).toHaveCount(0);
  await remove(page.getByTestId('saved-campaign'));
  await expect(page.getByText('fits this search')).toBeVisible();
  await app.menu('home');
  await page.getByTestId('next-step').waitFor();
  await page.getByTestId('toast').filter({ hasText: 'Winter' }).getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByTestId('next-step')).toHaveCount(0);
  await expect(page.getByTestId('continue')).toBeVisible();
  await app.menu('library');
  await remove(page.getByTestId('saved-campaign'));

  await app.quit();
  await fillLibrary(app.dataDir, [battle('Ford')], 'UPDATE games SET played_at = 1780747200000');
  await app.start();
  ({ page } = app);
  await app.menu('library');
  await remove(savedGame(page, 'Ford'));
  await page.getByRole('button', { name: 'Recently deleted' }).click();
  const rows = page.getByTestId('deleted');
  await expect(rows).toContainText(['Ford', 'The Long Winter', 'Red v Blue']);
  await expectScreen(app, 'shell/deleted');
  await rows.first().getByRole('button').focus();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Restore “The Long Winter”' })).toBeFocused();
  for (const title of ['Red v Blue', 'The Long Winter']) {
    await page.getByRole('button', { name: `Restore “${title}”` }).click();
  }
  await expect(page.getByText('Nothing has been deleted')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByTestId(/^(saved-game|saved-campaign|volume)$/)).toHaveCount(4);
});

test('everything is exported as one file, and comes back by import after a restore @library', async ({
  app,
}) => {
  await fillLibrary(app.dataDir, [battle('Ford')]);
  await startWith(app, 'battlefield-campaigns.db');
  const { page } = app;
  const report = page.getByTestId('report');
  await app.menu('settings');
  const save = await app.captureSave();
  await page.getByRole('button', { name: 'Export everything' }).click();
  await expect(report).toHaveText('Exported: 11 games and 2 campaigns.');
  expect(await save.name()).toMatch(/^Four Fronts \d{4}-\d\d-\d\d\.ffl$/);

  await expect(page.getByTestId('backup')).toContainText(['11 games · before an update', '1 game']);
  await page.getByTestId('restore-backup').last().click();
  await Promise.all([page.waitForEvent('load'), page.getByTestId('confirm').click()]);
  await expect(report).toContainText(/: 1 game\.\s+What it held \(11 games and 2 campaigns\)/);

  await app.electron.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async (...values: unknown[]) => {
      const { defaultPath } = values.at(-1) as { defaultPath: string };
      return { canceled: false, filePaths: [`${defaultPath}/saved`] };
    };
  });
  const importAll = page.getByRole('button', { name: 'Import everything' });
  await importAll.click();
  await expect(report.first(), `it opens in ${dirname(save.path)}`).toHaveText(
    'Added: 11 games and 2 campaigns.',
  );
  await expect(page.getByTestId('backup').first()).toContainText('before an import');
  await importAll.click();
  await expect(report.first()).toHaveText('Added: nothing. Here already: 13.');
  await app.offerFile(Buffer.from('Game: battlefield\n'));
  await importAll.click();
  await expect(report.first()).toContainText('not made by “Export everything”');

  await app.menu('library');
  await savedGame(page, 'Anna v Boris').getByTestId('branch').getByRole('button').first().click();
  await settled(page);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('What if');
});
