import { leviathan } from '../../rules/leviathan/index.ts';
import type { Setup } from '../../rules/leviathan/setup.ts';
import type { State } from '../../rules/leviathan/state.ts';
import type { Action } from '../../rules/rules.ts';
import type { Mind, Plan, Tactics } from '../tactics.ts';
import { defenceRules } from './defence.ts';
import { carryOut } from './orders.ts';
import { ColonyProblem } from './problem.ts';

/** Few, since a review averages dozens of evaluations for each position. */
const PLAYOUTS_FOR_A_VERDICT = 24;
/** Most turns hold one real choice, their first. */
const SHARE_OF_A_CHOICE = 0.7;

function isStillTurn(state: State, turn: number): boolean {
  return state.turn === turn && state.phase !== 'rolling' && !state.ending;
}

function createMind(setup: Setup): Mind<State> {
  const problem = new ColonyProblem(setup);
  return {
    script(view) {
      const actions: Action[] = [];
      for (const { turn } = view; isStillTurn(view, turn);)
        carryOut(view, problem.script.choose(view), actions);
      return actions;
    },

    *plan(view): Plan {
      const actions: Action[] = [];
      for (const { turn } = view; isStillTurn(view, turn);) {
        problem.rootTurn = turn;
        carryOut(view, yield { problem, root: view, share: SHARE_OF_A_CHOICE }, actions);
      }
      return actions;
    },

    evaluate: (state) => problem.winningChance(state, PLAYOUTS_FOR_A_VERDICT),
  };
}

export const leviathanTactics: Tactics<Setup, State> = {
  game: leviathan,
  defaultEngine: 'mcts',
  hasLuck: true,
  calibration: { slope: 0.85, bias: 0.9 },
  defenceRules,
  createMind,
  // A node is a playout or several, and those of a siege are some three times as long.
  nodesPerSecond: ({ siege }) => (siege > 0 ? { mcts: 1400, minimax: 130 } : { mcts: 4000, minimax: 400 }),
};
