import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playerNamed, playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { remotenessOf } from '#worker/games/battlefield/ai/estimate.ts';
import { battlefieldAi } from '#worker/games/battlefield/ai/index.ts';
import { END_HALF } from '#worker/games/battlefield/rules/actions.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { countInReserve } from '#worker/games/battlefield/rules/state.ts';
import { parseRecord } from '#worker/records/record.ts';
import { A, B, Battle } from '../rules/battle.ts';

const engines = new Engines();
const SEARCHERS = ['minimax:600', 'mcts:600'];

function playHalf(battle: Battle, name: string) {
  const { match } = battle;
  const player = playerNamed(battlefieldAi, name)!(match.opening.setup, engines);
  for (const action of player(match.view(match.actor), new Random(1))) match.play(action);
  return battle;
}

function playBattle(names: string[], seed: number, headers: Headers = {}) {
  const match = new Match(newOpening(battlefield, headers, seed));
  const players = names.map((name) => playerNamed(battlefieldAi, name)!(match.opening.setup, engines));
  playOut(match, players, new Random(seed));
  return match;
}

const position = (armyA: string, cellsA: string, armyB: string, cellsB: string, headers: Headers = {}) =>
  new Battle(armyA, armyB, { 'Start-A': cellsA, 'Start-B': cellsB, ...headers });

/** With time enough to revise its half. */
const REVISER = 'minimax:9000';

describe.each(['script', ...SEARCHERS, REVISER])('%s', (name) => {
  test('walks into an empty camp rather than fight', () => {
    const battle = position('riders 10', '35', 'archers 5, clubmen 9', '25 06');
    expect(playHalf(battle, name).match.outcome).toEqual({ winner: A, cause: 'camp' });
  });

  test('shoots the guard first, so that the charge can finish it', () => {
    const battle = position('riders 10, archers 10', '34 25', 'clubmen 10, spearmen 20', '39 09');
    expect(playHalf(battle, name).match.outcome).toEqual({ winner: A, cause: 'camp' });
  });

  test('rides through a lone man to the camp', () => {
    const battle = position('riders 10', '34', 'clubmen 1, spearmen 20', '36 06');
    expect(playHalf(battle, name).match.outcome).toEqual({ winner: A, cause: 'camp' });
  });

  test('mans its camp when riders can reach it', () => {
    const battle = position('spearmen 20', '41', 'riders 8, spearmen 20', '24 39');
    expect(playHalf(battle, name).men(A, 30)).toBe(20);
  });

  test('does not throw its guard on the swords in its camp', () => {
    const battle = position('slingers 8, clubmen 5', '30 03', 'riders 14, clubmen 5', '35 39');
    battle.play('end').march('35 34 33 32 31 30').play('end');
    expect(playHalf(battle, name).match.outcome).toBeNull();
  });

  test('brings in its reserves', () => {
    const battle = position('spearmen 20, riders 10, archers 10', '33', 'clubmen 20', '39');
    expect(countInReserve(playHalf(battle, name).state, A)).toBe(0);
  });

  test('goes for the chief when that wins', () => {
    const battle = position('riders 10', '33', 'slingers 20, clubmen 5, spearmen 9', '36 16 39', {
      'Chief-B': '2',
    });
    expect(playHalf(battle, name).match.outcome).toEqual({ winner: A, cause: 'chief' });
  });
});

describe.each(['script', ...SEARCHERS])('%s', (name) => {
  test('beats a random player from either side, with reserves and ambush too', () => {
    expect(playBattle([name, 'random'], 1, { Budget: '800', Ambush: 'on' }).outcome?.winner).toBe(A);
    expect(playBattle(['random', name], 2).outcome?.winner).toBe(B);
  });
});

test.each(['script', 'minimax:600'])(
  'as %s, a raiding side gets further in a half than a wary one',
  (name) => {
    const remoteness = (style: string) => {
      const army = 'spearmen 20, riders 10, clubmen 20, archers 10';
      const battle = position(army, '30 13 53 32', army, '39 18 58 38', { 'Style-A': style });
      return remotenessOf(playHalf(battle, name).state, A);
    };
    expect(remoteness('raiding')).toBeLessThan(remoteness('wary') - 1);
  },
);

test.each(['novice', 'easy', 'normal', 'skilled'])(
  '%s wears down a lone guard, and does not wait for the last round',
  (name) => {
    const record = readFileSync(
      new URL('../../../ai/cases/decided-and-dragging.ffr', import.meta.url),
      'utf8',
    );
    const { match } = parseRecord(record, 1);
    match.rewind(stretchesOf(match.log).find(({ seat, turn }) => seat === B && turn === 6)!.start);
    const player = playerNamed(battlefieldAi, name)!(match.opening.setup, engines);
    playOut(match, [() => [END_HALF], player], new Random(1));
    expect(match.outcome).toEqual({ winner: B, cause: expect.stringMatching(/camp|destroyed/) });
    expect(match.turn).toBeLessThan(16);
  },
);

test('a seed fixes a searched battle', () => {
  const [first, second] = [1, 1].map((seed) => playBattle(['minimax:200', 'mcts:100'], seed).log);
  expect(second).toEqual(first);
});

test('the evaluation favours the stronger army and the besieger, and is exact at the end', () => {
  const chance = ({ match }: Battle) => battlefieldAi.createBot(match.opening.setup).evaluate(match.state);
  expect(chance(position('spearmen 20', '30', 'spearmen 20', '39'))).toBeCloseTo(0.55, 1);
  expect(chance(position('spearmen 10', '30', 'spearmen 20', '39'))).toBeLessThan(0.2);
  const siege = position('riders 14', '35', 'archers 20, spearmen 9', '39 06').march('35 36 37 38 39');
  expect(chance(siege)).toBeGreaterThan(0.9);
  expect(chance(siege.play('resign'))).toBe(0);
});
