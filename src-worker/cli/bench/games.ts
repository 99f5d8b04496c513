import type { BenchResult } from '#worker/ai/definition.ts';
import { ActionList, NOBODY, type Game } from '#worker/core/game.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import type { EngineName } from '#worker/protocol/search.ts';
import { positionsPerSecond } from './hard-positions.ts';
import { figure, ratePerSecond, SEED } from './measure.ts';

/** Of each turn in the measure of an engine. */
const ENGINE_SECONDS = 0.25;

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

function nodesPerSecond(game: Game, engine: EngineName): number {
  const nodes = ENGINE_SECONDS * aiFor(game).nodesPerSecond(newOpening(game, {}, SEED).setup);
  return positionsPerSecond(game, `${engine}:${Math.ceil(nodes)}`);
}

/** A game's measures, by name. */
export function measuresOf(game: Game): Record<string, () => BenchResult> {
  const rates: readonly (readonly [what: string, unit: string, measure: () => number])[] = [
    ['actions', 'actions/s', () => randomActionsPerSecond(game)],
    ['mcts', 'nodes/s', () => nodesPerSecond(game, 'mcts')],
    ['minimax', 'nodes/s', () => nodesPerSecond(game, 'minimax')],
    ['hard-positions', 'positions/s', () => positionsPerSecond(game, 'hard')],
  ];
  const common = rates.map(([what, unit, measure]) => {
    const name = `${game.id}-${what}`;
    return [name, () => figure(name, measure(), unit)] as const;
  });
  return { ...Object.fromEntries(common), ...aiFor(game).benchmarks };
}
