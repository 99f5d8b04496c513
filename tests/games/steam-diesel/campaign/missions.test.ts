import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { missionOf, missionOpening, starsOf } from '#worker/campaign/campaign.ts';
import { Match } from '#worker/core/match.ts';
import { carrying, reinforcementsFor, type Company } from '#worker/games/steam-diesel/campaign/company.ts';
import { campaign } from '#worker/games/steam-diesel/campaign/index.ts';
import { pointsLeft } from '#worker/games/steam-diesel/rules/deployment.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import type { Setup } from '#worker/games/steam-diesel/rules/setup.ts';
import { setHealth, typeOf, unitsOf, type State } from '#worker/games/steam-diesel/rules/state.ts';
import type { UnitId } from '#worker/games/steam-diesel/rules/units.ts';
import { parseRecord } from '#worker/records/record.ts';
import { describeCampaign } from '#tests/campaigns/suite.ts';
import { victoryPath } from '#tests/campaigns/tour.ts';

describeCampaign(campaign);

test.each(campaign.story.missions)('both feats of $id can be had in one victory', (mission) => {
  const { match } = parseRecord(readFileSync(victoryPath(campaign, mission, 'normal'), 'utf8'), 0);
  expect(starsOf(campaign, mission, match)).toBe(3);
});

describe('the company', () => {
  const mission = missionOf(campaign, 'iron-twins');
  const company: Company = { veterans: ['diesel-heavy', 'steam-light', 'infantry'], roll: [] };
  const begin = (marching: Company, where = mission) => {
    const opening = missionOpening(campaign, where, { difficulty: 'normal', company: marching }, 1);
    const match = new Match(opening) as Match<Setup, State>;
    match.rollDice();
    return match;
  };
  const idsOf = (state: State) => unitsOf(state, WEST).map((unit) => typeOf(state, unit).id);

  test('veterans are on the map from the start, and cost nothing', () => {
    const { state } = begin(company);
    expect(idsOf(state)).toEqual(company.veterans);
    expect(pointsLeft(state, WEST)).toBe(reinforcementsFor(company, mission));
  });

  test('a victory keeps the survivors, recruits included, and drops the dead', () => {
    const match = begin(company);
    setHealth(match.state, 1, 0);
    for (const line of ['deploy builder 0,8', 'end', 'end', 'resign']) match.playText(line);
    expect(carrying.afterBattle(company, mission, match).veterans).toEqual([
      'diesel-heavy',
      'builder',
      'infantry',
    ]);
  });

  test('a defeat leaves the company as it was', () => {
    const match = begin(company);
    match.playText('resign');
    expect(match.outcome?.winner).toBe(EAST);
    expect(carrying.afterBattle(company, mission, match)).toEqual(company);
  });

  test('a weak company gets enough points to make up the mission’s strength', () => {
    expect(reinforcementsFor({ veterans: ['infantry'] }, mission)).toBe(109);
    expect(reinforcementsFor({ veterans: Array<UnitId>(4).fill('diesel-heavy') }, mission)).toBe(20);
  });

  test('the largest company finds room in every mission', () => {
    const veterans = [...Array<UnitId>(14).fill('diesel-light'), ...Array<UnitId>(16).fill('infantry')];
    for (const where of campaign.story.missions) {
      expect(idsOf(begin({ veterans, roll: [] }, where).state).length, where.id).toBeGreaterThanOrEqual(30);
    }
  });
});
