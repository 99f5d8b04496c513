import { describe, expect, test, vi } from 'vitest';
import { Budget } from '#worker/ai/budget.ts';
import { planActions, planAlone } from '#worker/ai/plan.ts';
import { Drafter } from '#worker/ai/planner/drafter.ts';
import { playerNamed } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { NOBODY } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { EFFORTS, LEVELS } from '#worker/protocol/levels.ts';
import { parseRecord } from '#worker/records/record.ts';
import { midGame, sampleRecord } from '../core/positions.ts';
import { GAME_IDS } from '../core/records.ts';

const ENGINES = ['mcts', 'minimax'] as const;
const engines = new Engines();

function plan(
  ai,
  setup,
  view,
  { engine = ai.defaultEngine, budget, bot = ai.createBot(setup), lapseChance = 0 },
) {
  return planAlone(
    { ai, setup, bot, view, seed: 1, lapseChance },
    { engine, engines, budget, random: new Random(1) },
  );
}

describe('a turn that picks a number, where more looks better but the enemy can punish all above 6', () => {
  const valueOf = ({ number, isPunished }) => (isPunished ? 0.1 : 0.5 + number / 50);
  const model = {
    mostChoices: 1,
    createPosition: () => ({ turn: 0, number: 0, isPunished: false }),
    copy: (from, to) => Object.assign(to, from),
    actor: ({ turn }) => (turn < 2 ? turn : NOBODY),
    listStrategies: (_position, out) => out.fill(0, 0, 1) && 1,
    listOrders: () => 0,
    give(position, _strategy, order) {
      if (position.turn === 0) position.number = order;
      else position.isPunished = position.number > 6 && order === 3;
      return true;
    },
    finish: (position) => position.turn++,
    mutate: (_start, _draft, random) => ({ strategy: 0, orders: [random.below(9)] }),
    value: valueOf,
  };

  function chosen(engine, replyTries, lapseChance = 0) {
    const ahead = { depth: 2, playOn: [], replyTries, settling: 0, exploration: 0.1 };
    const tuning = { width: 0, mostDrafts: 2, rounds: 4, triesARound: 40, nodesARound: 300, round: ahead };
    const turn = {
      model,
      root: model.createPosition(),
      tuning: { ...tuning, finalistsADraft: 2, finalShare: 0.2, nodesAFinalist: 10, final: ahead },
      strategies: [0],
      actionsOf: ({ orders }) => [...orders, 99],
      withLapses: (draft, draw) => (draw() ? { ...draft, orders: [] } : draft),
    };
    const ai = { defenceRules: { applies: () => false } };
    return plan(ai, null, null, {
      engine,
      bot: { open: () => turn },
      budget: new Budget(1, 5000),
      lapseChance,
    })[0];
  }

  test.each(ENGINES)('by the value alone, %s takes the most', (engine) => {
    expect(chosen(engine, 0)).toBe(8);
  });

  test.each(ENGINES)('once the reply is found, %s takes the most that is safe', (engine) => {
    expect(chosen(engine, 60)).toBe(6);
  });

  test('lapses never leave a turn with nothing but its end', () => {
    expect(chosen('minimax', 0, 1)).toBe(8);
  });
});

test('each level thinks longer and lapses less than the one below', () => {
  for (const [index, level] of LEVELS.slice(1).entries()) {
    const below = EFFORTS[LEVELS[index]];
    expect(EFFORTS[level].seconds).toBeGreaterThanOrEqual(below.seconds);
    expect(EFFORTS[level].lapses).toBeLessThanOrEqual(below.lapses);
    expect(EFFORTS[level]).not.toEqual(below);
  }
});

