import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { missionOpening, starsOf, type CampaignRules } from '#worker/campaign/campaign.ts';
import { parseRecord } from '#worker/records/record.ts';
import { difficultiesToProve, tour, victoryPath } from './tour.ts';

export function describeCampaign(rules: CampaignRules) {
  describe(`the campaign of ${rules.game.id}`, () => {
    test.each(difficultiesToProve(rules))('a stored record wins every mission at %s', (difficulty) => {
      tour(rules, difficulty, (mission, progress) => {
        const { match } = parseRecord(readFileSync(victoryPath(rules, mission, difficulty), 'utf8'), 0);
        const opening = missionOpening(rules, mission, progress, match.opening.seed);
        expect(match.opening.setup, mission.id).toEqual(opening.setup);
        expect(starsOf(rules, mission, match), mission.id).toBeGreaterThan(0);
        if (rules.carrying) {
          const stored = JSON.parse(JSON.stringify(progress.company));
          expect(rules.carrying.schema['~standard'].validate(stored)).toMatchObject({
            value: progress.company,
          });
          expect(rules.carrying.whyNotReady?.(progress.company, mission) ?? null).toBeNull();
        }
        return match;
      });
    });
  });
}
