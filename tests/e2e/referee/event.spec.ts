import { expect, test } from '../app.ts';
import { expectScreen } from '../looks.ts';
import { fixSeeds } from '../table.ts';
import { LAYOUTS, Tent } from './tent.ts';

test('a whole event, from set-up to the report', { tag: '@referee' }, async ({ app }) => {
  const tent = new Tent(app);
  const { page } = app;
  const [verdict, preview, timers] = ['verdict', 'preview', 'timers'].map((id) => tent.part(id));
  await tent.beginSetup();
  await expectScreen(app, 'referee/event-set-up');
  await page.getByLabel('Side 1').fill('<b>Wolves</b> {0}');
  await tent.start();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Wolves</b> {0} v Blue');

  await test.step('the radar is lost at minute 19', async () => {
    await tent.enter('1 h', '1 ? h2');
    await tent.sleepUntil(19);
    await expect(tent.part('requests-0')).toContainText('H2 01:00');
    await tent.part('holder').getByRole('button', { name: 'Blue' }).click();
    await expect(verdict).toContainText('radar request cancelled');
    await tent.enter('2 ? a1');
    await tent.sleepUntil(39);
    await expect(tent.alerts).toHaveText([/Blue.*A1 is occupied/]);
    await tent.press('Done');
    await expect(tent.alerts).toHaveCount(0);
  });

  await test.step('shots are answered, refused or queried', async () => {
    await tent.enter('1rH3');
    await expect(verdict).toHaveText('Hit: H2, H3, H4');
    await tent.type('2 s p11');
    await expect(preview).toContainText('is off the grid');
    await tent.part('cell-0-a1').click();
    await page.keyboard.press('Enter');
    await expect(verdict).toHaveText('Hit');
    await tent.type('2 s a1');
    await expect(page.getByRole('dialog')).toContainText('A1 has been fired at');
    await tent.part('confirm').click();
    await expect(tent.part('answer')).toContainText('No points');
    await tent.expectScore(30, 10);
  });

  await test.step('three shells in a row disable the launcher', async () => {
    await tent.enter('2 s launcher', '2 s launcher');
    await expect(verdict).toHaveText('2 of 3 in a row');
    await tent.enter('2 s launcher');
    await expect(verdict).toHaveText('Launcher disabled');
    await tent.sleepUntil(45);
    await tent.type('1 r j3');
    await expect(preview).toHaveText('Launcher is out of action.');
    await expect(timers).toContainText('Disabled 24:00');
    await tent.expectScore(30, 15);
  });

  await test.step('striking out recomputes, and flags what became impossible', async () => {
    await tent.log.first().getByRole('button', { name: 'Strike out' }).click();
    await tent.expectScore(30, 10);
    await tent.enter('1 r j3');
    await tent.expectScore(50, 10);
    await tent.log.filter({ hasText: 'Struck out' }).getByRole('button', { name: 'Put back' }).click();
    await expect(tent.log.first()).toContainText('Does not count · Launcher is out of action.');
    await tent.expectScore(30, 15);
    await tent.enter('2 s m5');
    await tent.part('answer').getByRole('button', { name: 'Strike out' }).click();
    await expect(verdict).toHaveText('Struck out');
  });

  await test.step('a pause stops the timers', async () => {
    await tent.enter('gas', '2 +5 Outpost', '2 ? c7');
    await tent.press('Pause');
    await expect(tent.part('clock-status')).toHaveText('Paused');
    await tent.at(75);
    await tent.press('Resume');
    await expect(timers).toContainText('Gas 10:00');
    await tent.sleepUntil(91);
    await expect(tent.alerts).toHaveText([/The Gunsmith calls/, /The gas has cleared/]);
    await tent.enter('2 s b1');
    await tent.part('entry').fill('1 s j2');
    await expectScreen(app, 'referee/event');
  });

  await test.step('time runs out, and the report and the blanks are saved', async () => {
    await tent.enter('1 s j2');
    await tent.sleepUntil(400);
    await expect(tent.part('clock')).toHaveText('6:00:00');
    await expect(tent.part('clock-status')).toHaveText('Winner: <b>Wolves</b> {0}');
    await tent.press('Report');
    await expect(tent.part('paper')).toContainText('Final report');
    await expect(tent.part('cell-1-a10')).toHaveAccessibleName(/object/i);
    await expectScreen(app, 'referee/report');
    expect(await tent.savePdf('report.pdf')).toBe(2);
    await tent.press('Back');
    await tent.press('Blank grids');
    await expectScreen(app, 'referee/blanks');
    expect(await tent.savePdf('blanks.pdf')).toBe(2);
  });
});

