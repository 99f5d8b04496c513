import { expect, test, vi } from 'vitest';
import { formatPhrase } from '#worker/core/phrase.ts';
import { advancedCostOf, fieldPointsOf } from '#worker/games/battlefield/rules/state.ts';
import { threatsTo } from '#worker/games/battlefield/rules/threats.ts';
import { explainOutcome } from '#renderer/games/battlefield/words/cues.ts';
import { A, B, Battle } from './battle.ts';

vi.mock('#renderer/app/bridge.ts', () => ({}));

test.each([
  ['on', true],
  ['off', false],
])('B24: with overruns %s, the threats and the march agree', (position, falls) => {
  const House = `overrun.allowed ${position}, crossbowmen.melee 0, crossbowmen.speed 4`;
  const battle = new Battle('crossbowmen 12', 'clubmen 1', { House, 'Start-A': '35', 'Start-B': '39' });
  expect(threatsTo(battle.state, B)!.canTake(39)).toBe(falls);
  expect(battle.march('35 36 37 38 39').match.outcome?.cause).toBe(falls ? 'camp' : undefined);
});

test.each([
  ['on', [1, 0]],
  ['off', [0, 1]],
])('B23: with points by cost %s, ten riders against twelve clubmen score %j', (position, points) => {
  const headers = { House: `points.by-cost ${position}`, 'Start-A': '04', 'Start-B': '65' };
  const { state } = new Battle('riders 10', 'clubmen 12', headers).pass(1);
  expect([A, B].map((side) => fieldPointsOf(state, side))).toEqual(points);
});

test('B23: a count by heads falls with the men', () => {
  const headers = { House: 'points.by-cost off', 'Start-A': '33', 'Start-B': '35' };
  const battle = new Battle('archers 10', 'clubmen 12', headers).play('shoot 33 35');
  expect(advancedCostOf(battle.state, B)).toBe(battle.men(B, 35));
  expect(battle.men(B, 35)).toBeLessThan(12);
});

test('B23: without the tie-break, level points are a draw whatever the losses', () => {
  const headers = { House: 'kills.break-ties off', Rounds: '1', 'Start-A': '33', 'Start-B': '36' };
  const { match } = new Battle('archers 5', 'clubmen 5', headers).play('shoot 33 36').pass();
  expect(match.outcome).toEqual({ winner: null, cause: 'draw' });
  const { phrase, values } = explainOutcome(match.outcome!, match.state, match.opening.setup);
  expect(formatPhrase('en', phrase, values)).toBe('Both camps held, with field points level.');
});
