import { expect, test } from '../app.ts';
import { pressAfresh } from '../harness/slips.ts';
import { expectScreen } from '../looks.ts';
import { Field } from '../rocket-strike/field.ts';
import { closeBriefing, createDesign, playtest, shareAndPlay } from './steps.ts';

test('a mission of Rocket Strike is made, tried, playtested, shared and won @workshop', async ({ app }) => {
  const { page } = app;
  const field = new Field(app);
  const flaw = field.byId('flaw');
  const press = async (...keys: string[]) => {
    for (const key of keys) await pressAfresh(page, key);
  };
  await createDesign(page, 'mission', 'Rocket Strike');

  await field.place('mortar').hover({ force: true });
  await expect(field.byId('tool-line')).toHaveText('Add a Red squad at the mortar.');
  await field.place('mortar').dblclick({ force: true });
  await expect(field.byId('place-mortar')).toHaveAccessibleName('Mortar. Red: 1 squad.');
  await field.byId('squad-1-1').dragTo(field.place('mortar'), { force: true });
  await expect(flaw).toHaveText(/Both sides start at the mortar/);
  await expect(field.byId('place-mortar').getByTestId('flaw-mark')).toBeVisible();
  await press('ControlOrMeta+z');
  await expect(flaw).toHaveAttribute('data-tone', 'ready');
  await field.byId('squad-1-2').click({ button: 'right' });
  await expect(field.byId('squad-1-2')).toHaveCount(0);

  await field.byId('place-arsenal').focus();
  await press('ArrowDown', '[', '[', '[', 'Enter', 'N');
  await expect(field.byId('squad-0-3')).toBeFocused();
  await expect(field.byId('squad-0-3')).toHaveAccessibleName('Red squad 3 at the mortar, 3 shells');
  await press('N', 'N', 'Delete');
  await expect(field.byId('squad-0-2')).toHaveAccessibleName('Red squad 2 at the mortar, 3 shells');
  await page.getByRole('combobox', { name: 'Red’s goal' }).selectOption('Knock out sites');
  await page.getByRole('button', { name: 'Length in hours: less' }).dblclick();
  await expect(field.byId('objective')).toContainText('Knock out the radar within an hour.');
  await expectScreen(app, 'rocket-strike/editor');

  await press('F5');
  await expect(field.byId('goal')).toContainText('Knock out by 1:00: Radar.');
  await press('F5');
  expect(await playtest(page)).toMatch(/won 10 of 10 games/);
  await field.byId('games-variant').getByRole('button').first().click();
  await expect(field.byId('table')).toHaveAttribute('data-position', '0');
  await pressAfresh(page, 'F5');

  expect(await shareAndPlay(app)).toContain('"Squads-Red": "red-respawn, mortar 3 shells"');
  await closeBriefing(app.page);
  await field.endTurn();
  for (let shell = 0; shell < 3; shell++) await field.click(app.page.locator('[data-thing=strike-radar]'));
  await expect(app.page.getByRole('dialog')).toContainText('Victory');
});
