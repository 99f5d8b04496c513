import type { Page } from '@playwright/test';
import { expect, test, type App } from '../app.ts';
import { call } from '../harness/bridge.ts';
import { expectScreen } from '../looks.ts';
import { chooseFromGameMenu, exportedRecord, position, settled } from '../table.ts';
import { followTutorial } from '../tutorial.ts';
import { click } from './field.ts';

const FIRST_SILVER = 50;
const FIRST_REWARD = 60;

const openTab = (page: Page, name: string) => page.getByRole('radio', { name }).click();

async function beginCampaign(page: Page) {
  await page.getByTestId('campaign-battlefield').click();
  await page.getByRole('radio', { name: 'Normal' }).click();
  await page.getByTestId('begin-campaign').click();
}

async function march(page: Page) {
  await page.getByTestId('to-battle').click();
  await settled(page);
}

async function resume(app: App) {
  await app.start();
  await app.menu('library');
  await app.page.getByTestId('saved-campaign').getByRole('button').first().click();
}

/** Writes a foolish enemy's moves into the save, so that the clubmen, picked, are one click from an empty camp. */
async function comeToTheCamp(page: Page) {
  await march(page);
  const halves = [
    'place 1 30; place 2 33; place 3 20; end',
    'place 1 09; place 2 69; place 3 08; end',
    'move 33 34; move 34 35; move 35 36; end',
    'end',
  ];
  const gestures = halves.map((half, index) => ({ seat: index % 2, actions: half.split('; ') }));
  const { id, seats, extras } = await call(page, 'loadGame', Number(page.url().split('/').at(-1)));
  const status = { turn: 2, outcome: null };
  await call(page, 'saveProgress', {
    id,
    seats,
    extras,
    status,
    from: 0,
    gestures,
    cursor: gestures.length,
    documents: [],
  });
  await page.reload();
  await settled(page);
  await click(page, '36');
}

