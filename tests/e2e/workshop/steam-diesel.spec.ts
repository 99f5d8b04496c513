import { expect, test } from '../app.ts';
import { pressAfresh } from '../harness/slips.ts';
import { expectScreen } from '../looks.ts';
import { MapPage } from '../steam-diesel/map.ts';
import { closeBriefing, createDesign, playtest, shareAndPlay } from './steps.ts';

test('a Steam and Diesel mission is drawn, tried, playtested, shared and won @workshop', async ({ app }) => {
  const { page } = app;
  await createDesign(page, 'mission', 'Steam and Diesel');
  const map = new MapPage(page);
  const flaw = page.getByTestId('flaw');
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await pressAfresh(page, key);
  };

  await page.getByRole('button', { name: 'Clear' }).click();
  await map.drag('16,0', '16,17');
  await expect(flaw).toHaveText(/East’s headquarters cannot be reached/);
  await press('ControlOrMeta+z');
  await expect(flaw).toHaveAttribute('data-tone', 'ready');
  await map.drag('13,6', '13,10');

  await page.getByRole('radio', { name: 'Terms' }).click();
  await page.getByRole('radio', { name: 'Nobody' }).click();
  await expect(flaw).toHaveText(/West has no unit/);
  await page.getByRole('radio', { name: 'Map and pieces' }).click();
  await page.getByTestId('tool-steam-light').click();
  await map.drag('9,4');
  await map.drag('9,4', '12,8');
  await page.getByTestId('tool-infantry').click();
  await map.hover('13,8');
  await press('o Enter ArrowRight Enter ArrowLeft Delete');
  await expect(page.getByTestId('armies')).toHaveText(/West 1 unit, 15 points\s*East 1 unit, 1 point/);
  await expect(page.getByTestId('hex-contents')).toHaveText('Contaminated ground');
  await expectScreen(app, 'steam-diesel/editor');

  await press('F5');
  await expect(page.getByTestId('score')).toContainText('20 : 20');
  await press('F5');
  expect(await playtest(page)).toMatch(/won \d+ of 10 games/);

  expect(await shareAndPlay(app)).toMatch(/"East-Start": "headquarters \d+,\d+ infantry 14,8"/);
  await closeBriefing(app.page);
  await new MapPage(app.page).click('12,8', '14,8');
  await expect(app.page.getByRole('dialog')).toContainText('Victory');
});
