import { expect, test, type App } from '../app.ts';
import { clippedText } from '../harness/clipping.ts';
import { pressAfresh } from '../harness/slips.ts';
import { expectScreen } from '../looks.ts';
import { LAYOUTS, Tent } from './tent.ts';

const DAY = 24 * 60;
const LONG_NAME = 'Northern Wolves Airsoft Club of Voronezh';

/** Blockers are numbered from 0, and a test starts only a few. */
const isKeptAwake = (app: App) =>
  app.electron.evaluate(({ powerSaveBlocker }) =>
    [...Array(50).keys()].some((id) => powerSaveBlocker.isStarted(id)),
  );

test.use({ settings: { sound: true } });

test(
  'the referee rules on a jump of the clock, and both windows agree',
  { tag: '@referee' },
  async ({ app }) => {
    const tent = new Tent(app);
    await tent.beginSetup();
    await app.page.getByLabel('Side 1').fill(LONG_NAME);
    await tent.start();
    const board = await tent.openPublicWindow();
    async function expectClocks(time: string) {
      for (const page of [tent.page, board]) await expect(page.getByTestId('clock')).toHaveText(time);
    }
    await tent.sleepUntil(30);
    await tent.enter('1 s h2', '2 r mortar');

    await test.step('an hour back, the match carries on', async () => {
      await tent.at(-30);
      await expect(tent.part('jump')).toContainText('went back by 1:00:00');
      await tent.keepTime();
      await tent.sleepUntil(-25);
      await expectClocks('0:35:00');
      await expect(tent.part('answer')).toContainText('Flag up, 25:00 left');
    });

    await test.step('a day ahead, with an entry made, it can be brought back', async () => {
      await tent.at(DAY);
      await expectClocks('6:00:00');
      await tent.enter('1+5outpost');
      await expectScreen(app, 'referee/jump');
      expect(await clippedText(board)).toEqual([]);
      await tent.press('All done');
      await tent.press('Go back to 0:35:00');
      await expectClocks('0:35:00');
      await tent.expectScore(15, 0);
    });

    await test.step('the public window never gets the desk’s menu', async () => {
      const hasMenuBar = await app.electron.evaluate(({ BrowserWindow, Menu }) => {
        const shown = BrowserWindow.getAllWindows().find(({ webContents }) =>
          webContents.getURL().includes('public'),
        )!;
        Menu.getApplicationMenu()!.getMenuItemById('library')!.click({}, shown);
        shown.setMenuBarVisibility(true);
        return process.platform !== 'darwin' && shown.isMenuBarVisible();
      });
      expect(hasMenuBar).toBe(false);
      await tent.enter('gas');
    });

    await test.step('off the desk, alerts are announced and the board keeps time', async () => {
      await tent.sleepUntil(DAY + 9.9);
      await app.menu('home');
      await expect(tent.part('under-way')).toContainText('Under way · 15 : 0 · 0:44:54');
      await tent.page.evaluate(`void (OscillatorNode.prototype.stop = () => (window.hasSounded = true))`);
      await tent.at(DAY + 10);
      await expect(tent.part('toast')).toContainText('The gas has cleared');
      expect(await tent.page.evaluate('window.hasSounded')).toBe(true);
      await tent.at(DAY - 50);
      await expect(tent.part('under-way')).toContainText('Check the match time');
      await expect(board.getByTestId('clock')).toHaveText('0:45:00');
      expect(await clippedText(tent.page)).toEqual([]);
      await tent.part('under-way').click();
      await tent.keepTime();
    });

    await test.step('a jump while the app is closed is asked about too', async () => {
      await app.kill();
      await app.start();
      await expect(tent.part('under-way')).toContainText('Check the match time');
      await tent.at(2 * DAY);
      await tent.part('under-way').click();
      await tent.press('Another time…');
      await tent.page.getByRole('spinbutton', { name: 'Hours' }).fill('1');
      await tent.page.getByRole('spinbutton', { name: 'Minutes' }).fill('10');
      await tent.page.getByRole('spinbutton', { name: 'Seconds' }).fill('0');
      await tent.page.keyboard.press('Enter');
      await expect(tent.part('clock')).toHaveText('1:10:00');
      await expect(tent.part('jump')).toHaveCount(0);
    });
  },
);