test.describe('the Battlefield campaign', { tag: '@campaign' }, () => {
  test('the tutorial leads to a fallen camp', async ({ app }) => {
    const { page } = app;
    const steps = await followTutorial(page, 'battlefield', async (step) => {
      if (step === 8) await expectScreen(app, 'battlefield/tutorial');
    });
    expect(steps).toBe(16);
    await expect(page.getByTestId('tutorial-over')).not.toContainText('play on');
    await expect(page.getByTestId('result')).toHaveText('Side A took the enemy camp.');
  });

  test('loot is carried into the next battle, and an earlier battle can be fought again', async ({ app }) => {
    const { page } = app;
    await beginCampaign(page);
    await march(page);
    await page.getByRole('button', { name: 'Turn back' }).click();
    await expect(page.getByTestId('odds')).toContainText(`${FIRST_SILVER} silver is unspent`);
    await comeToTheCamp(page);
    await expect(page.getByRole('button', { name: 'Turn back' })).toHaveCount(0);
    await click(page, '39');
    await page.getByTestId('result').waitFor();
    await expectScreen(app, 'campaign/result');
    await page.getByTestId('onward').click();

    await expect(page.getByTestId('to-battle')).toBeDisabled();
    for (const [name, count] of [
      ['Clubmen', '10'],
      ['Slingers', '10'],
    ]) {
      await page.getByRole('spinbutton', { name: `On the carts: ${name}` }).fill(count);
      await page.keyboard.press('Tab');
    }
    await expectScreen(app, 'battlefield/loading');
    await page.getByTestId('drive-off').click();
    await expectScreen(app, 'battlefield/camp');
    await page.getByTestId('ransom').click();
    await page.getByRole('button', { name: 'Fill squad 2' }).click();
    await page.getByTestId('raise-slingers').click();
    await page.getByRole('button', { name: 'Recruit 5 for squad 4' }).click();
    const ransom = Math.ceil((77 * 3) / 2);
    await expect(page.getByTestId('silver')).toHaveText(String(FIRST_SILVER + FIRST_REWARD + ransom - 16));

    await openTab(page, 'Map');
    await page.getByTestId('mission-night-raid').click();
    await march(page);
    await expectScreen(app, 'battlefield/mission');
    expect(await exportedRecord(app)).toContain('Army-B: spearmen 16, clubmen 30, archers 10, slingers 6');

    await page.getByRole('button', { name: 'Campaign', exact: true }).click();
    await openTab(page, 'Battles');
    await expectScreen(app, 'campaign/battles');
    await page.getByRole('button', { name: 'Go back to its start' }).first().click();
    await expect(page.getByTestId('mission-toll-bridge')).toHaveAttribute('data-standing', 'open');
    await openTab(page, 'Camp');
    await expect(page.getByTestId('silver')).toHaveText(String(FIRST_SILVER));
    await app.menu('library');
    await expect(page.getByTestId('saved-campaign')).toHaveCount(2);
  });

  test(
    'a squad’s name goes from camp to its card and into the aftermath',
    { tag: '@people' },
    async ({ app }) => {
      const { page } = app;
      const name = "O'Neil's {own}";
      const field = (number: number) => page.getByRole('textbox', { name: `Name of squad ${number}` });
      await beginCampaign(page);
      await expect(page.getByTestId('enemy').filter({ hasText: 'Gavrila' })).toContainText('Presses forward');
      await openTab(page, 'Camp');
      for (const number of [1, 2]) {
        await field(number).fill(name);
        await page.keyboard.press('Enter');
      }
      await expect(page.getByTestId('toast')).toContainText(`already called “${name}”`);
      await expect(field(2)).toHaveValue('The Threshers');

      await march(page);
      await click(page, '30');
      await page.getByTestId('cell-31').hover();
      await page.getByTestId('cell-30').hover();
      await expect(page.getByTestId('squad-card')).toContainText(name);
      await chooseFromGameMenu(page, 'Resign');
      await page.getByTestId('confirm').click();
      await expect(page.getByTestId('aftermath')).toContainText('two sheep');
      await expect(page.getByTestId('dispatch')).toHaveText(`Captured ${name}`, { useInnerText: true });
      await page.getByTestId('onward').click();
      await expect(field(1)).toHaveValue('The Threshers');
      await expect(page.getByTestId('service').first()).toContainText('Joined for “The toll bridge”');
    },
  );

  test('a restart returns to the same point, between battles and in one', async ({ app }) => {
    await beginCampaign(app.page);
    await openTab(app.page, 'Camp');
    await app.page.getByTestId('buy-cart').click();
    await expect(app.page.getByTestId('cart-load')).toHaveText('0 of 30 loaded');
    await app.quit();
    await resume(app);
    await openTab(app.page, 'Camp');
    await expect(app.page.getByTestId('cart-load')).toHaveText('0 of 30 loaded');

    await march(app.page);
    await click(app.page, '30 33');
    await app.kill();
    await resume(app);
    await settled(app.page);
    expect(await position(app.page)).toBe(2);
    await expect(app.page.getByTestId('objective')).toContainText('Take the camp');
  });

  test('a kill at the moment of victory neither loses nor doubles the reward', async ({ app }) => {
    await beginCampaign(app.page);
    await comeToTheCamp(app.page);
    await app.page.getByTestId('cell-39').click();
    await app.kill();

    // The kill races the commit: the last march and its reward are either both there or both to come.
    await resume(app);
    const { page } = app;
    await page.getByTestId('table').or(page.getByTestId('campaign')).waitFor();
    if (await page.getByTestId('table').isVisible()) {
      await settled(page);
      await click(page, '36 39');
      await page.getByTestId('onward').click();
    }
    await expect(page.getByTestId('silver')).toHaveText(String(FIRST_SILVER + FIRST_REWARD));

    await openTab(page, 'Battles');
    await page.getByTestId('battle').getByRole('button').first().click();
    await page.getByTestId('onward').first().click();
    await expect(page.getByTestId('silver')).toHaveText(String(FIRST_SILVER + FIRST_REWARD));
  });
});
