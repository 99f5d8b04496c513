import { expect, test } from '../app.ts';
import { expectScreen } from '../looks.ts';
import { fixSeeds, settled } from '../table.ts';
import { followTutorial } from '../tutorial.ts';
import { Field } from './field.ts';

const tag = '@campaign';
const ROCKET_STEP = 16;

test('the tutorial of Rocket Strike can be followed to its end', { tag }, async ({ app }) => {
  const { page } = app;
  const steps = await followTutorial(page, 'rocket-strike', async (step) => {
    if (step === ROCKET_STEP) await expectScreen(app, 'rocket-strike/tutorial');
  });
  expect(steps).toBe(21);
  await expect(page.getByTestId('points-0')).toHaveText('40');
});

test('the first mission of Rocket Strike starts uneven, and shows its goal', { tag }, async ({ app }) => {
  const field = new Field(app);
  await field.byId('campaign-rocket-strike').click();
  await app.page.getByRole('radio', { name: 'Normal' }).click();
  await field.byId('begin-campaign').click();
  await expect(field.byId('briefing')).toContainText('Score 30');
  await expect(field.byId('enemy')).toContainText(/Pavlik.*Relies on the mortar/s);

  await fixSeeds(app.page);
  await field.byId('to-battle').click();
  await settled(app.page);
  await field.endTurn();
  await expect(field.byId('spoken-line')).toContainText('Pavlik: We have read the whole rulebook');
  await expect(field.byId('goal')).toContainText('Score 30 by 3:00.');
  await expect(field.byId('squad-0-1')).toHaveAccessibleName(/in the Red field, 3 shells/);
  await expect(field.byId('squad-1-4')).toHaveCount(0);
  await expect(field.byId('place-launcher')).toHaveAccessibleName(/Out of action/);
  await expectScreen(app, 'rocket-strike/mission');
});
