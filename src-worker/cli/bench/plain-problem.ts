import type { SearchProblem } from '#worker/ai/search/problem.ts';
import { ActionList, scoreOf, type Game } from '#worker/core/game.ts';

const MOST_ACTIONS = 1024;

/** A game with no knowledge added: every action is a move. Actions must fit 31 bits. */
export function plainProblem<Setup, State>(game: Game<Setup, State>, setup: Setup): SearchProblem<State> {
  const actions = new ActionList();
  return {
    maxMoves: MOST_ACTIONS,
    createPosition: () => game.createState(setup),
    copy: game.copyState,
    actor: game.actor,
    listMoves(state, out) {
      game.listActions(state, actions);
      for (let index = 0; index < actions.length; index++) out[index] = actions.at(index);
      return actions.length;
    },
    play: game.apply,
    evaluate(state) {
      const outcome = game.outcome(state);
      return outcome ? scoreOf(game, outcome, 0) : 0.5;
    },
  };
}
