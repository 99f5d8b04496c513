import type { Page } from '@playwright/test';
import { SKIRMISH } from '../core/records.ts';
import { expect, test, type App } from './app.ts';
import { chooseFromGameMenu, chooseSeat, importRecord, position, settled } from './table.ts';

const ACTIONS_BEFORE = 6;

/** Side B is to move, and is given a whole minute. */
async function startLongThought(app: App) {
  const { page } = app;
  await importRecord(app, `${SKIRMISH}end\n`);
  await chooseFromGameMenu(page, 'Change the players');
  await chooseSeat(page, 1, 'Computer', 'Custom', 'MCTS');
  await page.getByRole('slider').press('End');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByTestId('thinking')).toBeVisible();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
}

/** A worker that is searching is sent a slice every few milliseconds. */
async function expectWorkersIdle(page: Page) {
  const slices = () =>
    page.workers()[0].evaluate(async () => {
      let count = 0;
      addEventListener('message', () => count++);
      await new Promise((resolve) => setTimeout(resolve, 300));
      return count;
    });
  expect(await slices()).toBe(0);
}

test('“Move now” ends the thought with a move @computer', async ({ app }) => {
  await startLongThought(app);
  await app.page.getByRole('button', { name: 'Move now' }).click();
  await expect(app.page.getByTestId('table')).toHaveAttribute('data-can-act', 'true', { timeout: 20_000 });
  expect(await position(app.page)).toBeGreaterThan(ACTIONS_BEFORE);
});

test('undo and leaving cancel the search @computer', async ({ app }) => {
  const { page } = app;
  await startLongThought(app);
  await page.keyboard.press('Control+z');
  await settled(page);
  expect(await position(page)).toBe(ACTIONS_BEFORE - 1);
  await expectWorkersIdle(page);

  await page.keyboard.press('Control+y');
  await expect(page.getByTestId('thinking')).toBeVisible();
  await page.getByRole('button', { name: 'Home' }).click();
  await expect(page.getByTestId('continue')).toBeVisible();
  await expectWorkersIdle(page);
});

for (const [fault, script] of [
  ['dies', 'setTimeout(() => { throw new Error("A worker dies on purpose."); })'],
  ['hangs', 'setTimeout(() => { for (;;); })'],
]) {
  test(`when a worker ${fault}, the script moves instead and the player is told @faults`, async ({ app }) => {
    const { page } = app;
    await startLongThought(app);
    await page.workers()[0].evaluate(script);
    await expect(page.getByTestId('toast')).toContainText('played this turn by its simple script');
    await settled(page);
    expect(await position(page)).toBeGreaterThan(ACTIONS_BEFORE);
    app.errors.splice(0, Infinity, ...app.errors.filter((error) => !error.includes('on purpose')));
  });
}
