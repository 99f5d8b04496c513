import { expect, test } from '../app.ts';
import { expectScreen } from '../looks.ts';
import { fixSeeds, settled } from '../table.ts';
import { followTutorial } from '../tutorial.ts';
import { Colony } from './colony.ts';

const STEP_WITH_THE_CUB = 10;

test.describe('Leviathan', { tag: ['@campaign', '@leviathan'] }, () => {
  test('the tutorial leads from the landing to a dead cub', async ({ app }) => {
    const steps = await followTutorial(app.page, 'leviathan', async (step) => {
      if (step === STEP_WITH_THE_CUB) await expectScreen(app, 'leviathan/tutorial');
    });
    expect(steps).toBe(17);
    await expect(app.page.getByTestId('log')).toContainText('Cub at g3 is destroyed.');
  });

  test('the campaign opens on a set position with its own goal', async ({ app }) => {
    const { page } = app;
    await fixSeeds(page);
    await page.getByTestId('campaign-leviathan').click();
    await page.getByRole('radio', { name: 'Normal' }).click();
    await page.getByTestId('begin-campaign').click();
    await expect(page.getByTestId('briefing')).toContainText('First frost');
    await expect(page.getByTestId('enemy')).toContainText(/The Neighbour.*walks 3 cells a turn.*2 cubs/s);
    await page.getByTestId('to-battle').click();
    await settled(page);
    await expect(new Colony(page).cell('e3')).toHaveAccessibleName(/Amplifier/);
    await expect(page.getByTestId('spoken-line')).toContainText('Lookout Yuna: That hill');
    await expect(page.getByTestId('victories')).not.toContainText('Hits on the Leviathan');
    await expectScreen(app, 'leviathan/mission');
    await page.getByRole('button', { name: 'Briefing' }).click();
    await expectScreen(app, 'dialogs/briefing');
  });
});
