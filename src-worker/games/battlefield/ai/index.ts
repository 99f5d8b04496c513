import type { AiDefinition, Bot, Script } from '#worker/ai/definition.ts';
import type { Action, Seat } from '#worker/core/game.ts';
import { battlefield } from '../rules/index.ts';
import type { Setup } from '../rules/setup.ts';
import { actorOf, isPlacing, type State } from '../rules/state.ts';
import { defenceRules } from './defence.ts';
import { evaluate } from './evaluation.ts';
import { formUp, USUAL_LOOSENESS } from './formation.ts';
import { Planner } from './plan.ts';
import { ScriptedPolicy } from './script.ts';
import { CAMP_RUSH, STYLE_PROFILES, TURTLE, type Stance } from './stances.ts';

function scriptIn(stanceOf: (side: Seat) => Stance): Script<State> {
  const policy = new ScriptedPolicy();
  return (view, random) => {
    if (isPlacing(view)) return formUp(view, random, USUAL_LOOSENESS);
    const log: Action[] = [];
    policy.finishHalf(view, stanceOf(actorOf(view)), log);
    return log;
  };
}

function createBot({ terms: { styles } }: Setup): Bot<State> {
  const policy = new ScriptedPolicy();
  return {
    script: scriptIn((side) => STYLE_PROFILES[styles[side]].stances[0]),
    plan: (view, random, seconds, isOutOfTime) =>
      new Planner(view, policy, styles[actorOf(view)]).plan(seconds, random, isOutOfTime),
    evaluate: (state) => evaluate(state),
  };
}

export const battlefieldAi: AiDefinition<Setup, State> = {
  game: battlefield,
  defaultEngine: 'minimax',
  easySlip: 0.5,
  hasLuck: false,
  calibration: { slope: 0.7, bias: 0 },
  defenceRules,
  createBot,
  nodesPerSecond: () => ({ minimax: 70_000, mcts: 19_000 }),
  tricks: { 'camp-rush': () => scriptIn(() => CAMP_RUSH), turtle: () => scriptIn(() => TURTLE) },
};
