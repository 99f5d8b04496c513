import { ActionList } from '../../rules/action-list.ts';
import type { Random } from '../../rules/random.ts';
import { NOBODY, scoreOf, type Game } from '../../rules/rules.ts';
import type { SearchProblem } from '../../search/problem.ts';

const MOST_ACTIONS = 1024;

/** Plays to the end by the game's own rules, and returns the number of actions. `actions` is scratch space. */
export function playRandomly<State>(
  game: Game<unknown, State>,
  state: State,
  actions: ActionList,
  random: Random,
): number {
  let played = 0;
  for (; game.actor(state) !== NOBODY; played++) {
    game.listActions(state, actions);
    game.apply(state, actions.at(random.below(actions.length)));
  }
  return played;
}

/** A game with no knowledge added: every action is a move, and a playout draws evenly among them. Actions must fit 31 bits. */
export function plainProblem<Setup, State>(game: Game<Setup, State>, setup: Setup): SearchProblem<State> {
  const actions = new ActionList();
  const evaluate = (state: State): number => {
    const outcome = game.outcome(state);
    return outcome ? scoreOf(game, outcome, 0) : 0.5;
  };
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
    evaluate,
    rollout(state, random) {
      playRandomly(game, state, actions, random);
      return evaluate(state);
    },
  };
}
