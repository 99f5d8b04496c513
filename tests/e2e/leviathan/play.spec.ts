import type { Page } from '@playwright/test';
import { expect, test, type App } from '../app.ts';
import { call } from '../harness/bridge.ts';
import { expectScreen } from '../looks.ts';
import {
  changeSeat,
  chooseFromGameMenu,
  exportedRecord,
  importRecord,
  playWholeHint,
  quickStart,
  settled,
  showHintSteps,
} from '../table.ts';
import { Colony, recordOf } from './colony.ts';
import { READY_TO_SLAY, SKIRMISH, UNDER_ATTACK, WON_BUT_FOR_THE_LAST_RUN } from './positions.ts';

async function open(app: App, actions: string, headers?: string) {
  await importRecord(app, recordOf(actions, headers));
  return new Colony(app.page);
}

test.describe('Leviathan', { tag: '@leviathan' }, () => {
  test('a game is played by keyboard, undone within the turn only, and resumed after a crash', async ({
    app,
  }) => {
    await quickStart(app.page, 'leviathan');
    for (const key of ['Enter', '1', 'ArrowUp', 'Enter', 'r']) {
      await app.page.keyboard.press(key);
      await settled(app.page);
    }
    let colony = new Colony(app.page);
    await colony.expectStock({ energy: 2, materials: 0, builds: 0 });
    await app.menu('undo');
    await colony.expectStock({ energy: 1 });
    await colony.press('end-turn');
    await expect(app.page.getByTestId('turn')).toHaveText('Turn 2');
    await app.menu('undo');
    await expect(app.page.getByTestId('refusal')).toBeVisible();
    const record = await exportedRecord(app);

    await app.kill();
    await app.start();
    await app.page.getByTestId('continue').click();
    await settled(app.page);
    colony = new Colony(app.page);
    await expect(colony.cell('g6')).toHaveAccessibleName(/^g6, Generator, Armour 1, Runs left 1/);
    expect(await exportedRecord(app)).toBe(record);
  });

  test('five cryo chambers win, but an imported game sets no best result', async ({ app }) => {
    const colony = await open(app, WON_BUT_FOR_THE_LAST_RUN);
    await colony.cell('d4').hover();
    await expect(colony.preview).toContainText('This wins the game!');
    await colony.click('d4');
    await expect(app.page.getByTestId('result')).toContainText('Five cryo chambers ran');
    await expect(app.page.getByRole('dialog')).toContainText('sets no best result');
    await expect(app.page.getByTestId('best-result')).toContainText('No win yet');
  });

  for (const [help, takeHelp] of Object.entries({
    'a turn by the computer': (page: Page) => chooseFromGameMenu(page, 'Let the computer play this turn'),
    'a hint that is played': async (page: Page) => {
      await showHintSteps(page);
      await playWholeHint(page);
    },
  })) {
    test(`${help} marks the game as aided`, async ({ app: { page } }) => {
      const extras = async () => (await call(page, 'loadGame', 1)).extras;
      await quickStart(page, 'leviathan');
      await new Colony(page).click('e5');
      expect(await extras()).toEqual({});
      await takeHelp(page);
      await expect.poll(extras).toMatchObject({ aided: true });
    });
  }

  test('25 hits win', async ({ app }) => {
    const colony = await open(app, '', READY_TO_SLAY);
    await colony.press('run-economy');
    for (let volley = 0; volley < 3; volley++) {
      await colony.click('e2');
      for (const gun of ['d2', 'f2', 'e3']) await colony.click(gun, 'e1');
    }
    await expect(app.page.getByTestId('result')).toContainText('took 25 hits');
  });

  test('ending a turn in certain danger asks first, and then loses', async ({ app }) => {
    const colony = await open(app, 'base e1, end, roll 1');
    await expect(colony.cell('e1')).toHaveAccessibleName(/Lost in the Leviathan’s next turn/);
    await app.page.getByTestId('end-turn').click();
    await expect(app.page.getByText('whatever the dice show')).toBeVisible();
    await colony.press('confirm');
    await expect(app.page.getByTestId('result')).toContainText('reached the base');
  });

  test('the map foretells the walk, the blast and an ambush, and says why not', async ({ app }) => {
    const colony = await open(app, UNDER_ATTACK);
    await expect(app.page.getByTestId('stop-1')).toHaveAttribute('data-cell', 'a9');
    await expect(colony.cell('e5')).toHaveAccessibleName(/In a cub’s blast/);
    await colony.click('f4');
    await colony.build('gun', 'a5');
    await expect(app.page.getByTestId('refusal')).toContainText('Build next to one of your buildings');
    await app.page.keyboard.press('Escape');
    await colony.press('build-gun');
    await colony.cell('f3').hover();
    await expect(colony.preview).toContainText('The hive at f1 will destroy it at once.');
    await expectScreen(app, 'leviathan/board');

    await app.menu('rules');
    await expect(app.page.getByText('Amplifiers decide the game')).toBeVisible();
  });

  test('the set-up takes a seed and allows undo across a roll, which rolls the same', async ({ app }) => {
    const { page } = app;
    await page.getByTestId('set-up-leviathan').click();
    await page.getByRole('radio', { name: 'Casual' }).click();
    await page.getByRole('switch', { name: 'Undo across a roll' }).click();
    await page.getByRole('textbox', { name: 'Seed' }).fill('12345');
    await expect(page.getByTestId('stop-1')).toHaveAttribute('data-cell', 'f1');
    const colony = new Colony(page);
    await colony.press('start');
    await colony.click('d4');
    await colony.press('end-turn');
    const record = await exportedRecord(app);
    expect(record).toContain('Size: 7\nUndo-Rolls: on\nSeed: 12345');
    await app.menu('undo');
    await expect(page.getByTestId('turn')).toHaveText('Turn 1');
    await colony.press('end-turn');
    expect(await exportedRecord(app)).toBe(record);
  });

  test('the computer plays a turn on request, and a whole game to watch', async ({ app }) => {
    const { page } = app;
    await open(app, 'base e5');
    await chooseFromGameMenu(page, 'Let the computer play this turn');
    await expect(page.getByTestId('turn')).toHaveText('Turn 2');
    await settled(page);
    await changeSeat(page, 0, 'Computer', 'Easy');
    await expect(page.getByTestId('result')).toBeVisible({ timeout: 120_000 });
  });

  test.describe('in Russian, in the light theme, with animation', () => {
    test.use({ settings: { language: 'ru', theme: 'light', animation: true } });

    test('a weapon shows its targets, and the die is seen to roll', async ({ app }) => {
      const colony = await open(app, 'run f4, run e4', SKIRMISH);
      await colony.click('g4');
      await colony.cell('h3').hover();
      await expect(colony.preview).toContainText('До цели дойдёт выстрелов: 1 из 3.');
      await expectScreen(app, 'leviathan/aiming');
      await colony.click('h3');
      await app.page.keyboard.press('Escape');
      await colony.press('run-economy');
      const die = app.page.getByTestId('die').first().waitFor({ state: 'attached' });
      await app.page.getByTestId('end-turn').click();
      await die;
    });
  });
});
