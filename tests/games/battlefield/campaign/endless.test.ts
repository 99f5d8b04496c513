import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { missionOpening } from '#worker/campaign/campaign.ts';
import { endlessCampaign, MOST_DEFEATS } from '#worker/campaign/endless.ts';
import { opponentAt } from '#worker/campaign/opponent.ts';
import {
  beginRun,
  campaignIn,
  missionsOnOffer,
  readProgress,
  startBattle,
} from '#worker/campaign/progress.ts';
import { campaign } from '#worker/games/battlefield/campaign/index.ts';
import { LEVELS } from '#worker/protocol/levels.ts';

const begun = beginRun(campaign, 'A run', 7, '');

/** The run after battles on the safe road with these stars, as it is read from the library. */
function after(...stars: number[]) {
  const battles = stars.map((each, index) => ({
    mission: `battle-${stars.slice(0, index).filter(Boolean).length + 1}`,
    gameId: index + 1,
    company: begun.company,
    stars: each,
  }));
  const stored = JSON.parse(JSON.stringify({ ...begun, battles }));
  const rules = campaignIn(campaign, stored);
  return missionsOnOffer(rules, readProgress(rules, stored)).map(({ id }) => id);
}

test('each victory offers two roads, past the most missions that a design may have', () => {
  expect(after()).toEqual(['battle-1']);
  expect(after(1, 0)).toEqual(['battle-2', 'battle-2-bold']);
  expect(after(...Array(45).fill(1))).toEqual(['battle-46', 'battle-46-bold']);
});

test('the last defeat ends the run', () => {
  expect(after(1, ...Array(MOST_DEFEATS - 1).fill(0))).toHaveLength(2);
  expect(after(1, ...Array(MOST_DEFEATS).fill(0))).toEqual([]);
});

test.each([1, 2, 3])('every mission of seed %i opens, against a rising enemy', (seed) => {
  const rules = endlessCampaign(campaign, seed, 24);
  const enemies = rules.story.missions.map((mission) => {
    const { setup } = missionOpening(rules, mission, begun, 0);
    const { enemy } = rules.carrying!.strengthsIn(begun.company, setup, mission.seat);
    return { id: mission.id, enemy, rank: LEVELS.indexOf(opponentAt('battlefield', mission)) };
  });
  const safe = enemies.filter(({ id }) => !id.endsWith('bold'));
  for (const [depth, { enemy, rank }] of safe.slice(3, 16).entries()) {
    expect(enemy).toBeGreaterThan(safe[depth].enemy);
    expect(rank).toBeGreaterThanOrEqual(safe[depth].rank);
  }
  expect(enemies[2].enemy).toBeGreaterThan(enemies[1].enemy);
});

test('a seed gives the missions that it gave when a run was stored, however far the run has come', () => {
  const termsOf = (seed: number, victories: number) =>
    endlessCampaign(campaign, seed, victories)
      .design.missions.slice(0, 21)
      .map(({ id, seat, headers, opponent, extra }) => ({ id, seat, headers, opponent, extra }));
  expect(termsOf(7, 20)).toEqual(termsOf(7, 9));
  expect(termsOf(8, 9)).not.toEqual(termsOf(7, 9));
  expect(
    createHash('sha1')
      .update(JSON.stringify(termsOf(7, 9)))
      .digest('hex'),
  ).toMatchInlineSnapshot(`"fa5a49cfeac6ea210386cb9a3763a583f6c8dfb1"`);
});

test('neighbouring battles share neither an enemy nor a field', () => {
  const near = endlessCampaign(campaign, 7, 3).story.missions;
  expect(new Set(near.map(({ enemy }) => enemy!.en)).size).toBe(near.length);
  expect(new Set(near.map(({ ground }) => ground.place)).size).toBe(near.length);
});

test('a battle that is begun again, because its game is gone, stops the run from counting', () => {
  const [first] = campaignIn(campaign, begun).story.missions;
  const marching = startBattle(begun, first, 1);
  expect([marching, startBattle(marching, first, 2)].map(({ endless }) => endless!.isUncounted)).toEqual([
    undefined,
    true,
  ]);
});
