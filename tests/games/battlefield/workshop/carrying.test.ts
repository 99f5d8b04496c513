import { expect, test } from 'vitest';
import { campaignOf, missionOpening } from '#worker/campaign/campaign.ts';
import { beginCampaign } from '#worker/campaign/progress.ts';
import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { campaign } from '#worker/games/battlefield/campaign/index.ts';
import { freshStart } from '#worker/games/battlefield/campaign/pay.ts';
import { firstWarband, type Warband } from '#worker/games/battlefield/campaign/warband.ts';
import type { Army } from '#worker/games/battlefield/rules/army.ts';
import type { Setup } from '#worker/games/battlefield/rules/setup.ts';
import type { State } from '#worker/games/battlefield/rules/state.ts';
import { workshop } from '#worker/games/battlefield/workshop/index.ts';
import { builtInCampaign, missionAlone, newDesign, newMission } from '#worker/workshop/starts.ts';

const carrying = campaign.carrying!;
const riders = (...sizes: number[]): Army => sizes.map((men) => ({ type: 'riders', men }));
const STAND_INS = { 'Army-A': 'clubmen 5', 'Army-B': 'clubmen 1, clubmen 1, clubmen 1, clubmen 1' };

/** The player is A with riders, and then B. No levy is paid. */
function twoMissions(second: Headers, house = '') {
  const missions = [{ 'Army-A': 'riders 9, riders 8', 'Army-B': 'clubmen 5' }, second].map(
    (headers, seat) => ({
      ...newMission(workshop, { headers, seat }),
      id: `m${seat}`,
      next: seat === 0 ? ['m1'] : [],
      extra: { reward: 0, levy: 0 },
    }),
  );
  const rules = campaignOf(campaign, { ...newDesign(workshop, 'campaign', ''), house, missions });
  const open = (company: Warband) =>
    missionOpening(rules, rules.story.missions[1], { difficulty: 'normal', company }, 1);
  return { rules, open, mission: rules.story.missions[1] };
}

test('the first mission’s army is the first company, and a later one only stands in', () => {
  const { rules, open } = twoMissions(STAND_INS);
  const company = beginCampaign(rules, '', 'normal').company as Warband;
  expect((open(company).setup as Setup).armies[1]).toEqual(riders(9, 8));
  expect(missionAlone(workshop, rules.design, 1).missions[0].headers).toEqual(STAND_INS);
});

test('a copy of the built-in campaign begins with the same company', () => {
  const copy = campaignOf(campaign, builtInCampaign(workshop, 'en'));
  expect(beginCampaign(copy, '', 'easy').company).toEqual(beginCampaign(campaign, '', 'easy').company);
});

test.each([
  ['36, 37, 38, 48', 2, [36, 37]],
  ['36, 37, 38, 39', 2, [36, 39]],
  ['reserve, reserve, 38, 48', 1, [38]],
  ['39, reserve', 12, [39, null]],
])('the cells %s and the crown suit a company of %i', (cells, count, posts) => {
  const { open } = twoMissions({ ...STAND_INS, start_b: cells, 'Chief-B': '4', Budget: '20' });
  const { terms } = open(firstWarband(0, riders(...Array(count).fill(9)))).setup as Setup;
  expect([terms.posts[1], terms.chiefs[1]]).toEqual([posts, Math.min(4, count)]);
});

test('the camp’s prices and limits are the house rules’', () => {
  const { mission } = twoMissions(STAND_INS, 'riders.cost 2, squad.men 50, army.squads 4');
  expect(carrying.prepare!(firstWarband(82, riders(9)), mission)).toMatchObject({
    squads: riders(50),
    silver: 0,
  });
  expect(carrying.prepare!(firstWarband(9000, riders(9)), mission).squads).toHaveLength(4);
});

test('men whom a mission’s own rules keep out of the battle wait in camp', () => {
  const { open, mission } = twoMissions({ 'Army-A': 'clubmen 5', House: 'army.squads 1, squad.men 5' });
  const company = firstWarband(0, riders(9, 8));
  const match = new Match(open(company)) as Match<Setup, State>;
  for (const line of ['place 1 30', 'end', 'place 1 39', 'resign']) match.playText(line);
  expect(carrying.afterBattle(company, mission, match).squads).toMatchObject(riders(4, 8));
});

test('with no levy, no men and no silver, even a rich baggage can start afresh', () => {
  const { rules, mission } = twoMissions(STAND_INS);
  const stranded = { ...firstWarband(0, []), carts: 10, weapons: { riders: 100 } };
  expect(freshStart(rules.story, stranded, mission)).toMatchObject({ squads: riders(9, 8), silver: 30 });
  expect(freshStart(rules.story, { ...stranded, silver: 1 }, mission)).toBeNull();
});
