import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isWithin, measuresOf, missionOf, openingWithoutCompany } from '#worker/campaign/campaign.ts';
import { DIFFICULTIES } from '#worker/campaign/missions.ts';
import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { formatPhrase, type Language } from '#worker/core/phrase.ts';
import { campaign } from '#worker/games/leviathan/campaign/index.ts';
import { describeManner } from '#worker/games/leviathan/campaign/manner.ts';
import { paceOf } from '#worker/games/leviathan/campaign/measures.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { parseRecord } from '#worker/records/record.ts';
import { victoryPath } from '#tests/campaigns/tour.ts';

const matchOf = (headers: Headers) => new Match(newOpening(leviathan, headers, 1));
const mannerOf = (headers: Headers, language: Language = 'en') =>
  formatPhrase(language, describeManner(matchOf(headers).opening.setup).phrase);

const HURRIED = {
  Colony: 'base e5',
  Spawn: 'accelerator c1 f1, enemy-amplifier d1, metaboliser a9',
  Walked: '10',
};

test.each<[Headers, number, number]>([
  [{ Colony: 'base e5' }, 3, 1],
  [{ Colony: 'base e5', Spawn: 'accelerator a9' }, 4, 1],
  [{ Colony: 'base e5', Spawn: 'accelerator b9, cub a9' }, 3, 1],
  [HURRIED, 6, 3],
  [{ Colony: 'base e5', House: 'leviathan.speed 2' }, 2, 0],
])('the pace that is foretold is the one that it walks: %j', (headers, cells, rolls) => {
  const match = matchOf(headers);
  const { walked } = match.state;
  expect(paceOf(match.state)).toEqual({ cells, rolls });
  match.playText('end');
  match.rollDice();
  expect([match.state.walked - walked, match.log.length - 1]).toEqual([cells, rolls]);
});

test('the manner gives the pace, the way left and the brood', () => {
  expect(mannerOf(HURRIED)).toBe(
    'For now the Leviathan walks 6 cells a turn, and rolls for spawn 3 times on the way. The base is 71 cells along its spiral. ' +
      'Already on the map: 2 accelerators, a metaboliser and an enemy amplifier.',
  );
  expect(mannerOf(HURRIED, 'ru')).toContain('До базы по спирали 71 клетка. Уже на карте: 2 ускорителя,');
  expect(mannerOf({ Size: '9' })).not.toMatch(/base|map/);
  expect(mannerOf({ Colony: 'base e5', Spawn: 'nest d1', Deadline: '1' })).toBe(
    'The Leviathan will not move before your time is up. Already on the map: a nest.',
  );
});

test('the speed counts an accelerator that will wake before the next walk, and leaves it asleep', () => {
  const { match } = parseRecord('Game: leviathan\nRules: 1\nSize: 9\n\nbase e5\nend\nroll 7\n', 0);
  const before = match.view(0);
  expect(measuresOf(campaign, match, 0)).toMatchObject({ speed: 4, spawn: 1, cubs: 0, 'cells-left': 78 });
  expect(match.state).toEqual(before);
});

test.each(DIFFICULTIES)('at %s, only a mission’s first line is due at its start', (difficulty) => {
  for (const mission of campaign.story.missions) {
    const measures = measuresOf(campaign, new Match(openingWithoutCompany(campaign, mission, difficulty)), 0);
    const due = mission.lines.filter((line) => isWithin(line, measures[line.measure]));
    expect(due, mission.id).toEqual([mission.lines[0]]);
  }
});

test('a victory is recounted by its own figures', () => {
  const path = victoryPath(campaign, missionOf(campaign, 'broadside'), 'normal');
  const measures = measuresOf(campaign, parseRecord(readFileSync(path, 'utf8'), 0).match, 0);
  expect(measures).toMatchObject({ hits: 25, chambers: 0 });
  expect(formatPhrase('en', campaign.recount!, { ...measures, cells_left: measures['cells-left'] })).toBe(
    'It took 1 turn and cost no building. The Leviathan was 76 cells short of the base.',
  );
});
