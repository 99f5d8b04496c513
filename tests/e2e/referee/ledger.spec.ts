import type { Page } from '@playwright/test';
import { expect, test } from '../app.ts';
import { clippedText } from '../harness/clipping.ts';
import { pressAfresh, pressTwice } from '../harness/slips.ts';
import { expectScreen } from '../looks.ts';

/** Fuel and water of the first player, then of the second. */
const expectStocks = (page: Page, ...stocks: number[]) =>
  expect(page.getByTestId(/^(fuel|water)-\d$/)).toHaveText(stocks.map(String));

test(
  'the ledger prices moves, pays income, undoes and survives a crash',
  { tag: '@referee' },
  async ({ app }) => {
    let { page } = app;
    const press = (name: string | RegExp) => page.getByRole('button', { name }).click();
    await page.getByTestId('open-desk').click();
    await press('New ledger');
    await page.getByLabel('First player').fill('Ann');
    await page.getByLabel('Second player').fill('<i>Boris</i>');
    await page.getByRole('radio', { name: '36×128' }).click();
    await expectScreen(app, 'referee/ledger-set-up');
    await press('Open the ledger');
    await expectStocks(page, 4, 4, 16, 16);

    await page.getByRole('radio', { name: 'diesel light tank' }).click();
    await page.keyboard.press('2');
    await expect(page.getByTestId('price')).toHaveText('Costs 4 fuel, leaves 0.');
    await page.keyboard.press('p');
    await expect(page.getByTestId('price')).toHaveText('Needs 8 fuel, you have 4.');
    await page.keyboard.press('m');
    await press('Mine (base 1): Ann');
    await expect(page.getByTestId('toast')).toHaveText('This site is already yours.');
    await page.getByTestId('toast').getByRole('button').click();
    await expectStocks(page, 4, 4, 16, 16);
    await page.keyboard.press('p');
    await press('Pay for the move');
    await press('Well (near base 1): Neutral');
    await press('End turn');
    await expect(page.getByTestId('ledger-turn')).toHaveText('Turn 1: <i>Boris</i> to move');
    await expectStocks(page, 0, 4, 20, 20);

    await page.getByRole('radio', { name: 'steam heavy tank' }).click();
    for (const key of ['3', 'p', 'm', 'e']) await page.keyboard.press(key);
    await expectStocks(page, 4, 12, 20, 8);
    await expect(page.getByRole('switch')).not.toBeChecked();
    await expectScreen(app, 'referee/ledger');
    await page.keyboard.press('Control+z');
    await expectStocks(page, 0, 4, 20, 8);

    await app.kill();
    await app.start();
    ({ page } = app);
    await page.getByTestId('open-desk').click();
    await press(/^Options/);
    await page.getByRole('menuitem', { name: 'Rename' }).click();
    await page.getByRole('textbox').fill('Friday');
    await page.keyboard.press('Enter');
    await press('Options for “Friday”');
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await expect(page.getByTestId('volume')).toHaveCount(0);
    await press('Undo');
    await expect(page.getByTestId('volume')).toHaveCount(1);
    await app.menu('library');
    await page.getByRole('textbox', { name: 'Search' }).fill('monday');
    await expect(page.getByTestId('volume')).toHaveCount(0);
    await page.getByRole('textbox', { name: 'Search' }).fill('FRI');
    await press(/^Steam and Diesel Friday/i);
    await expectStocks(page, 0, 4, 20, 8);
    await press('Redo');
    await expectStocks(page, 4, 12, 20, 8);

    const save = await app.captureSave();
    await press('Save this game for a phone');
    await expect.poll(save.text).toMatch(/<\/html>\n$/);
    expect(await save.name()).toBe('Friday.html');
    expect(await save.text()).toContain('"names":["Ann","\\u003ci>Boris\\u003c/i>"]');
  },
);

test('in the ledger one gesture does one thing, and Enter pays', { tag: '@referee' }, async ({ app }) => {
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name });
  const [turn, passenger] = [page.getByTestId('ledger-turn'), page.getByRole('switch')];
  await page.getByTestId('open-desk').click();
  await button('New ledger').click();
  await page.getByLabel('First player').fill('Ann');
  await page.getByLabel('Second player').fill('Борис Константинович Александров-Мирский');
  await page.getByRole('radio', { name: '36×128' }).click();
  await button('Open the ledger').click();

  await button('Pay for the move').dblclick();
  await expectStocks(page, 3, 4, 16, 16);
  await page.getByRole('radio', { name: 'steam heavy tank' }).click();
  for (const key of ['3', 'p']) await page.keyboard.press(key);
  await button('End turn').dblclick();
  await expect(turn).toContainText('Turn 1: Борис');
  await expect(passenger).not.toBeChecked();
  await expect(page.getByTestId('price')).toHaveText('Costs 1 fuel, leaves 19.');
  await pressTwice(page, 'Enter');
  await expectStocks(page, 3, 4, 19, 20);
  await button('Mine (centre)').click();
  await expect(button('Mine (centre): Борис')).toBeVisible();
  expect(await clippedText(page)).toEqual([]);

  await passenger.focus();
  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await expectStocks(page, 3, 4, 17, 20);

  await button('End turn').focus();
  await pressAfresh(page, 'Enter');
  await expect(turn).toContainText('Turn 2: Ann');
  await pressAfresh(page, 'Enter');
  await expectStocks(page, 6, 8, 17, 20);
  await pressTwice(page, 'm');
  await pressTwice(page, 'e');
  await expectStocks(page, 5, 8, 25, 24);
  await page.keyboard.press('p');
  await page.keyboard.press('Control+z');
  await expect(turn).toContainText('Turn 2: Ann');
  await expect(passenger).not.toBeChecked();
});
