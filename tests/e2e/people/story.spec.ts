import { expect, test } from '../app.ts';
import { click } from '../battlefield/field.ts';
import { expectScreen } from '../looks.ts';
import { chooseFromGameMenu, settled } from '../table.ts';
import { showTab } from '../workshop/steps.ts';

const tag = '@people';

/** One mission, in which the riders start a march from an empty camp. */
const RAID = {
  game: 'battlefield',
  name: 'The raid',
  ending: 'The valley sleeps.',
  missions: [
    {
      name: 'The mill',
      headers: { 'Army-A': 'riders 8', 'Start-A': '35', 'Army-B': 'clubmen 5', 'Start-B': '09' },
      defeat: 'The flour is gone.',
    },
  ],
};

test('a designer’s story is told from camp to aftermath and chronicle', { tag }, async ({ app }) => {
  const { page } = app;
  await app.offerFile(Buffer.from(JSON.stringify(RAID)));
  await app.menu('import');
  await page.getByRole('button', { name: 'Edit' }).click();
  await showTab(page, 'Story');
  await page.getByRole('combobox', { name: 'Place' }).selectOption('ford');
  await page.getByRole('textbox', { name: 'The enemy’s name' }).fill('<b>Ostap</b>');
  await page.getByRole('button', { name: 'Add a line' }).click();
  await page.getByRole('textbox', { name: 'Line 1: the words' }).fill('Mind my {flour}!');
  await page.getByRole('textbox', { name: 'After a victory' }).fill('The miller bakes for a week.');
  await expectScreen(app, 'workshop/story');
  const save = await app.captureSave();
  await app.menu('export');
  expect(JSON.parse(await save.text()).missions[0]).toMatchObject({
    enemy: '<b>Ostap</b>',
    ground: { place: 'ford' },
    lines: [{ text: 'Mind my {flour}!', measure: 'turns', atLeast: 1 }],
  });

  await page.getByRole('button', { name: 'Back' }).click();
  await page.getByRole('button', { name: 'Play' }).click();
  await page.getByTestId('begin-campaign').click();
  await expect(page.getByTestId('enemy')).toContainText('<b>Ostap</b>');
  await page.getByRole('radio', { name: 'Camp' }).click();
  await page.getByTestId('buy-cart').click();
  await page.getByTestId('to-battle').click();
  await settled(page);
  await expect(page.getByTestId('spoken-line')).toHaveText('<b>Ostap</b>: Mind my {flour}!');
  await click(page, '35 39');
  await expect(page.getByTestId('aftermath')).toHaveText('The miller bakes for a week.');
  await page.getByTestId('onward').click();
  await expect(page.getByTestId('chronicle')).toContainText('Won at the first attempt.');
  await expect(page.getByTestId('chronicle')).toContainText('The miller bakes for a week.');
});

test('an endless run follows from its seed, and its last defeat ends it', { tag }, async ({ app }) => {
  const { page } = app;
  await page.getByTestId('campaign-battlefield').click();
  await page.getByRole('radio', { name: 'Endless' }).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('seven');
  await expect(page.getByTestId('begin-run')).toBeDisabled();
  await page.getByRole('textbox', { name: 'Seed' }).fill('7');
  await page.getByTestId('begin-run').click();
  await expectScreen(app, 'campaign/endless');
  for (const warning of [
    '2 more will end the run',
    'one more will end the run',
    'This defeat ends the run',
  ]) {
    await page.getByTestId('to-battle').click();
    await settled(page);
    await chooseFromGameMenu(page, 'Resign');
    await expect(page.getByRole('dialog').or(page.getByRole('alertdialog'))).toContainText(warning);
    await page.getByTestId('confirm').click();
    await expect(page.getByTestId('aftermath')).toContainText('keeps the field');
    await page.getByTestId('onward').click();
  }
  await expect(page.getByTestId('briefing')).toContainText('The run is over');
  await expect(page.getByTestId('to-battle')).toHaveCount(0);
});
