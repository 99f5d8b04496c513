import { expect, test } from '../app.ts';
import { cell, click } from '../battlefield/field.ts';
import { pressAfresh } from '../harness/slips.ts';
import { expectScreen } from '../looks.ts';
import { closeBriefing, createDesign, playtest, shareAndPlay } from './steps.ts';

test('a Battlefield mission is made, playtested, shared and won @workshop', async ({ app }) => {
  const { page } = app;
  const flaw = page.getByTestId('flaw');
  await createDesign(page, 'mission', 'Battlefield');

  await page.getByTestId('tool-riders').click();
  await cell(page, '04').dblclick();
  await cell(page, '04').dragTo(cell(page, '07'));
  await expect(flaw).toHaveText('Side A: the Riders at 07 cannot start in the enemy’s zone.');
  await expect(page.getByTestId('flaw-07')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(flaw).toHaveAttribute('data-tone', 'ready');
  await expect(cell(page, '04')).toHaveAccessibleName(/Side A: Riders/);

  // From the cell where the drag began: slingers for B at 06, and one more squad that is erased.
  for (const key of [']', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter', 'Delete', 'ArrowLeft', 'Space'])
    await page.keyboard.press(key);
  await page.getByRole('spinbutton', { name: 'Men in squad 3, Slingers' }).fill('2');
  await page.getByTestId('tool-chief').click();
  await cell(page, '06').click();
  await expect(cell(page, '06')).toHaveAccessibleName(
    'Cell 06. Side B: Slingers, 2 men, the chief. Needs a look',
  );
  await expect(cell(page, '07')).toHaveAccessibleName('Cell 07');
  await expect(flaw).toHaveAttribute('data-tone', 'warning');
  await expectScreen(app, 'battlefield/editor');

  await page.getByRole('radio', { name: 'Terms' }).click();
  await page.getByRole('spinbutton', { name: 'Rounds' }).fill('1');
  await page
    .getByRole('radiogroup', { name: /If no camp falls/ })
    .getByRole('radio', { name: 'Side B' })
    .click();
  await expect(page.getByTestId('objective')).toHaveText(/destroy its crowned squad within 1 round/);

  await pressAfresh(page, 'F5');
  await expect(page.getByTestId('terms')).toContainText('Side B loses if its crowned squad is destroyed.');
  await pressAfresh(page, 'F5');
  expect(await playtest(page)).toMatch(/“Novice” won \d+ of 10 games/);

  expect(JSON.parse(await shareAndPlay(app)).missions[0].headers).toMatchObject({
    'Chief-B': '3',
    Hold: 'B',
  });
  await closeBriefing(app.page);
  await click(app.page, '04 06');
  await expect(app.page.getByRole('dialog')).toContainText('Side B lost its chief');
});