test('times and layouts are put right, and slips cost nothing', { tag: '@referee' }, async ({ app }) => {
  const tent = new Tent(app);
  const { page } = app;
  const length = page.getByRole('spinbutton', { name: 'Match length' });
  const verdict = tent.part('verdict');
  await tent.beginSetup();

  await test.step('a number out of range is refused, not replaced', async () => {
    await length.fill('6');
    await page.keyboard.press('Enter');
    await expect(tent.part('toast')).toHaveText('Match length: give a whole number from 10 to 2880.');
    await tent.part('create').click();
    await expect(length).toHaveValue('6');
    await tent.part('toast').getByRole('button').click();
    await length.fill('15');
    await tent.start();
    await expect(tent.part('clock-status')).toHaveText('15:00 left');
    await expect.poll(() => isKeptAwake(app)).toBe(true);
  });

  await test.step('a second request for a cell is queried', async () => {
    await tent.enter('2 r b1', '1 h', '1 ? h2');
    await tent.type('1 ? h2');
    await expect(page.getByRole('dialog')).toContainText('H2 has been asked about');
    await tent.press('Cancel');
    await tent.part('entry').fill('');
  });

  await test.step('the end leaves no timer on show, and a longer match goes on', async () => {
    await tent.sleepUntil(10);
    await expect(verdict).toHaveText('Answer in 10:00');
    await tent.enter('gas');
    await tent.sleepUntil(21);
    await expect(verdict).toHaveText('Match over');
    await expect(tent.part('timers')).not.toContainText(/\d:\d/);
    await expect.poll(() => isKeptAwake(app)).toBe(false);
    await tent.press('Times');
    await expect(length).toHaveValue('15');
    await expectScreen(app, 'referee/times');
    await length.fill('120');
    await page.keyboard.press('Enter');
    await expect(tent.part('clock-status')).toHaveText('1:39:00 left');
  });

  await test.step('a double click dismisses one alert', async () => {
    await expect(tent.alerts).toHaveCount(2);
    await tent.alerts.first().getByRole('button').dblclick({ delay: 150 });
    await tent.enter('1 +1');
    await expect(tent.alerts).toHaveCount(1);
  });

  await test.step('a layout is mended with the clock running', async () => {
    await tent.choose('Mend the layout: Red');
    await expect(page.getByRole('textbox')).toHaveValue(/^A1-D1 /);
    await page.getByRole('textbox').fill(LAYOUTS[0].replace('A1-D1', 'C1-F1'));
    await expect(tent.part('mended-score')).toHaveText('The score is 1 : 30, and will be 1 : 10.');
    await page.keyboard.press('Enter');
    await tent.expectScore(1, 10);
    await expect(tent.part('clock')).toHaveText('0:21:00');
  });

  await test.step('after a button, by mouse or by keyboard, typing makes an entry', async () => {
    const strike = tent.part('answer').getByRole('button', { name: 'Strike out' });
    const resume = page.getByRole('button', { name: 'Resume' });
    for (const isByKeyboard of [false, true]) {
      for (const button of [resume, strike]) {
        if (button === resume) await tent.press('Pause');
        if (isByKeyboard) await button.focus().then(() => pressAfresh(page, 'Enter'));
        else await button.click();
        await expect(verdict).toHaveText(button === resume ? 'Resumed' : 'Struck out');
        await page.keyboard.type('gas\n');
        await expect(verdict).toHaveText('Gas 10:00');
      }
      await strike.click();
    }
  });
});