test('a crash in mid-timer stops nothing and loses nothing', { tag: '@referee' }, async ({ app }) => {
  const tent = new Tent(app);
  await tent.beginSetup();
  await tent.start();
  await tent.enter('1 h', '1 ? o1', 'gas 3');
  await tent.sleepUntil(5);
  await expect(tent.alerts).toHaveText([/The gas has cleared/]);
  await tent.press('Done');
  await tent.enter('1 r mortar', '2 r b1');
  await app.kill();

  await app.start();
  await tent.at(26);
  await tent.reopen();
  await tent.keepTime();
  await expect(tent.part('clock')).toHaveText('0:26:00');
  await expect(tent.part('timers')).toContainText('Disabled 09:00');
  await expect(tent.alerts).toHaveText([/0:20:00.*O1 is empty/]);
  await tent.expectScore(0, 30);

  await test.step('with the start struck out, the way on puts it back', async () => {
    await tent.log.last().getByRole('button', { name: 'Strike out' }).click();
    await tent.handIn(0, LAYOUTS[0].replace('A1-D1', 'C1-F1'));
    await tent.press('Put the start back');
    await tent.expectScore(0, 10);
    await expect(tent.part('clock')).toHaveText('0:26:00');
  });
});

test('the public window is sent no secret', { tag: '@referee' }, async ({ app }) => {
  const tent = new Tent(app);
  await tent.beginSetup();
  await tent.start();
  const board = await tent.openPublicWindow();
  await expect(board.getByTestId('clock')).toHaveText('0:00:00');
  expect(await board.evaluate(() => 'fourFronts' in window)).toBe(false);
  await board.evaluate(`window.notices = []; fourFrontsPublic.onNotice((notice) => notices.push(notice))`);

  /** The same shots, on any layouts that they strike alike. Returns all that the window heard and shows. */
  async function play(asked: string, answer: RegExp) {
    await board.evaluate('notices.length = 0');
    await tent.enter('1 h', `1 ? ${asked}`, '1 s h2', '2 r e8', '2 s launcher');
    await tent.sleepUntil(20);
    await expect(tent.alerts).toHaveText([answer]);
    await tent.enter(`1 ? ${asked[0]}9`, '1 r mortar');
    await expect(board.getByTestId('timers')).toContainText('Disabled 30:00');
    const heard = await board.evaluate<string[]>('notices.map((notice) => JSON.stringify(notice))');
    return {
      heard: [...new Set(heard)].filter((text) => text.includes('"answersDue":[1200000]')),
      last: heard.at(-1),
      shown: await board.locator('body').ariaSnapshot(),
    };
  }

  const first = await play('j2', /J2 is occupied/);
  await expect(board.getByTestId('points-0')).toHaveText('10');
  await expect(board.getByTestId('cell-1-h2')).toHaveAccessibleName(/hit/i);
  await expectScreen(app, 'referee/public', { page: board });

  await app.menu('home');
  await tent.beginSetup();
  await tent.start(['L1-O1 M3-O3 M5-O5 N7-O7 N9-O9 A1-A2', 'E2-H2 A4-C4 A6-C6 A8-B8 D8-E8 N10-O10']);
  expect(first.heard).toHaveLength(4);
  expect(await play('o1', /O1 is empty/)).toEqual(first);

  await test.step('a deleted event leaves the public window, and comes back with Undo', async () => {
    await tent.press('Back');
    await tent
      .part('volume')
      .first()
      .getByRole('button', { name: /^Options/ })
      .click();
    await tent.page.getByRole('menuitem', { name: 'Delete' }).click();
    await expect(board.locator('body')).toHaveText('No game is under way.');
    await tent.press('Undo');
    await expect(board.getByTestId('points-0')).toHaveText('10');
  });
});

test.describe('in Russian', () => {
  test.use({ settings: { language: 'ru', theme: 'light' } });

  test(
    'columns are Cyrillic, and a sealed layout is not shown again',
    { tag: '@referee' },
    async ({ app }) => {
      const tent = new Tent(app);
      await fixSeeds(app.page);
      await tent.beginSetup();
      await tent.part('create').click();
      await expect(tent.part('start-match')).toBeDisabled();
      await tent.handIn(0, 'а1-г1 а3-в3 а5-в5 а7-б7 а9-б9 п9-п10');
      await expectScreen(app, 'referee/briefing');
      await tent.part('commander-0').getByRole('button').click();
      await expectScreen(app, 'referee/hiding');
      await expect(app.page.getByRole('textbox')).not.toHaveValue(/А1-Г1 А3-В3/);
      await app.page.getByRole('textbox').fill(LAYOUTS[1]);
      await expect(tent.part('layout-slip')).toContainText('латинская буква');
      await tent.press('Отмена');
      await tent.handIn(1, 'з2-з5 к2-м2 к4-м4 к6-л6 к8-л8 а10-б10');
      await tent.part('start-match').click();

      await tent.enter('2 м в7');
      await expect(tent.part('verdict')).toHaveText('Мимо');
      await tent.enter('2 д', '2 ? а1', '2 ? п10', '1 р миномёт', '1 р Л 3');
      await expect(tent.part('verdict')).toHaveText('Попадание: Л2, Л4');
      await tent.press('Ещё');
      await app.page.getByRole('menuitem', { name: 'Показать расстановки' }).click();
      await tent.type('2 м B7');
      await expect(tent.part('preview')).toContainText('латинская буква');
    },
  );
});
