import { expect, test } from '../app.ts';
import { pressAfresh } from '../harness/slips.ts';
import { expectScreen } from '../looks.ts';
import { exportedRecord, position, settled } from '../table.ts';
import { createDesign, playtest, showTab } from './steps.ts';

test('house rules are made, playtested, watched and played, and outlast a kill @workshop', async ({
  app,
}) => {
  let { page } = app;
  await createDesign(page, 'house-rules', 'Battlefield');
  await page.getByRole('textbox', { name: 'Name' }).fill('Short {wars}');
  await page.getByRole('spinbutton', { name: 'Rounds in a battle' }).fill('2');
  await page.getByRole('button', { name: 'Clubmen: speed: more' }).dblclick();
  await page.getByRole('spinbutton', { name: 'Archers: range' }).fill('9');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByTestId('house-rules').getByRole('listitem')).toHaveText([
    /Clubmen: speed — 5 instead of 3 departs from the author’s rules/,
    /Rounds in a battle — 2 instead of 20\s*$/,
  ]);
  await expectScreen(app, 'workshop/rules');

  expect(await playtest(page)).toMatch(/games last 2 turns instead of/);
  await page.getByTestId('games-variant').getByRole('button').first().click();
  await expect(page.getByTestId('house-mark')).toBeVisible();
  expect(await position(page)).toBe(0);
  await page.keyboard.press('>');
  await expect.poll(() => position(page)).toBeGreaterThan(0);
  await pressAfresh(page, 'F5');
  await page.getByRole('radio', { name: '200' }).click();
  await page.getByTestId('start-playtest').click();
  await showTab(page, 'Rules');
  await page.getByRole('button', { name: 'Back to standard: Clubmen: speed' }).click();
  await showTab(page, 'Playtest');
  await page.getByTestId('stop-playtest').click();
  await expect(page.getByTestId('outdated')).toBeVisible();

  await app.kill();
  await app.start();
  ({ page } = app);
  await page.getByTestId('set-up-battlefield').click();
  await page.getByRole('combobox', { name: 'House rules' }).selectOption('Short {wars}');
  await page.getByTestId('start').click();
  await settled(page);
  expect(await exportedRecord(app)).toContain('House: battle.rounds 2\n');
  await page.getByTestId('house-mark').click();
  await expect(page.getByRole('dialog').getByTestId('house-rules')).toHaveText(/Rounds in a battle — 2/);
});
