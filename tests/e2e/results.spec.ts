import type { Page } from '@playwright/test';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { SKIRMISH } from '../core/records.ts';
import { expect, test, type App } from './app.ts';
import { click, endTurn } from './battlefield/field.ts';
import { call } from './harness/bridge.ts';
import { expectScreen } from './looks.ts';
import { changeSeat, chooseFromGameMenu, chooseSeat, importRecord, settled } from './table.ts';

const openTab = (page: Page, name: string) => page.getByRole('radio', { name }).click();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const starsOf = (page: Page) => page.getByTestId('goals').getByTestId('stars');

async function goTo(page: Page, address: string) {
  await page.evaluate((hash) => history.replaceState(null, '', hash), `#/${address}`);
  await page.reload();
}

async function resign(page: Page) {
  await chooseFromGameMenu(page, 'Resign');
  await page.getByTestId('confirm').click();
  await page.getByTestId('result').waitFor();
}

async function startOn(app: App, sample: string) {
  copyFileSync(join(import.meta.dirname, '../main/samples/format-1', sample), join(app.dataDir, 'saves.db'));
  await app.start();
  return app.page;
}

test('a lost campaign battle costs what it said, and camp forgives a slip @truth', async ({ app }) => {
  const { page } = app;
  await page.getByTestId('campaign-battlefield').click();
  await page.getByRole('radio', { name: 'Normal' }).click();
  await page.getByTestId('begin-campaign').click();

  await openTab(page, 'Camp');
  const squads = page.getByTestId('warband-squad');
  await squads.first().getByRole('button').last().dblclick();
  await expect(squads).toHaveCount(2);
  await expect(page.getByTestId('fresh-start')).toHaveCount(0);
  await openTab(page, 'Map');
  await page.getByTestId('mission-citadel').click();
  await openTab(page, 'Camp');
  await expect(page.getByTestId('levy-note')).toContainText('worth 250');
  await button(page, 'Undo').click();
  await expect(squads).toHaveCount(3);

  await page.getByTestId('to-battle').click();
  await settled(page);
  await click(page, '30');
  await chooseFromGameMenu(page, 'Resign');
  await expect(page.getByRole('dialog')).toContainText(
    /16 of your men will be captured.*pays 64 silver, so you will have 114/,
  );
  await page.getByTestId('confirm').click();
  await expect(page.getByTestId('prisoners')).toContainText(/Your men, taken prisoner\s*16/);
  await expect(page.getByTestId('captured')).toHaveCount(0);
  await expect(page.getByTestId('silver-after')).toHaveText('114');
  await expectScreen(app, 'campaign/defeat');

  await page.getByTestId('onward').click();
  await page.getByTestId('to-battle').click();
  await settled(page);
  await resign(page);
  await expect(page.getByTestId('pay')).toContainText('You had 114, and no levy is due.');

  await page.getByTestId('onward').click();
  await openTab(page, 'Camp');
  const disband = () => squads.last().getByRole('button').last().click();
  await disband();
  await disband();
  await page.getByTestId('fresh-start').click();
  await expect(squads).toHaveCount(3);
  await disband();
  await disband();
  await page.getByTestId('to-battle').click();
  await settled(page);
  await click(page, '30');
  await endTurn(page);
  await click(page, '30');
  await page.getByTestId('withdraw').click();
  await expect(page.getByRole('dialog')).toContainText(/without a victory.*16 men come home/);
  await button(page, 'Cancel').click();
  await expect(page.getByTestId('table')).toHaveAttribute('data-can-act', 'true');
});

test('an End turn that loses a campaign battle asks once, with its cause and its cost @truth', async ({
  app,
}) => {
  const { page } = app;
  await page.getByTestId('campaign-battlefield').click();
  await page.getByTestId('begin-campaign').click();
  await page.getByTestId('to-battle').click();
  await settled(page);
  await click(page, '30');
  await endTurn(page, { warned: true });
  await click(page, '30');
  await page.getByTestId('withdraw').click();
  await settled(page);
  await page.getByTestId('end-turn').click();
  await expect(page.getByRole('dialog')).toContainText(/no squad on the field.*without a victory/);
  await page.getByTestId('confirm').click();
  await expect(page.getByTestId('result')).toBeVisible();
});

