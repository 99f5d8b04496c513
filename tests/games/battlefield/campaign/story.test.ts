import { expect, test } from 'vitest';
import { isWithin, measuresOf, missionOpening } from '#worker/campaign/campaign.ts';
import { DIFFICULTIES } from '#worker/campaign/missions.ts';
import { opponentAt } from '#worker/campaign/opponent.ts';
import { beginCampaign } from '#worker/campaign/progress.ts';
import { Match } from '#worker/core/match.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { campaign } from '#worker/games/battlefield/campaign/index.ts';
import { MANNERS } from '#worker/games/battlefield/campaign/manner.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import { A, B, Battle } from '../rules/battle.ts';

const { missions } = campaign.story;

test('the enemy’s level falls neither along a route nor with the difficulty', () => {
  const ranksOf = (id: string) =>
    DIFFICULTIES.map((difficulty) =>
      LEVELS.indexOf(
        opponentAt(
          'battlefield',
          missions.find((mission) => mission.id === id)!,
          difficulty,
        ),
      ),
    );
  for (const { id, next } of missions) {
    const ranks = ranksOf(id);
    expect(ranks, id).toEqual(ranks.toSorted());
    for (const later of next)
      expect(
        ranksOf(later).every((rank, index) => rank >= ranks[index]),
        later,
      ).toBe(true);
  }
});

test.each(missions)('only the first line of $id is due as it opens', (mission) => {
  const match = new Match(missionOpening(campaign, mission, beginCampaign(campaign, '', 'normal'), 1));
  const measures = measuresOf(campaign, match, mission.seat);
  expect(mission.lines.filter((line) => isWithin(line, measures[line.measure]))).toEqual([mission.lines[0]]);
});

test('the measures follow the chief and the nearest squads, and the manner is the enemy’s', () => {
  const { match } = new Battle('riders 10', 'clubmen 30, archers 16', { 'Chief-B': '2', 'Style-B': 'wary' })
    .deploy('33', '06 36')
    .play('move 33 34; move 34 35; move 35 36; strike 36');
  expect(measuresOf(campaign, match, A)).toMatchObject({
    'chief-percent-killed': 50,
    'own-distance': 3,
    'enemy-distance': 6,
  });
  expect(measuresOf(campaign, match, B)['chief-percent-killed']).toBe(0);
  expect([A, B].map((seat) => campaign.describeManner!(match.opening.setup, seat).phrase)).toEqual([
    MANNERS.wary,
    MANNERS.steady,
  ]);
});

test('a victory is recounted with its figures', () => {
  const values = { turns: 5, percent_killed: 62, percent_lost: 30, prisoners: 21 };
  expect(formatPhrase('ru', campaign.recount!, values)).toBe(
    'За 5 раундов враг потерял 62% войска, а вы — 30%; взят 21 пленный.',
  );
});
