import { expect, test } from 'vitest';
import { campaignOf, missionOpening } from '#worker/campaign/campaign.ts';
import type { Headers } from '#worker/core/headers.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { carrying, type Company } from '#worker/games/steam-diesel/campaign/company.ts';
import { campaign } from '#worker/games/steam-diesel/campaign/index.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import type { Setup } from '#worker/games/steam-diesel/rules/setup.ts';
import type { UnitId } from '#worker/games/steam-diesel/rules/units.ts';
import { workshop } from '#worker/games/steam-diesel/workshop/index.ts';
import { missionAlone, newDesign, newMission } from '#worker/workshop/starts.ts';
import { PLAIN } from '../rules/field.ts';
import { DUEL } from './sketches.ts';

function campaignWith(headers: Headers, { seat = WEST, strength = 0, house = '' } = {}) {
  const missions = [{ ...newMission(workshop, { headers, seat }), extra: { strength } }];
  return campaignOf(campaign, { ...newDesign(workshop, 'campaign', ''), house, missions });
}

function enlisted(company: Omit<Company, 'roll'>, ...mission: Parameters<typeof campaignWith>) {
  const rules = campaignWith(...mission);
  const { setup } = missionOpening(rules, rules.story.missions[0], { difficulty: 'normal', company }, 1);
  return steamDiesel.writeSetup(setup as Setup);
}

test.each(['none', 'west'])('the first mission’s own army is the first company (deploys: %s)', (Deploys) => {
  const headers = { ...DUEL, Deploys };
  const company = carrying.first('normal', campaignWith(headers).story.missions[0]);
  expect(company.veterans).toEqual(['infantry']);
  expect(enlisted(company, headers)['West-Start']).toBe(DUEL['West-Start']);
});

test('veterans take the stand-ins’ places, but a courier stays, and so does what makes up the least strength', () => {
  const headers = {
    ...DUEL,
    'East-Start': 'headquarters 25,9 engineer 20,3 steam-car 20,5 infantry 20,7',
    Objective: 'east deliver engineer 10,10',
    'Row-5': '20',
  };
  const start = (strength: number) =>
    enlisted({ veterans: ['diesel-light'] }, headers, { seat: EAST, strength });
  expect(start(0)['East-Start']).toBe('headquarters 25,9 engineer 20,3 diesel-light 20,7');
  expect(start(25)).toMatchObject({
    'East-Start': 'headquarters 25,9 engineer 20,3 steam-car 20,5',
    'East-Start-2': 'diesel-light 20,7',
  });
});

test('a company finds a headquarters, a map and a budget in a mission that gives none, at house prices', () => {
  const house = 'steam-heavy.points 50';
  const headers = enlisted({ veterans: ['steam-heavy'] }, {}, { seat: EAST, strength: 200, house });
  expect(headers['East-Start']).toMatch(/^headquarters \S+ steam-heavy \S+$/);
  expect(headers.Budget).toBe('150');
  expect(enlisted({ veterans: [] }, { ...PLAIN, Infantry: '0' }, { strength: 9999 })).toMatchObject({
    Budget: '600',
    Infantry: '0',
  });
});

test.each(['none', 'west'])('the largest company opens a crowded mission (deploys: %s)', (Deploys) => {
  const crowd = Array.from({ length: 55 }, (_, index) => `${index % 7},${9 + Math.floor(index / 7)}`);
  const headers = {
    ...DUEL,
    Deploys,
    'West-Start': `headquarters 2,8 infantry ${crowd.join(' ')}`,
    Objective: 'west deliver infantry 20,3',
  };
  const written = enlisted({ veterans: Array<UnitId>(30).fill('diesel-light') }, headers);
  const starts = Object.entries(written).filter(([key]) => key.startsWith('West-Start'));
  expect(starts.join(' ').match(/ \d+,\d+/g)).toHaveLength(60);
});

test('a mission alone has the budget for the whole army', () => {
  const index = campaign.design.missions.findIndex(({ id }) => id === 'iron-twins');
  expect(missionAlone(workshop, campaign.design, index).missions[0].headers.Budget).toBe('110');
});

test.each([
  ['', 'or lead on points after 60 turns', 'or lead on points after 60 turns'],
  ['west raze', 'headquarters or army within 60', 'at least one unit for 60'],
  ['west survive', 'at least one unit for 60', 'headquarters or army within 60'],
  ['west sites 7', 'Own 7 mines and wells', 'never let the enemy own 7'],
  ['west deliver infantry 9,9', 'Bring your infantry to 9,9', 'keep every enemy infantry off 9,9'],
  ['west destroy infantry', 'Destroy every enemy infantry', 'at least one infantry for 60'],
])('the objective “%s” is worded for both sides', (Objective, ...wordings) => {
  for (const [seat, wording] of wordings.entries()) {
    const { objective } = campaignWith({ ...DUEL, ...(Objective && { Objective }) }, { seat }).story
      .missions[0];
    expect(formatPhrase('en', objective)).toContain(wording);
    expect(formatPhrase('ru', objective)).toContain('60 ходов');
  }
});