test('the record of play counts own games only, and suggests another level @coach @truth', async ({
  app,
}) => {
  const { page } = app;
  async function startAgainst(level: string) {
    await app.menu('home');
    await page.getByTestId('set-up-battlefield').click();
    await chooseSeat(page, 1, 'Computer', level);
    await page.getByTestId('start').click();
    await settled(page);
  }

  await importRecord(app, SKIRMISH);
  await changeSeat(page, 1, 'Computer', 'Hard');
  await resign(page);

  await startAgainst('Easy');
  await click(page, '30');
  await page.getByTestId('end-turn').click();
  await page.getByTestId('confirm').click();
  await expect(page.getByTestId('withdraw')).toContainText('Withdraw');
  await settled(page);
  await changeSeat(page, 1, 'Computer', 'Hard');
  await resign(page);

  for (let game = 0; game < 3; game++) {
    await startAgainst('Hard');
    await resign(page);
  }
  await expect(page.getByTestId('advice')).toContainText('“Novice”');
  await page.getByRole('dialog').getByRole('button', { name: 'Home' }).click();
  await button(page, 'Record of play').click();
  await expect(page.getByTestId('record-battlefield').getByRole('row', { name: 'Hard' })).toHaveText(
    'Hard003',
  );
  await expectScreen(app, 'shell/record');
});

test.describe('in a library of format 1', () => {
  test.use({ autoStart: false });

  test('a battle leads back to the campaign that opened it, and never to a failure @campaign', async ({
    app,
  }) => {
    const [original, copy] = ['c1741fba-5e05-422e-a77f-247bc0a9e4a6', '0e1990ad-e9eb-4ab0-8d19-332a5f073565'];
    const page = await startOn(app, 'battlefield-campaigns.db');
    const battles = page.getByTestId('battle');
    for (const key of [copy, original]) {
      await goTo(page, `campaign/${key}`);
      await openTab(page, 'Battles');
      await battles.nth(1).getByTestId('open-battle').click();
      await page.getByTestId('onward').first().click();
      await expect(page).toHaveURL(new RegExp(`campaign/${key}$`));
    }

    // The toll bridge was won by destroying the army, with the camp untaken.
    await goTo(page, `play/3/${copy}`);
    await expect(page.getByTestId('goals')).toContainText(
      /Won in another way\.\s*In place of: Take the camp/,
    );
    await expect(starsOf(page)).toHaveCount(3);

    // The copy now lists a game that is gone, one that is damaged, and one that is no battle of its own.
    const { gestures, seats, extras, status } = await call(page, 'loadGame', 4);
    const damage = { from: gestures.length, gestures: [{ seat: 0, actions: ['fly 33'] }], documents: [] };
    await call(page, 'saveProgress', { id: 4, seats, extras, status, cursor: 0, ...damage });
    const document = (await call(page, 'readDocument', 'campaign', copy))!;
    const body = JSON.parse(JSON.stringify(document.body));
    body.battles[0].gameId = 999;
    body.battles.push({ ...body.battles[1], gameId: 10, stars: null });
    await call(page, 'writeDocument', { ...document, body });
    await goTo(page, `campaign/${copy}`);
    await expect(page.getByTestId('to-battle')).toBeEnabled();
    await openTab(page, 'Battles');
    await expect(page.getByTestId('game-gone')).toHaveCount(3);

    // A battle that ended while its campaign was deleted is settled on the way in.
    body.battles = [{ ...body.battles[2], mission: 'wolf-den', gameId: 12 }];
    await call(page, 'writeDocument', { ...document, body });
    await goTo(page, `campaign/${copy}`);
    await openTab(page, 'Map');
    await expect(page.getByTestId('mission-wolf-den')).toHaveAttribute('data-standing', 'won');
  });

  test('only own results count, and a mission speaks only of itself @truth', async ({ app }) => {
    const page = await startOn(app, 'leviathan-library.db');
    await button(page, 'Record of play').click();
    const record = page.getByTestId('record-leviathan');
    await expect(record.getByRole('row', { name: 'Easy' })).toHaveText('Easy101');
    await expect(record.getByRole('row', { name: 'Novice' })).toHaveText('Novice000');
    expect(await call(page, 'listDocuments', 'result')).toHaveLength(6);

    await goTo(page, 'play/8');
    await expect(starsOf(page).first()).toHaveAttribute('data-stars', '1');
    await expect(page.getByTestId('best-result')).toHaveCount(0);

    await page.getByTestId('onward').click();
    await openTab(page, 'Battles');
    await button(page, 'Go back to its start').nth(1).click();
    await page.getByTestId('mission-broadside').click();
    await page.getByTestId('to-battle').click();
    await expect(page.getByTestId('next-walk')).toContainText('This is the last turn.');
    await chooseFromGameMenu(page, 'Resign');
    await expect(page.getByRole('dialog')).toContainText('The campaign loses nothing');
  });
});
