import { readFileSync } from 'node:fs';
import { missionOpening } from '#worker/campaign/campaign.ts';
import { beginCampaign, finishBattle, missionsOnOffer, startBattle } from '#worker/campaign/progress.ts';
import type { Company } from '#worker/games/steam-diesel/campaign/company.ts';
import { campaign } from '#worker/games/steam-diesel/campaign/index.ts';
import { isServing } from '#worker/games/steam-diesel/campaign/roll.ts';
import { vehiclesIn } from '#worker/games/steam-diesel/campaign/service.ts';
import { startState } from '#worker/games/steam-diesel/rules/deployment.ts';
import { hexName } from '#worker/games/steam-diesel/rules/hex.ts';
import type { Setup } from '#worker/games/steam-diesel/rules/setup.ts';
import { hexOf } from '#worker/games/steam-diesel/rules/state.ts';
import { parseRecord } from '#worker/records/record.ts';
import { expect, test } from '../app.ts';
import { expectScreen } from '../looks.ts';
import { settled } from '../table.ts';
import { followTutorial } from '../tutorial.ts';
import { MapPage } from './map.ts';

function afterFirstVictory() {
  const [first] = campaign.story.missions;
  const record = readFileSync(
    new URL(`../../campaigns/steam-diesel/${first.id}.normal.ffr`, import.meta.url),
    'utf8',
  );
  const begun = startBattle(beginCampaign(campaign, 'Veterans', 'normal'), first, 1);
  return finishBattle(campaign, begun, parseRecord(record, 1).match);
}

test.describe('Steam and Diesel', { tag: '@campaign' }, () => {
  test('the tutorial can be followed to its end', async ({ app }) => {
    const { page } = app;
    const steps = await followTutorial(page, 'steam-diesel', async (step) => {
      if (step === 4) await expectScreen(app, 'steam-diesel/tutorial');
    });
    expect(steps).toBe(12);
    await expect(page.getByTestId('log')).toContainText('West captures the mine on 13,12.');
  });

  test('a campaign opens on its map, and the first mission shows its objective', async ({ app }) => {
    const { page } = app;
    await page.getByTestId('campaign-steam-diesel').click();
    await page.getByRole('radio', { name: 'Normal' }).click();
    await page.getByTestId('begin-campaign').click();
    await expect(page.getByTestId('mission-first-claims')).toHaveAttribute('data-standing', 'open');
    await page.getByTestId('to-battle').click();
    await settled(page);
    await new MapPage(page).hover('8,4');
    await expect(page.getByTestId('hex-contents')).toHaveText('Neutral well · Objective');
    await expect(page.getByTestId('score')).toContainText('Sites: 2 of');
    await expectScreen(app, 'steam-diesel/mission');
  });

  test('the survivors of a victory wait in camp, can be renamed, and start the next battle', async ({
    app,
  }) => {
    const { page } = app;
    const progress = afterFirstVictory();
    const { veterans, roll } = progress.company as Company;
    const document = { kind: 'campaign', key: 'veterans', version: 1, body: { ...progress, playedAt: 0 } };
    await page.evaluate(`fourFronts.writeDocument(${JSON.stringify(document)})`);
    await page.getByTestId('campaign-steam-diesel').click();
    await page.getByTestId('saved-campaign').getByRole('button').first().click();
    await page.getByRole('radio', { name: 'Camp' }).click();
    const vehicles = page.getByTestId('vehicle');
    await expect(vehicles).toHaveCount(roll.filter(isServing).length);
    await expect(vehicles.first()).toContainText('Joined at “First claims”');
    await expectScreen(app, 'steam-diesel/camp');

    const name = vehicles.first().getByRole('textbox');
    await name.fill(await vehicles.last().getByRole('textbox').inputValue());
    await name.press('Enter');
    await expect(vehicles.first().getByRole('alert')).toContainText('belongs to another vehicle');
    await name.fill('<b>{Bess}</b>');
    await name.press('Enter');
    await expect(vehicles.first().getByRole('alert')).toBeHidden();

    await page.getByTestId('to-battle').click();
    await settled(page);
    await new MapPage(page).press('a e');
    await expect(page.getByTestId('score')).toContainText('Engineer to');
    await expect
      .poll(() => page.getByTestId('army').getByRole('button').count())
      .toBeGreaterThan(veterans.length);

    const [mission] = missionsOnOffer(campaign, progress);
    const state = startState(missionOpening(campaign, mission, progress, 1).setup as Setup);
    const [unit] = [...vehiclesIn(roll, state, mission.seat)].find(
      ([, one]) => one === roll.find(isServing),
    )!;
    await new MapPage(page).click(hexName(state.map.grid, hexOf(state, unit)));
    await expect(page.getByTestId('selection').getByRole('heading')).toHaveText('<b>{Bess}</b>');
  });
});
