import type { Page } from '@playwright/test';
import type { CampaignRules } from '#worker/campaign/campaign.ts';
import type { Mission } from '#worker/campaign/missions.ts';
import { beginCampaign } from '#worker/campaign/progress.ts';
import { campaign as battlefield } from '#worker/games/battlefield/campaign/index.ts';
import { campaign as leviathan } from '#worker/games/leviathan/campaign/index.ts';
import { campaign as rocketStrike } from '#worker/games/rocket-strike/campaign/index.ts';
import { campaign as steamDiesel } from '#worker/games/steam-diesel/campaign/index.ts';
import type { Json } from '#worker/protocol/bridge.ts';
import { expect, test } from './app.ts';
import { call } from './harness/bridge.ts';
import { clippedText } from './harness/clipping.ts';
import { expectScreen } from './looks.ts';
import { settled } from './table.ts';

const tag = ['@campaign', '@screens'];

/** The missions that are won on one way to `mission`. */
function wayTo(rules: CampaignRules, mission: Mission): Mission[] {
  const before = rules.story.missions.find(({ next }) => next.includes(mission.id));
  return before ? [...wayTo(rules, before), before] : [];
}

/** Stores a campaign with made-up victories, and opens its map. */
async function openCampaign(page: Page, rules: CampaignRules, won: Mission[]) {
  const progress = beginCampaign(rules, rules.story.name.ru, 'easy');
  const battles = won.map(({ id }, index) => ({
    mission: id,
    gameId: 0,
    company: progress.company,
    stars: 1 + (index % 3),
  }));
  const body = { ...progress, battles, playedAt: 0 } as Json;
  await call(page, 'writeDocument', { kind: 'campaign', key: 'tour', version: 1, body });
  if (await page.getByTestId('objective').isVisible()) {
    await page.getByRole('button', { name: 'Кампания', exact: true }).click();
  } else {
    await page.evaluate(() => (location.hash = '#/campaign/tour'));
    await page.reload();
  }
  await page.getByTestId('briefing').waitFor();
  await page.getByRole('radio', { name: 'Карта' }).click();
}

test.use({ settings: { language: 'ru', theme: 'light' } });

for (const rules of [battlefield, leviathan, steamDiesel, rocketStrike] as CampaignRules[]) {
  test(`${rules.game.id}: every mission opens, and fits in Russian`, { tag }, async ({ app: { page } }) => {
    for (const mission of rules.story.missions) {
      await openCampaign(page, rules, wayTo(rules, mission));
      await page.getByTestId(`mission-${mission.id}`).click();
      await expect(page.getByTestId('briefing')).toContainText(mission.briefing.ru);
      expect.soft(await clippedText(page), `the briefing of ${mission.id}`).toEqual([]);
      await page.getByTestId('to-battle').click();
      await settled(page);
      await expect(page.getByTestId('objective')).toHaveText(mission.objective.ru);
      expect.soft(await clippedText(page), `the start of ${mission.id}`).toEqual([]);
    }
  });
}

test('a campaign that is won shows its ending', { tag }, async ({ app }) => {
  const { story } = leviathan;
  const last = story.missions.find(({ next }) => next.length === 0)!;
  await openCampaign(app.page, leviathan, [...wayTo(leviathan, last), last]);
  await expect(app.page.getByTestId('ending')).toHaveText(story.ending.ru);
  await expect(app.page.getByTestId('to-battle')).toHaveCount(0);
  await expectScreen(app, 'campaign/ending');
});
