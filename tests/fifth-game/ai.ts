import type { AiDefinition, Bot } from '#worker/ai/definition.ts';
import type { SearchProblem } from '#worker/ai/search/problem.ts';
import { END, pebbles, TAKE, type Setup, type State } from './rules.ts';

/** A move of the search is a whole turn: how many more pebbles to take. */
function actionsOf({ left }: State, count: number) {
  return [...Array<number>(count).fill(TAKE), ...(count < left ? [END] : [])];
}

const evaluate = ({ winner }: State) => (winner === null ? 0.5 : 1 - winner);

function createBot(setup: Setup): Bot<State> {
  const problem: SearchProblem<State> = {
    maxMoves: setup.ruleset.numbers['take.most'] + 1,
    createPosition: () => pebbles.createState(setup),
    copy: pebbles.copyState,
    actor: pebbles.actor,
    listMoves({ left, most, taken }, out) {
      let moves = 0;
      for (let count = Math.min(left, most - taken); count >= (taken > 0 ? 0 : 1); count--)
        out[moves++] = count;
      return moves;
    },
    play: (state, count) => actionsOf(state, count).forEach((action) => pebbles.apply(state, action)),
    evaluate,
  };
  return {
    script: (view) => actionsOf(view, view.taken > 0 ? 0 : 1),
    *plan(view) {
      return actionsOf(view, yield { problem, root: view, share: 1 });
    },
    evaluate,
  };
}

export const pebblesAi: AiDefinition<Setup, State> = {
  game: pebbles,
  defaultEngine: 'minimax',
  createBot,
  nodesPerSecond: () => ({ mcts: 20_000, minimax: 20_000 }),
  hasLuck: false,
  defenceRules: {
    endTurn: END,
    // The search reads this game to its end, so it needs no guard.
    applies: () => false,
    triesASecond: () => 100_000,
    combinations: () => [],
    pressure: ({ left, most }) => Number(left <= most),
  },
};