describe.each(GAME_IDS)('in %s', (gameId) => {
  const middle = midGame(gameId);
  const ai = aiFor(middle.game);
  const { setup } = middle.opening;
  const budgetOf = (seconds) => new Budget(seconds, ai.nodesPerSecond(setup));

  /** Plays them on a copy, which throws if one is not legal. */
  function expectLegal(match, actions) {
    const copy = match.fork();
    expect(actions.length).toBeGreaterThan(0);
    for (const action of actions) copy.play(action);
  }

  test('any chain of mutations, with any lapses, gives a legal turn', () => {
    const { match } = parseRecord(sampleRecord(gameId), 0);
    const bot = ai.createBot(setup);
    const random = new Random(5);
    const distinct = new Set();
    const stretches = stretchesOf(match.log);
    const sampled = stretches.filter(
      (_, index) => index < 2 || index % Math.ceil(stretches.length / 8) === 0,
    );
    for (const { start, seat } of sampled.toReversed()) {
      match.rewind(start);
      const turn = bot.open(match.view(seat), random);
      if (Array.isArray(turn)) continue;
      const drafter = new Drafter(turn.model);
      const world = turn.model.createPosition();
      turn.model.copy(turn.root, world);
      turn.model.imagine?.(turn.root, random, world);
      let draft = drafter.tryOut(world, { strategy: random.pick(turn.strategies), orders: [] });
      for (let count = 0; count < 15; count++) {
        draft = drafter.tryOut(world, turn.model.mutate(world, draft, random));
        const lapsed = turn.withLapses(
          draft,
          () => random.pick([null, 'threat', 'forgotten', 'prize']),
          random,
        );
        for (const actions of [turn.actionsOf(draft), turn.actionsOf(lapsed)]) {
          expectLegal(match, actions);
          distinct.add(actions.join());
        }
      }
    }
    expect(distinct.size).toBeGreaterThan(2 * sampled.length);
  });

  test.runIf(gameId !== 'rocket-strike')(
    'the script’s turn, played in place of a wait, gets lapses too',
    () => {
      const random = new Random(1);
      const turn = ai.createBot(setup).open(middle.view(middle.actor), random);
      const scripted = { strategy: turn.strategies[0], orders: [] };
      const actions = turn.actionsOf(turn.withLapses(scripted, () => 'forgotten', random));
      expectLegal(middle, actions);
      expect(actions).not.toEqual(turn.actionsOf(scripted));
    },
  );

  test.each(ENGINES)('%s is the only engine that runs when it is picked', (engine) => {
    const start = vi.spyOn(engines, 'start');
    expectLegal(middle, plan(ai, setup, middle.view(0), { engine, budget: budgetOf(0.1) }));
    expect(new Set(start.mock.calls.map(([name]) => name))).toEqual(new Set([engine]));
    start.mockRestore();
  });

  test('a plan keeps near its count of nodes, and a hurried one stops at once', () => {
    const [usual, hurried] = [budgetOf(0.2), budgetOf(60)];
    plan(ai, setup, middle.view(0), { budget: usual });
    expect(usual.spent).toBeLessThan(0.26);
    const before = hurried.nodes;
    hurried.hurry();
    expectLegal(middle, plan(ai, setup, middle.view(0), { budget: hurried }));
    expect((hurried.nodes - before) / hurried.nodesPerSecond).toBeLessThan(0.02);
  });

  test('a plan pauses every few milliseconds of its count', () => {
    const budget = budgetOf(0.2);
    const task = { ai, setup, bot: ai.createBot(setup), view: middle.view(0), seed: 1, lapseChance: 0 };
    const means = { engine: ai.defaultEngine, engines, budget, random: new Random(1), worker: 0, workers: 1 };
    const thought = planActions(task, means);
    for (let before = 0; !thought.next().done; before = budget.nodes)
      expect((budget.nodes - before) / budget.nodesPerSecond).toBeLessThan(0.006);
  });

  test('a seed fixes a novice’s turn, and other seeds give others', () => {
    const turnOf = (seed) => {
      const match = middle.fork();
      const novice = playerNamed(ai, 'novice')(setup, engines);
      const random = new Random(seed);
      while (match.actor === 0 && match.turn === middle.turn) {
        for (const action of novice(match.view(0), random)) match.play(action);
        match.rollDice();
      }
      return match.log.map(({ text }) => text).join();
    };
    expect(turnOf(1)).toBe(turnOf(1));
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(turnOf)).size).toBeGreaterThan(1);
  });
});
