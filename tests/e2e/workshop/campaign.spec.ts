import { expect, test } from '../app.ts';
import { pressAfresh } from '../harness/slips.ts';
import { expectScreen } from '../looks.ts';
import { chooseFromGameMenu, settled } from '../table.ts';
import { createDesign, shareAndPlay, showTab } from './steps.ts';

test('a campaign is chained on its map and shared, and one under way outlives its design @workshop', async ({
  app,
}) => {
  let { page } = app;
  await createDesign(page, 'campaign', 'Leviathan');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>It’s {mine}</b>');
  for (const source of ['Built in: Weeding', 'Built in: Broadside']) {
    await page.getByTestId('mission-mission-1').click();
    await page.getByRole('button', { name: 'Add a mission after it' }).click();
    await page.getByLabel('Start from').selectOption(source);
    await page.getByTestId('create').click();
  }
  await page.getByRole('switch', { name: 'Weeding' }).click();
  const stop = page.getByTestId('mission-mission-3');
  const before = await stop.getAttribute('style');
  await stop.dragTo(page.getByTestId('editor'), { targetPosition: { x: 600, y: 100 } });
  await expect(stop).not.toHaveAttribute('style', before!);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(stop).toHaveAttribute('style', before!);
  await expectScreen(app, 'workshop/routes');
  await showTab(page, 'Briefing');
  await expectScreen(app, 'workshop/briefing');

  const text = await shareAndPlay(app);
  expect(JSON.parse(text).missions.map(({ next = [] }) => next.length)).toEqual([2, 1, 0]);
  ({ page } = app);
  await page.getByTestId('begin-campaign').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>It’s {mine}</b>');

  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), `Here:\n${text}`);
  await pressAfresh(page, 'ControlOrMeta+v');
  await expect(page.getByTestId('toast').last()).toContainText('is in your workshop already');
  await expectScreen(app, 'workshop/list');
  await page.getByRole('button', { name: /^Options for/ }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(page.getByTestId('design')).toHaveCount(0);

  await app.menu('library');
  await page.getByTestId('saved-campaign').getByRole('button').first().click();
  await page.getByTestId('to-battle').click();
  await settled(page);
  await chooseFromGameMenu(page, 'Make a mission from this position');
  await expect(page.getByTestId('flaw')).toHaveAttribute('data-tone', 'ready');
});
