import { expect, test } from 'vitest';
import {
  costOfLosing,
  goalsMet,
  missionOf,
  missionOpening,
  type CampaignRules,
} from '#worker/campaign/campaign.ts';
import type { Mission } from '#worker/campaign/missions.ts';
import { Match } from '#worker/core/match.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { campaign as battlefield } from '#worker/games/battlefield/campaign/index.ts';
import { firstWarband } from '#worker/games/battlefield/campaign/warband.ts';
import { campaign as steamDiesel } from '#worker/games/steam-diesel/campaign/index.ts';
import { ENDINGS } from '#renderer/games/battlefield/words/log.ts';

function play(rules: CampaignRules, mission: Mission, company: unknown, lines: string) {
  const match = new Match(missionOpening(rules, mission, { difficulty: 'normal', company }, 1));
  match.rollDice();
  for (const line of lines.split('; ').filter(Boolean)) match.playText(line);
  return match;
}

function warning(rules: CampaignRules, id: string, company: unknown, lines: string, last: string) {
  const mission = missionOf(rules, id);
  const match = play(rules, mission, company, lines);
  const trial = match.fork();
  trial.playText(last);
  const cost = costOfLosing(rules, mission, company, match, [trial.log.at(-1)!.action]);
  expect(match.outcome).toBeNull();
  return cost && formatPhrase('en', cost.phrase, cost.values);
}

test('destroying the army wins “First claims”, but does not meet “Own 7 mines and wells”', () => {
  const claims = missionOf(steamDiesel, 'first-claims');
  const starts = {
    'West-Start': 'headquarters 3,9 infantry 5,9',
    'East-Start': 'headquarters 24,8 infantry 6,9',
    'East-Start-2': '',
  };
  const mission = { ...claims, headers: { ...claims.headers, ...starts, Deploys: 'none' } };
  const match = play(steamDiesel, mission, { veterans: [] }, 'fire 5,9 6,9');
  expect(match.outcome).toEqual({ winner: 0, cause: 'army' });
  expect(goalsMet(steamDiesel, mission, match)).toEqual({
    objective: false,
    otherVictory: true,
    feats: [true, true],
  });
});

test('a defeat meets no goal, though it lost no man', () => {
  const [mission] = battlefield.story.missions;
  const match = play(battlefield, mission, firstWarband(0), 'resign');
  expect(goalsMet(battlefield, mission, match)).toEqual({
    objective: false,
    otherVictory: false,
    feats: [false, false],
  });
});

test('every Battlefield objective names the real endings that meet it', () => {
  for (const { id, metBy } of battlefield.story.missions) {
    expect(metBy, id).toBeDefined();
    expect(Object.keys(ENDINGS), id).toEqual(expect.arrayContaining(metBy!));
  }
});

test('a move that gives up a battle is priced by the campaign’s own rules', () => {
  const warband = firstWarband(5);
  const placed = 'place 1 30; place 2 31; end';
  expect(warning(battlefield, 'wolf-den', warband, placed, 'resign')).toBe(
    '36 of your men will be captured, and lost for good. 10 men come home. The villages’ levy pays 124 silver, so you will have 129 silver. The battle can be fought again.',
  );
  expect(warning(battlefield, 'wolf-den', warband, placed, 'withdraw 30')).toBeNull();
  const alone = { ...warband, squads: warband.squads.slice(0, 1) };
  expect(warning(battlefield, 'wolf-den', alone, 'place 1 30; end', 'withdraw 30')).toMatch(
    /^None of your men will be captured\. 16 men come home\. No levy is due/,
  );
  expect(warning(steamDiesel, 'dead-river', { veterans: ['infantry', 'steam-car'] }, '', 'resign')).toMatch(
    /^You keep your 2 veterans/,
  );
});
