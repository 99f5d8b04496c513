import type { Bot, Plan } from '#worker/ai/definition.ts';
import type { Action } from '#worker/core/game.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { carryOut } from './orders.ts';
import { ColonyProblem } from './problem.ts';

/** Few, since a review averages dozens of evaluations for each position. */
const PLAYOUTS_AN_EVALUATION = 24;
/** Most turns hold one real choice, their first. */
const SHARE_OF_A_CHOICE = 0.7;

function isStillTurn(state: State, turn: number): boolean {
  return state.turn === turn && state.phase !== 'rolling' && !state.ending;
}

/** A turn is planned one order at a time, each with a search of its own. */
export function createBot(setup: Setup): Bot<State> {
  const problem = new ColonyProblem(setup);
  return {
    script(view) {
      const actions: Action[] = [];
      for (const { turn } = view; isStillTurn(view, turn);)
        carryOut(view, problem.script.choose(view), actions);
      return actions;
    },

    open(view, random) {
      return this.script(view, random);
    },

    *plan(view): Plan {
      const actions: Action[] = [];
      for (const { turn } = view; isStillTurn(view, turn);) {
        problem.rootTurn = turn;
        carryOut(view, yield { problem, root: view, share: SHARE_OF_A_CHOICE }, actions);
      }
      return actions;
    },

    evaluate: (state) => problem.winningChance(state, PLAYOUTS_AN_EVALUATION),
  };
}
