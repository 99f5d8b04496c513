import type { BenchResult, Question } from '#worker/ai/definition.ts';
import { resumePlan } from '#worker/ai/planning.ts';
import { playerNamed, playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import type { Search } from '#worker/ai/search/problem.ts';
import { ActionList, CHANCE, NOBODY, viewOf, type Game } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import type { EngineName } from '#worker/protocol/search.ts';
import { hardPositionsPerSecond } from './hard-positions.ts';
import { figure, ratePerSecond, SEED } from './measure.ts';

/** About what one question gets at Normal. A node's cost differs a hundredfold between games. */
const SEARCH_MILLISECONDS = 40;
/** Or the few decided positions, where a node costs nothing, would outweigh all the rest. */
const MOST_NODES = 1000;
const BATCH = 16;

function randomActionsPerSecond(game: Game): number {
  const start = game.createState(newOpening(game, {}, SEED).setup);
  const state = structuredClone(start);
  const actions = new ActionList();
  const random = new Random(SEED);
  return ratePerSecond(() => {
    game.copyState(start, state);
    let played = 0;
    for (; game.actor(state) !== NOBODY; played++) {
      game.listActions(state, actions);
      game.apply(state, actions.at(random.below(actions.length)));
    }
    return played;
  });
}

/** The first question of each turn of a scripted game, as the shortest plan asks it. */
function typicalQuestions(game: Game): (() => Question)[] {
  const ai = aiFor(game);
  const match = new Match(newOpening(game, {}, SEED));
  const { setup } = match.opening;
  const script = playerNamed(ai, 'script')?.(setup, new Engines());
  if (script) playOut(match, [script, script], new Random(SEED));

  const bot = ai.createBot(setup);
  const firstOfTurn = new Map<number, number>();
  match.log.forEach(({ turn, actor }, index) => {
    if (turn > 0 && actor !== CHANCE && !firstOfTurn.has(turn)) firstOfTurn.set(turn, index);
  });
  return [...firstOfTurn.values()].flatMap((index) => {
    const state = match.stateAt(index);
    const ask = (): Question | null => {
      const step = resumePlan(bot.plan(viewOf(game, setup, state, game.actor(state)), new Random(SEED), 0));
      return step.done ? null : step.value;
    };
    // A bot reuses its scratch space, so a question is asked afresh each time that it is needed.
    return ask() ? [() => ask() as Question] : [];
  });
}

function searchBriefly(search: Search): number {
  const deadline = performance.now() + SEARCH_MILLISECONDS;
  let nodes = 0;
  while (nodes < MOST_NODES && performance.now() < deadline) {
    const done = search.advance(BATCH);
    nodes += done;
    if (done < BATCH) break;
  }
  return nodes;
}

function nodesPerSecond(questions: readonly (() => Question)[], engine: EngineName): number {
  const engines = new Engines();
  const random = new Random(SEED);
  return ratePerSecond(() =>
    questions.reduce((nodes, ask) => {
      const { problem, root } = ask();
      return nodes + searchBriefly(engines.start(engine, problem, root, random));
    }, 0),
  );
}

/** A game's measures, by name. */
export function measuresOf(game: Game): Record<string, () => BenchResult> {
  const rates: readonly (readonly [what: string, unit: string, measure: () => number])[] = [
    ['actions', 'actions/s', () => randomActionsPerSecond(game)],
    ['mcts', 'nodes/s', () => nodesPerSecond(typicalQuestions(game), 'mcts')],
    ['minimax', 'nodes/s', () => nodesPerSecond(typicalQuestions(game), 'minimax')],
    ['hard-positions', 'positions/s', () => hardPositionsPerSecond(game)],
  ];
  const common = rates.map(([what, unit, measure]) => {
    const name = `${game.id}-${what}`;
    return [name, () => figure(name, measure(), unit)] as const;
  });
  return { ...Object.fromEntries(common), ...aiFor(game).benchmarks };
}
