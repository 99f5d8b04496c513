import { battlefield } from '../../rules/battlefield/index.ts';
import type { Setup } from '../../rules/battlefield/setup.ts';
import { actorOf, isPlacing, type State } from '../../rules/battlefield/state.ts';
import type { Action, Seat } from '../../rules/rules.ts';
import type { Mind, Script, Tactics } from '../tactics.ts';
import { Commander } from './commander.ts';
import { defenceRules } from './defence.ts';
import { evaluate } from './evaluation.ts';
import { formUp, USUAL_LOOSENESS } from './formation.ts';
import { Planner } from './plan.ts';
import { CAMP_RUSH, TEMPERS, TURTLE, type Stance } from './stances.ts';

function scriptIn(stanceOf: (side: Seat) => Stance): Script<State> {
  const commander = new Commander();
  return (view, random) => {
    if (isPlacing(view)) return formUp(view, random, USUAL_LOOSENESS);
    const log: Action[] = [];
    commander.finishHalf(view, stanceOf(actorOf(view)), log);
    return log;
  };
}

function createMind({ terms: { styles } }: Setup): Mind<State> {
  const commander = new Commander();
  return {
    script: scriptIn((side) => TEMPERS[styles[side]].stances[0]),
    plan: (view, random, seconds, isOutOfTime) =>
      new Planner(view, commander, styles[actorOf(view)]).plan(seconds, random, isOutOfTime),
    evaluate: (state) => evaluate(state),
  };
}

export const battlefieldTactics: Tactics<Setup, State> = {
  game: battlefield,
  defaultEngine: 'minimax',
  easySlip: 0.5,
  hasLuck: false,
  calibration: { slope: 0.7, bias: 0 },
  defenceRules,
  createMind,
  nodesPerSecond: () => ({ minimax: 70_000, mcts: 19_000 }),
  tricks: { 'camp-rush': () => scriptIn(() => CAMP_RUSH), turtle: () => scriptIn(() => TURTLE) },
};
