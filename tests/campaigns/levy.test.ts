import { expect, test } from 'vitest';
import { Engines } from '#worker/ai/search/engines.ts';
import { missionOf, missionOpening } from '#worker/campaign/campaign.ts';
import { beginCampaign } from '#worker/campaign/progress.ts';
import { Match } from '#worker/core/match.ts';
import { Random } from '#worker/core/random.ts';
import { campaign } from '#worker/games/battlefield/campaign/index.ts';
import { freshStart } from '#worker/games/battlefield/campaign/pay.ts';
import { provision } from '#worker/games/battlefield/campaign/quartermaster.ts';
import * as camp from '#worker/games/battlefield/campaign/warband.ts';
import { costOf } from '#worker/games/battlefield/rules/army.ts';
import { STANDARD_RULESET } from '#worker/games/battlefield/rules/ruleset.ts';
import type { Setup } from '#worker/games/battlefield/rules/setup.ts';
import type { State } from '#worker/games/battlefield/rules/state.ts';
import { playMission } from '#scripts/campaigns/campaigner.ts';

const carrying = campaign.carrying!;
const den = missionOf(campaign, 'wolf-den');
const engines = new Engines();
const at = (company: camp.Warband) => ({ ...beginCampaign(campaign, '', 'normal'), company });
const armyAndPurse = (warband: camp.Warband) => costOf(STANDARD_RULESET, warband.squads) + warband.silver;
const worth = (warband: camp.Warband) =>
  armyAndPurse(warband) + camp.storesWorth(STANDARD_RULESET, warband) + camp.spentOnCarts(warband);
const after = (warband: camp.Warband, match: Match) =>
  carrying.afterBattle(warband, den, match as Match<Setup, State>);

function giveUp(warband: camp.Warband, lines: string) {
  const match = new Match(missionOpening(campaign, den, at(warband), 1));
  for (const line of lines.split('; ')) match.playText(line);
  expect(match.outcome?.winner).toBe(1);
  return after(warband, match);
}

function lose(warband: camp.Warband, seed: number, hero = 'random') {
  const match = playMission(campaign, at(warband), den, { hero, enemy: 'script', seed }, engines);
  expect(match.outcome?.winner).toBe(1);
  return after(warband, match);
}

test.each([
  ['resigning before placing', 'resign', 0],
  ['resigning with spearmen on the field', 'place 1 30; resign', 16 * 4],
  ['leaving the field without a fight', 'place 1 30; end; withdraw 30; end', 0],
])('%s earns only the cost of the men lost', (_how, lines, silver) => {
  expect(giveUp(camp.firstWarband(0), lines).silver).toBe(silver);
});

test('a defeat that was fought out is made up to the mission’s levy', () => {
  // A random player may walk off the field without losing a man.
  expect(armyAndPurse(lose(camp.firstWarband(0), 1, 'camp-rush'))).toBe(den.extra.levy);
});

test('no round of defeats and spending gathers more than the levy, or leaves no army', () => {
  const random = new Random(1);
  const spendings = [
    camp.buyCart,
    camp.buyCart,
    (warband: camp.Warband) => provision(STANDARD_RULESET, warband),
    (warband: camp.Warband) => camp.disband(STANDARD_RULESET, warband, 0),
  ];
  let warband = camp.firstWarband(0);
  for (let round = 0; round < 40; round++) {
    for (let step = 0; step < 4 && warband.squads.length > 0; step++) {
      warband = spendings[random.below(spendings.length)](warband);
    }
    warband = provision(STANDARD_RULESET, freshStart(campaign.story, warband, den) ?? warband);
    expect(carrying.whyNotReady!(warband, den)).toBeNull();
    warband = round % 2 === 0 ? giveUp(warband, 'resign') : lose(warband, round);
    expect(worth(warband)).toBeLessThanOrEqual(den.extra.levy);
  }
});

test.each(campaign.story.missions)('with nothing left before $id, one can start afresh, once', (mission) => {
  const ruined = { ...camp.firstWarband(0), squads: [], carts: 10 };
  const fresh = freshStart(campaign.story, ruined, mission)!;
  expect(carrying.whyNotReady!(fresh, mission)).toBeNull();
  expect(armyAndPurse(fresh)).toBeLessThanOrEqual(mission.extra.levy);
  expect(freshStart(campaign.story, fresh, mission)).toBeNull();
});
