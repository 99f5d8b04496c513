import { expect, test } from 'vitest';
import { missionOf, missionOpening } from '#worker/campaign/campaign.ts';
import { Match } from '#worker/core/match.ts';
import { campaign } from '#worker/games/leviathan/campaign/index.ts';
import { forecastTurns } from '#worker/games/leviathan/rules/forecast.ts';
import type { State } from '#worker/games/leviathan/rules/state.ts';

function turnsForetold(id: string, headers = {}) {
  const mission = missionOf(campaign, id);
  const changed = { ...mission, byDifficulty: {}, headers: { ...mission.headers, ...headers } };
  const match = new Match(missionOpening(campaign, changed, { difficulty: 'normal', company: null }, 1));
  match.rollDice();
  return forecastTurns(match.state as State).length;
}

test('Leviathan’s forecast ends where the mission does', () => {
  expect(turnsForetold('broadside')).toBe(0);
  expect(turnsForetold('broadside', { Deadline: '4' })).toBe(3);
  expect(turnsForetold('litter', { Spawn: 'cub a11' })).toBe(5);
  expect(turnsForetold('harpoon')).toBeGreaterThan(20);
});
