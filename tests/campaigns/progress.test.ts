import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { missionOf, missionOpening, type CampaignRules } from '#worker/campaign/campaign.ts';
import * as progress from '#worker/campaign/progress.ts';
import { Match } from '#worker/core/match.ts';
import { parseRecord } from '#worker/records/record.ts';
import { GAME_IDS } from '../core/records.ts';
import { victoryPath } from './tour.ts';

const rulesOf = async (id: string): Promise<CampaignRules> =>
  (await import(`../../src-worker/games/${id}/campaign/index.ts`)).campaign;

const STRENGTHS = {
  battlefield: { own: 222, enemy: 231, unspent: 50 },
  'steam-diesel': { own: 55, enemy: 51, unspent: 0 },
};

describe.each(GAME_IDS)('a campaign of %s', async (id) => {
  const rules = await rulesOf(id);
  const [first] = rules.story.missions;
  const begun = progress.beginCampaign(rules, 'Test', 'normal');
  const marching = progress.startBattle(begun, first, 1);
  const onOffer = (at: progress.Progress) => progress.missionsOnOffer(rules, at).map((mission) => mission.id);

  test('moves on after a victory, pays once, and can go back', () => {
    const { match } = parseRecord(readFileSync(victoryPath(rules, first, 'normal'), 'utf8'), 0);
    const won = progress.finishBattle(rules, marching, match);
    expect(onOffer(won)).toEqual(first.next);
    expect(progress.shareDone(rules, won)).toBeGreaterThan(0);
    expect(progress.finishBattle(rules, won, match)).toEqual(won);
    expect(progress.beforeBattle(won, 0)).toEqual(begun);
  });

  test('a march can be taken back until the first move, and its armies are compared', () => {
    const { match } = parseRecord(readFileSync(victoryPath(rules, first, 'normal'), 'utf8'), 0);
    const strengths = rules.carrying?.strengthsIn(begun.company, match.opening.setup, first.seat);
    expect(strengths).toEqual(STRENGTHS[id]);
    const moved = match.log.findIndex(({ actor, turn }) => actor === first.seat && turn > 0);
    match.rewind(moved + 1);
    expect(progress.hasMoved(match, first.seat)).toBe(true);
    match.rewind(moved);
    expect(progress.hasMoved(match, first.seat)).toBe(false);
    expect(progress.withoutOpenBattle(marching)).toEqual(begun);
  });

  test('offers the same mission again after a defeat', () => {
    const match = new Match(missionOpening(rules, first, begun, 1));
    match.rollDice();
    expect(match.actor).toBe(first.seat);
    match.playText('resign');
    const lost = progress.finishBattle(rules, marching, match);
    expect(lost.battles).toMatchObject([{ stars: 0 }]);
    expect(onOffer(lost)).toEqual([first.id]);
  });

  test('stored in format 1 opens whole, and can march', () => {
    const stored = JSON.parse(readFileSync(`${import.meta.dirname}/samples/${id}-1.json`, 'utf8'));
    const read = progress.readProgress(rules, stored);
    expect({ ...read, playedAt: stored.playedAt }).toMatchObject(stored);
    expect(read.battles).toHaveLength(2);
    const mission = missionOf(rules, progress.openBattleOf(read)!.mission);
    expect(missionOpening(rules, mission, read, 1).game.id).toBe(id);
  });
});
