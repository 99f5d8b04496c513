import { expect, expectAccessible, expectScreenshot, test, type App } from './app.ts';
import { Colony, recordOf } from './leviathan/colony.ts';
import {
  changeSeat,
  chooseFromGameMenu,
  exportedRecord,
  importRecord,
  quickStart,
  settled,
} from './table.ts';

/** A whole game on the normal map, but for its last action. */
const WON_BUT_FOR_THE_LAST_RUN = `
  base e5, build factory e4, end, roll 2, build generator f5, run f5, run e4, end, roll 7
  build amplifier f4, run f4, run f5, run e4, end, roll 4, build generator f3, run f4
  run f5, run f3, run e4, run e4, end, roll 8, build cryo f2, run f4, run f5, run f3
  run f2, build generator g4, run g4, run e4, end, roll 7, build generator g2, run g2
  run f4, run f5, run f3, run g4, run f2, build amplifier g3, run e4, run f4, run e4, end
  roll 6, roll 4, build generator h3, run f4, run f5, run g3, run f3, run g4, run g2
  run h3, run f2, build generator e2, run e2, run e4, run f4, run e4, end, roll 9, roll 2
  run e2, run f4, run f5, run g3, run f3, run g4, run g2, run h3, run f2, build cryo e6
  run e6, build cryo d5, run d5, build cryo e3, run e3, run e4, build cryo d4`;

/** A cub under a hive's protection, in range of a gun. */
const SKIRMISH = `Colony: base e5, amplifier f4, generator e4 f3, factory f5, gun g4, launcher d5, fort e5
Spawn: nest c1, hive i2, cub h3, metaboliser f1\nWalked: 12\nMaterials: 2`;

/** The Leviathan stands on e1, and three guns within its range share an amplifier. */
const READY_TO_SLAY = `Colony: base e5, amplifier e2 d6, gun d2 f2 e3, generator c6 e6 d5 d7 f5 f6 g5 g6\nWalked: 5`;

/** Turn 6: a hive, a nest, an accelerator with its amplifier, and a cub on its way. */
const UNDER_ATTACK = `base e5, build generator e4, end, roll 7, build factory f5, run e4, run f5, end, roll 3
  build amplifier f4, run f4, run e4, run f5, end, roll 5
  build gun f3, end, roll 1, build generator g4, end, roll 10`;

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
    await expect(colony.cell('e4')).toHaveAccessibleName(/^e4, Generator, Armour 1, Runs left 1/);
    expect(await exportedRecord(app)).toBe(record);
  });

  test('five cryo chambers win, and the best result is kept', async ({ app }) => {
    const colony = await open(app, WON_BUT_FOR_THE_LAST_RUN);
    await colony.cell('d4').hover();
    await expect(colony.preview).toContainText('This wins the game!');
    await colony.click('d4');
    await expect(app.page.getByTestId('result')).toContainText('Five cryo chambers ran');
    await expect(app.page.getByTestId('best-normal')).toContainText('8 turns');
    await expectScreenshot(app.page, 'leviathan/victory');

    await app.page.getByRole('dialog').getByRole('button', { name: 'Home' }).click();
    await app.page.getByTestId('set-up-leviathan').click();
    await expect(app.page.getByTestId('best-normal')).toContainText('8 turns');
  });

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
    await expectScreenshot(app.page, 'leviathan/ambush');
    await expectAccessible(app.page);

    await app.menu('rules');
    await expect(app.page.getByText('Amplifiers decide the game')).toBeVisible();
    await expectScreenshot(app.page, 'leviathan/rulebook');
  });

  test('the set-up takes a seed and allows undo across a roll, which rolls the same', async ({ app }) => {
    const { page } = app;
    await page.getByTestId('set-up-leviathan').click();
    await page.getByRole('radio', { name: 'Hard' }).click();
    await page.getByRole('switch', { name: 'Undo across a roll' }).click();
    await page.getByRole('textbox', { name: 'Seed' }).fill('12345');
    await expect(page.getByTestId('stop-1')).toHaveAttribute('data-cell', 'f1');
    await expectScreenshot(page, 'leviathan/set-up');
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
      await expectScreenshot(app.page, 'leviathan/aiming-ru-light');
      await expectAccessible(app.page);
      await colony.click('h3');
      await app.page.keyboard.press('Escape');
      await colony.press('run-economy');
      const die = app.page.getByTestId('die').first().waitFor({ state: 'attached' });
      await app.page.getByTestId('end-turn').click();
      await die;
    });
  });
});
