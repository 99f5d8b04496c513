import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isWithin, measuresOf, missionOf, openingWithoutCompany } from '#worker/campaign/campaign.ts';
import { Match } from '#worker/core/match.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { campaign } from '#worker/games/steam-diesel/campaign/index.ts';
import { describeManner } from '#worker/games/steam-diesel/campaign/manner.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import type { Setup } from '#worker/games/steam-diesel/rules/setup.ts';
import { parseRecord } from '#worker/records/record.ts';
import { victoryPath } from '#tests/campaigns/tour.ts';

const openingOf = (id: string) => openingWithoutCompany(campaign, missionOf(campaign, id), 'normal');

function measuresAtEnd(id: string) {
  const path = victoryPath(campaign, missionOf(campaign, id), 'normal');
  return measuresOf(campaign, parseRecord(readFileSync(path, 'utf8'), 0).match, WEST);
}

test.each(campaign.story.missions)('only the first line of $id is due at its start', ({ id, lines }) => {
  const measures = measuresOf(campaign, new Match(openingOf(id)), WEST);
  expect(lines.filter((line) => isWithin(line, measures[line.measure]))).toEqual([lines[0]]);
});

test('the measures of an objective fall to nothing as it is met', () => {
  const atStart = (id: string) => measuresOf(campaign, new Match(openingOf(id)), WEST);
  expect([atStart('dead-river'), measuresAtEnd('dead-river')]).toMatchObject([
    { 'steps-to-goal': 20, 'targets-left': 0 },
    { 'steps-to-goal': 0 },
  ]);
  expect([atStart('iron-twins'), measuresAtEnd('iron-twins')]).toMatchObject([
    { 'targets-left': 2, 'steps-to-goal': 0 },
    { 'targets-left': 0 },
  ]);
  expect(atStart('dry-season').lead).toBe(-40);
});

test('the manner that is foretold is the enemy’s', () => {
  const setup = openingOf('night-shift').setup as Setup;
  expect(formatPhrase('en', describeManner(setup, WEST).phrase)).toContain('at your headquarters');
  expect(formatPhrase('en', describeManner(setup, EAST).phrase)).toContain('no fixed habits');
});
