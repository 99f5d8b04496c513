import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { missionOpening } from '#worker/campaign/campaign.ts';
import { chaptersOf } from '#worker/campaign/chronicle.ts';
import { DIFFICULTIES } from '#worker/campaign/missions.ts';
import { opponentAt } from '#worker/campaign/opponent.ts';
import {
  beginCampaign,
  beginGently,
  campaignIn,
  finishBattle,
  startBattle,
} from '#worker/campaign/progress.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { workshops } from '#worker/games/workshop-registry.ts';
import { playerLike } from '#worker/protocol/former-levels.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import { parseRecord } from '#worker/records/record.ts';
import { victoryPath } from './tour.ts';

describe.each(workshops.map(({ campaign }) => [campaign.game.id, campaign] as const))('%s', (id, rules) => {
  const { missions } = rules.story;
  const begun = beginCampaign(rules, '', 'normal');

  test('the chronicle tells each mission once, with its attempts and the figures of its victory', () => {
    const { match } = parseRecord(readFileSync(victoryPath(rules, missions[0], 'normal'), 'utf8'), 0);
    const lost = { mission: missions[0].id, gameId: 1, company: begun.company, stars: 0 };
    const won = finishBattle(rules, startBattle({ ...begun, battles: [lost] }, missions[0], 2), match);
    const [chapter, ...others] = chaptersOf(rules, startBattle(won, missions[1], 3));
    expect([chapter.mission, chapter.tries, others]).toEqual([missions[0], 2, []]);
    for (const language of ['en', 'ru'] as const)
      expect(formatPhrase(language, chapter.account!.phrase, chapter.account!.values)).toMatch(/\d/);
  });

  test.runIf(rules.firstDesign)(
    'a campaign saved without its missions keeps the ones and the opponents that it began with',
    () => {
      const kept = campaignIn(rules, { ...begun, design: undefined }).story.missions;
      expect(kept.map((mission) => mission.id)).toEqual(missions.map((mission) => mission.id));
      for (const difficulty of DIFFICULTIES)
        expect(new Set(kept.map((mission) => opponentAt(id, mission, difficulty)))).toEqual(
          new Set([playerLike(id, difficulty)]),
        );
    },
  );

  test.runIf(rules.carrying)('First steps begins with more than Easy does', () => {
    const [gentle, easy] = [beginGently(rules, ''), beginCampaign(rules, '', 'easy')].map((progress) => {
      const { setup } = missionOpening(rules, missions[0], progress, 0);
      const { own, unspent } = rules.carrying!.strengthsIn(progress.company, setup, missions[0].seat);
      return own + unspent;
    });
    expect(gentle).toBeGreaterThan(easy);
  });

  test('a harder difficulty never has a gentler opponent', () => {
    for (const mission of missions) {
      const ranks = DIFFICULTIES.map((difficulty) => LEVELS.indexOf(opponentAt(id, mission, difficulty)));
      expect(ranks, mission.id).toEqual(ranks.toSorted());
    }
  });
});

test('the missions of campaigns saved without them never change', () => {
  const designs = JSON.stringify(workshops.flatMap(({ campaign }) => campaign.firstDesign ?? []));
  expect(createHash('sha1').update(designs).digest('hex')).toMatchInlineSnapshot(
    `"ba94311be57547819e49f50d9347a188f9e721bd"`,
  );
});

test('a mission’s opponent is a level away at Easy and Hard, unless it names them', () => {
  const levelsOf = (opponent: object) =>
    DIFFICULTIES.map((each) => opponentAt('battlefield', { opponent }, each));
  expect(levelsOf({ level: 'casual' })).toEqual(['easy', 'casual', 'normal']);
  expect(levelsOf({ level: 'novice', hard: 'strong' })).toEqual(['novice', 'novice', 'strong']);
});
