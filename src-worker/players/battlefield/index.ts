import { battlefield } from '../../rules/battlefield/index.ts';
import type { Setup } from '../../rules/battlefield/setup.ts';
import { isPlacing, type State } from '../../rules/battlefield/state.ts';
import type { Action } from '../../rules/rules.ts';
import type { Script, Tactics } from '../tactics.ts';
import { Commander } from './commander.ts';
import { evaluate } from './evaluation.ts';
import { formUp } from './formation.ts';
import { planTurn, USUAL_LOOSENESS } from './plan.ts';
import { CAMP_RUSH, STEADY, TURTLE, type Stance } from './stances.ts';

function scriptIn(stance: Stance): Script<State> {
  const commander = new Commander();
  return (view, random) => {
    if (isPlacing(view)) return formUp(view, random, USUAL_LOOSENESS);
    const log: Action[] = [];
    commander.finishHalf(view, stance, log);
    return log;
  };
}

export const battlefieldTactics: Tactics<Setup, State> = {
  game: battlefield,
  defaultEngine: 'mcts',
  createMind() {
    const commander = new Commander();
    return { script: scriptIn(STEADY), plan: (view, random) => planTurn(view, commander, random), evaluate };
  },
  nodesPerSecond: () => ({ minimax: 60_000, mcts: 15_000 }),
  tricks: { 'camp-rush': () => scriptIn(CAMP_RUSH), turtle: () => scriptIn(TURTLE) },
};
