import { describe, expect, test } from 'vitest';
import type { Headers } from '#worker/core/headers.ts';
import { Random } from '#worker/core/random.ts';
import { estimateOf } from '#worker/games/steam-diesel/ai/formula.ts';
import { DistanceCache } from '#worker/games/steam-diesel/ai/distance-cache.ts';
import { Evaluator } from '#worker/games/steam-diesel/ai/evaluation.ts';
import { steamDieselAi } from '#worker/games/steam-diesel/ai/index.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { cloneState, setHeadquartersHealth } from '#worker/games/steam-diesel/rules/state.ts';
import { battle } from '../rules/field.ts';
import { playMatch } from './play.ts';

describe('whole games', () => {
  test('the script beats random play from either seat', () => {
    for (let seed = 1; seed <= 3; seed++) {
      expect(playMatch(['script', 'random'], seed).outcome?.winner).toBe(WEST);
      expect(playMatch(['random', 'script'], seed).outcome?.winner).toBe(EAST);
    }
  });

  test('the script uses every skill in its own games', () => {
    const logs = Array.from({ length: 12 }, (_, seed) => playMatch(['script', 'script'], seed).log);
    const verbs = new Set(logs.flat().map((entry) => entry.text.split(' ')[0]));
    expect([...verbs]).toEqual(
      expect.arrayContaining(['board', 'unload', 'capture', 'repair', 'dig', 'turret', 'block']),
    );
  });

  test.each<Headers>([
    { Map: '36x64' },
    { Map: '72x128', Turns: '40' },
    { Budget: '10' },
    { Budget: '10', Infantry: '0' },
    { Budget: '600', Infantry: '60', Turns: '8' },
  ])('the script plays legally to the end with %j', (headers) => {
    expect(playMatch(['script', 'script'], 1, headers).outcome).not.toBeNull();
  });

  test.each(['mcts:1', 'mcts:200', 'minimax:200', 'novice'])(
    '%s plays legally, and the same game from the same seed',
    (name) => {
      const lines = () => playMatch([name, 'script'], 2, { Turns: '6' }).log.map((entry) => entry.text);
      expect(lines()).toEqual(lines());
    },
  );

  test.each<Headers>([
    { Map: '36x64' },
    { Map: '36x128' },
    { Map: '72x128' },
    { Budget: '10', Infantry: '0' },
    { Budget: '600', Infantry: '60' },
  ])('the planner deploys and plays legally with %j', (headers) => {
    expect(playMatch(['mcts:60', 'novice'], 1, { ...headers, Turns: '2' }).outcome).not.toBeNull();
  });

  test.each(Object.keys(steamDieselAi.tricks!))('%s plays legally to the end', (name) => {
    expect(playMatch([name, 'script'], 3).outcome).not.toBeNull();
  });

  test('a bot’s answer does not depend on what it was asked before', () => {
    const match = playMatch(['script', 'script'], 4, { Map: '36x64' });
    const { setup } = match.opening;
    const seasoned = steamDieselAi.createBot(setup);
    const starts = [...match.log.keys()].filter((index) => index > 0 && match.log[index - 1].text === 'end');
    for (const index of starts.filter((_, turn) => turn % 7 === 0).reverse()) {
      const fresh = steamDieselAi.createBot(setup).script(match.stateAt(index), new Random(1));
      expect(seasoned.script(match.stateAt(index), new Random(1))).toEqual(fresh);
    }
  });
});

describe('the evaluator', () => {
  const chance = (field: ReturnType<typeof battle>) =>
    steamDieselAi.createBot(field.state.setup).evaluate(cloneState(field.state));
  const even = () =>
    battle('diesel-light 5,8; infantry 8,0', 'diesel-light 22,9; infantry 19,17').setStock(EAST, 'fuel', 40);

  test('is near a half in an even position', () => {
    expect(chance(even())).toBeCloseTo(0.5, 0.6);
  });

  test('favours more armour, more sites and a sounder headquarters', () => {
    const battered = even();
    setHeadquartersHealth(battered.state, EAST, 20);
    for (const better of [
      even().put(WEST, 'steam-light 5,9'),
      even().play('move 8,0 9,0; capture 9,0'),
      battered,
    ]) {
      expect(chance(better)).toBeGreaterThan(chance(even()));
    }
  });

  test.each<[Headers, boolean]>([
    [{}, true],
    [{ Map: '36x64' }, true],
    [{ Map: '72x128' }, true],
    [{ Budget: '600', Infantry: '60' }, true],
    [{ House: 'mine.yield 9' }, false],
  ])('with %j, the network corrects the formula: %s', (headers, isCorrected) => {
    const match = playMatch(['script', 'script'], 1, { ...headers, Turns: '2' });
    const state = match.stateAt(match.log.length - 1);
    const distances = new DistanceCache(state.map);
    const correction = new Evaluator(state.setup, distances).oddsOf(state) - estimateOf(state, distances);
    expect(correction !== 0).toBe(isCorrected);
  });

  test('is exact once the game is over', () => {
    expect(chance(even().play('resign'))).toBe(0);
    expect(chance(even().play('end; resign'))).toBe(1);
  });
});
