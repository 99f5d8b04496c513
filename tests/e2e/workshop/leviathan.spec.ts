import { expect, test } from '../app.ts';
import { pressAfresh } from '../harness/slips.ts';
import { Colony } from '../leviathan/colony.ts';
import { expectScreen } from '../looks.ts';
import { settled } from '../table.ts';
import { closeBriefing, createDesign, playtest, shareAndPlay } from './steps.ts';

test('a Leviathan mission is drawn, playtested, shared and won @workshop', async ({ app }) => {
  const { page } = app;
  const map = new Colony(page);
  const flaw = page.getByTestId('flaw');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await createDesign(page, 'mission', 'Leviathan');
  await page.getByRole('button', { name: 'Side of the map: less' }).click();
  await page.getByLabel('Goal').selectOption('Clear all spawn');
  await expect(flaw).toHaveText(/there is none/);

  await page.getByTestId('tool-accelerator').click();
  await map.cell('d1').click();
  await expect(flaw).toHaveAttribute('data-tone', 'ready');
  await expect(page.getByTestId('stop-1')).toHaveAttribute('data-cell', 'd1');
  await page.getByTestId('tool-gun').click();
  await map.cell('b1').dragTo(map.cell('b3'));
  await expect(map.cell('b2')).toHaveAccessibleName(/^b2, Gun/);
  await page.getByTestId('tool-move').click();
  await map.cell('a1').dragTo(map.cell('c1'));
  await expect(flaw).toHaveText(/The building at b1 stands on slime/);
  await expect(page.getByTestId('flawed')).toHaveAttribute('data-cell', 'b1');
  await press('ControlOrMeta+z');
  await expect(flaw).toHaveAttribute('data-tone', 'ready');
  await map.cell('b1').click({ button: 'right' });

  await press('ArrowDown', 'Delete', 'ArrowDown', 'Enter', 'ArrowRight', 'ArrowRight', 'Space');
  await press('[', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(map.cell('d5')).toHaveAccessibleName(/^d5, Cub/);
  await expect(flaw).toHaveAttribute('data-tone', 'warning');
  await expectScreen(app, 'leviathan/editor');
  await page.getByTestId('tool-erase').click();
  await map.cell('d5').dblclick();

  await press('F5');
  await settled(page);
  await expect(page.getByTestId('victories')).toHaveText(/Spawn left to destroy 1/);
  await pressAfresh(page, 'F5');
  expect(await playtest(page)).toMatch(/won \d+ of 10 games/);

  expect(await shareAndPlay(app)).toContain('"Colony": "base d4, gun d3"');
  await closeBriefing(app.page);
  await new Colony(app.page).click('d3', 'd1');
  await expect(app.page.getByRole('dialog')).toContainText('The last of the spawn was gone by turn 1.');
});
