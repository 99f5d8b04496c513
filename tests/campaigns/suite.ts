import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { missionOpening, type CampaignRules } from '#worker/campaign/campaign.ts';
import { parseRecord } from '#worker/records/record.ts';
import { difficultiesToProve, starsIn, tour, victoryPath } from './tour.ts';

export function describeCampaign(rules: CampaignRules) {
  describe(`the campaign of ${rules.game.id}`, () => {
    test.each(difficultiesToProve(rules))(
      'stored records earn every star of every mission at %s',
      (difficulty) => {
        tour(rules, difficulty, (mission, progress) => {
          const stars = [...Array(mission.feats.length + 1).keys()];
          const matches = stars
            .map((star) => victoryPath(rules, mission, difficulty, star))
            .filter(existsSync)
            .map((path) => parseRecord(readFileSync(path, 'utf8'), 0).match);
          for (const { opening } of matches)
            expect(opening.setup, mission.id).toEqual(
              missionOpening(rules, mission, progress, opening.seed).setup,
            );
          const unearned = stars.filter(
            (star) => !matches.some((match) => starsIn(rules, mission, match)[star]),
          );
          expect(unearned, mission.id).toEqual([]);
          if (rules.carrying) {
            const stored = JSON.parse(JSON.stringify(progress.company));
            expect(rules.carrying.schema['~standard'].validate(stored)).toMatchObject({
              value: progress.company,
            });
            expect(rules.carrying.whyNotReady?.(progress.company, mission) ?? null).toBeNull();
          }
          return matches[0];
        });
      },
    );

    test('each mission has a ground of its own, an enemy, lines and both aftermaths', () => {
      const { missions } = rules.story;
      expect(new Set(missions.map(({ ground }) => ground.place)).size).toBe(missions.length);
      for (const { id, enemy, emblem, lines, victory, defeat } of missions)
        expect([enemy, emblem, lines[1], victory, defeat].every(Boolean), id).toBe(true);
    });

    test('the player’s view gives every measure a number at any point, so any of them can cue a line', () => {
      const [mission] = rules.story.missions;
      const { match } = parseRecord(readFileSync(victoryPath(rules, mission, 'normal'), 'utf8'), 0);
      for (const share of [1, 0.5, 0]) {
        match.rewind(Math.floor(match.log.length * share));
        for (const [name, { of }] of Object.entries(rules.measures))
          expect(of(match.view(mission.seat), mission.seat, match.opening.setup), name).toSatisfy(
            Number.isFinite,
          );
      }
    });
  });
}
