import { describe, expect, test } from 'vitest';
import { chooseMove, mergeTallies } from '#worker/ai/choice.ts';
import { planTurn } from '#worker/ai/planning.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { CHANCE } from '#worker/core/game.ts';
import { publicHeaders } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { SearchWorker } from '#worker/search-worker.ts';
import { GAME_IDS, scriptedMatch } from '../core/records.ts';

describe('choosing a move', () => {
  const tallies = [
    { move: 10, weight: 5, value: 0.5 },
    { move: 11, weight: 9, value: 0.6 },
    { move: 12, weight: 1, value: 0.1 },
  ];

  test('pools the workers’ evidence', () => {
    const other = tallies.map((tally) => ({ ...tally, weight: tally.move === 10 ? 15 : 0, value: 0.9 }));
    const merged = mergeTallies([tallies, other]);
    expect(merged[0]).toEqual({ move: 10, weight: 20, value: 0.8 });
    expect(chooseMove(merged, 0, 0, new Random(1))).toBe(10);
  });

  test('slips to the runner-up, but never to a howler', () => {
    expect(chooseMove(tallies, 0, 1, new Random(1))).toBe(10);
    expect(chooseMove(tallies.slice(1), 0, 1, new Random(1))).toBe(11);
  });
});

test('each part of a broken turn is told the seconds of the whole, as it is in the window', () => {
  const bot = {
    plan(_view, _random, seconds) {
      return { next: () => ({ done: true, value: [seconds] }) };
    },
  };
  const budget = { engine: 'mcts', nodes: 300, nodesLeft: 10, nodesPerSecond: { mcts: 100, minimax: 100 } };
  expect(planTurn(bot, null, budget, new Random(1), new Engines())).toEqual({ actions: [3], nodesLeft: 10 });
});

describe.each(GAME_IDS)('a pool of workers playing %s', (gameId) => {
  test.each(['mcts', 'minimax'] as const)('stays in step under %s, and plays legally', (engine) => {
    const match = scriptedMatch(gameId, 2);
    match.rewind(match.log.findIndex((entry) => entry.turn === 4 && entry.actor !== CHANCE));
    const searchWorkers = [new SearchWorker(0, 2), new SearchWorker(1, 2)];
    const situation = { headers: publicHeaders(match.opening), view: match.view(match.actor), seed: 3 };

    let steps = searchWorkers.map(
      (each) => each.begin(structuredClone(situation), { level: 'hard', engine }).step,
    );
    while (!('actions' in steps[0])) {
      const [lead, helper] = searchWorkers;
      lead.search(1);
      if (steps[0].parallel) helper.search(2);
      const move = lead.choose(steps[0].parallel ? [helper.tallies()] : []);
      steps = searchWorkers.map((each) => each.answer(move));
      expect(steps[1]).toEqual(steps[0]);
    }
    const before = match.log.length;
    for (const action of steps[0].actions) match.play(action);
    expect(match.log.length).toBeGreaterThan(before);
  });
});

test.each(['battlefield', 'steam-diesel'])(
  'out of time, a plan for %s drops its rounds of revision',
  (gameId) => {
    const match = scriptedMatch(gameId, 2);
    match.rewind(match.log.findIndex((entry) => entry.turn === 4 && entry.actor !== CHANCE));
    const { actor } = match;
    const searchWorker = new SearchWorker(0, 1);
    const situation = { headers: publicHeaders(match.opening), view: match.view(actor), seed: 3 };
    let { step } = searchWorker.begin(situation, { level: 60, engine: 'best' });
    let questions = 0;
    for (; !('actions' in step); questions++) step = searchWorker.answer(searchWorker.choose([]), true);
    expect(questions).toBeLessThan(12);
    for (const action of step.actions) match.play(action);
    expect(match.actor).not.toBe(actor);
  },
);
