import type { Page } from '@playwright/test';
import { expect, test } from '../app.ts';
import { pressAfresh } from '../harness/slips.ts';
import { expectScreen } from '../looks.ts';
import {
  changeSeat,
  chooseSeat,
  exportedRecord,
  importRecord,
  position,
  quickStart,
  settled,
} from '../table.ts';
import { cell, click, endTurn, record, SKIRMISH, UNPLACED } from './field.ts';

const expectSquad = (page: Page, name: string, squad: string) =>
  expect(cell(page, name)).toHaveAccessibleName(new RegExp(squad));
const cellNames = (page: Page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((each) => each.getAttribute('aria-label')));

async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

test.describe('Battlefield', { tag: '@battlefield' }, () => {
  test('a battle against the computer, from the army builder to its result', async ({ app }) => {
    const { page } = app;
    await page.getByTestId('set-up-battlefield').click();
    const [own, enemy] = [page.getByTestId('army-0'), page.getByTestId('army-1')];
    await own.getByRole('button', { name: 'Retinue' }).click();
    await enemy.getByRole('button', { name: 'Raiders' }).click();

    await own.getByRole('button', { name: 'Add Riders' }).click();
    await expect(page.getByRole('alert').filter({ hasText: 'over the budget of 400' })).toBeVisible();
    await expect(page.getByTestId('start')).toBeDisabled();
    for (let left = 5; left > 1; left--) await own.getByRole('button', { name: 'Disband squad 2' }).click();
    await chooseSeat(page, 1, 'Easy');
    await page.getByTestId('start').click();
    await settled(page);

    await click(page, '03');
    await endTurn(page);
    await expectSquad(page, '39', 'Side B');
    const result = page.getByTestId('result');
    while (!(await result.isVisible())) {
      const before = await position(page);
      await pressAfresh(page, 'E');
      await expect(async () => {
        if (await page.getByTestId('confirm').isVisible()) await page.getByTestId('confirm').click();
        expect(await position(page)).toBeGreaterThan(before);
      }).toPass();
      await settled(page);
    }
    await expect(result).toHaveText(/Side B took the enemy camp|Side A has no squad left/);
  });

  test('a hotseat battle, with dragging, a reserve, a forecast and spoils', async ({ app }) => {
    const { page } = app;
    await importRecord(app, record('riders 12, archers 10', 'slingers 8, clubmen 30, spearmen 25', ''));
    await page.getByTestId('squad-a1').dragTo(cell(page, '13'));
    await expectSquad(page, '13', 'Riders, 12 men');
    await cell(page, '13').dragTo(cell(page, '33'));
    await expectSquad(page, '33', 'Riders, 12 men');
    await click(page, '35');
    await expect(page.getByTestId('refusal')).toHaveText('Cell 35 is outside your zone.');
    await endTurn(page, { warned: true });
    await click(page, '39 06 66');
    await endTurn(page);

    await page.getByTestId('squad-a2').click();
    await click(page, '30 33 38');
    await expect(page.getByTestId('log')).toContainText('Archers enter from reserve at 30.');
    await endTurn(page);
    await endTurn(page, { warned: true });

    await click(page, '38');
    await cell(page, '39').hover();
    await expect(page.getByTestId('forecast')).toHaveText(/Enemy −8\s+destroyed\s+Wins the battle/);
    await click(page, '39');
    await expect(page.getByTestId('result')).toHaveText('Side A took the enemy camp.');
    await expect(page.getByTestId('prisoners')).toHaveText(/55\s*Spearmen\s+25\s*Clubmen\s+30/);
    await expect(page.getByTestId('loot')).toHaveText(/50\s*Spearmen\s+25\s*Clubmen\s+25/);
  });

  test('a squad overruns one man and still strikes, and the beaten side concedes', async ({ app }) => {
    const { page } = app;
    const terms = ['Rounds: 1', 'Start-A: 34, 30', 'Start-B: 35, 37, 39'];
    const text = record('riders 12, archers 10', 'clubmen 1, archers 16, spearmen 25', '', ...terms);
    await importRecord(app, text.replace('Rules: 1', 'Rules: 2'));
    await press(page, 'C');
    await expect(page.getByTestId('refusal')).toContainText('You are not behind');
    await click(page, '34');
    await cell(page, '37').hover();
    await expect(page.getByTestId('forecast')).toHaveText(/Enemy −1\s+overrun\s*Enemy −9\s+48 damage/);
    await click(page, '37');
    await expect(page.getByTestId('log')).toContainText('Riders overrun Clubmen at 35');
    await expect(page.getByTestId('concede')).toBeHidden();
    await endTurn(page);

    await page.getByTestId('concede').click();
    await expect(page.getByRole('dialog')).toContainText('all your living men march home');
    await page.getByTestId('confirm').click();
    await expect(page.getByTestId('result')).toContainText('Side B could no longer catch up on points');
    await expect(page.getByTestId('prisoners')).toBeHidden();
  });

  test('a killed app resumes the same position', async ({ app }) => {
    await quickStart(app.page, 'battlefield');
    await press(app.page, 'A');
    await expectSquad(app.page, '30', 'Side A:');
    await endTurn(app.page);
    const before = [await position(app.page), await cellNames(app.page)];

    await app.kill();
    await app.start();
    await app.page.getByTestId('continue').click();
    await settled(app.page);
    expect([await position(app.page), await cellNames(app.page)]).toEqual(before);
  });

  test('the window answers while Hard thinks', async ({ app }) => {
    const { page } = app;
    await importRecord(app, SKIRMISH);
    await changeSeat(page, 1, 'Computer', 'Hard');
    await settled(page);
    await page.getByTestId('end-turn').click();
    // Hard's second can pass between two commands of a slow test, so the page itself points and looks.
    const answer = page.evaluate(async () => {
      const find = (id: string) => document.querySelector(`[data-testid="${id}"]`);
      const tick = () => new Promise((resolve) => setTimeout(resolve));
      while (!find('thinking')) await tick();
      find('cell-39')!.dispatchEvent(new PointerEvent('pointerenter'));
      await tick();
      return { card: find('squad-card')!.textContent, stillThinking: find('thinking') !== null };
    });
    await page.getByTestId('confirm').click();
    expect(await answer).toEqual({ card: expect.stringMatching(/Spearmen\s*Cell 39/), stillThinking: true });
    await expect(page.getByTestId('turn')).toHaveText('Round 3');
  });

  test('a turn by keyboard alone, with both sides’ losses shown first', async ({ app }) => {
    const { page } = app;
    await importRecord(app, SKIRMISH);
    await press(page, 'N N N ArrowRight ArrowRight ArrowRight');
    await expect(page.getByTestId('forecast')).toHaveText(/Enemy −11\s+44 damage\s*You −1\s+15 damage/);
    await expectScreen(app, 'battlefield/board');
    await press(page, 'Enter');
    await expectSquad(page, '16', 'Riders, 10 men. Side B: Slingers, 15 men');
    await press(page, 'Control+Z');
    await expectSquad(page, '13', 'Riders, 11 men');

    await press(page, 'Escape N W');
    await expect(page.getByTestId('squad-a1')).toHaveAccessibleName(/Withdrawn/);
  });

  test('a clock that runs out places the rest, and each side has its own', async ({ app }) => {
    const { page } = app;
    await page.clock.install();
    await importRecord(app, record('riders 12, archers 10', 'clubmen 30', 'place 1 03', 'Clock: 1'));
    await page.clock.runFor(61_000);
    await expectSquad(page, '30', 'Archers');
    await expect(page.getByTestId('status')).toContainText('Side B');
    await expect(page.getByTestId('clock')).not.toHaveText('0:00');
    expect(await exportedRecord(app)).toContain('place 1 03\nplace 2 30\nend');
  });

  test.describe('at 250%, in Russian, light and animated', () => {
    test.use({ scale: 2.5, settings: { language: 'ru', theme: 'light', animation: true } });

    test('a click lands on its cell, and a volley is seen to fly', async ({ app }) => {
      const { page } = app;
      await importRecord(app, UNPLACED);
      await click(page, '63 30');
      await expectSquad(page, '63', 'Мечники, 13 бойцов');
      await expectScreen(app, 'battlefield/placing');

      await importRecord(app, SKIRMISH);
      await click(page, '43');
      const flight = page.waitForFunction(() => document.querySelector('.missile'), null, { polling: 20 });
      await click(page, '46');
      await flight;
      await expectSquad(page, '46', 'Арбалетчики, 14 бойцов');
    });
  });
});
