import type { AiDefinition, Bot, Script } from '#worker/ai/definition.ts';
import type { Action, Seat } from '#worker/core/game.ts';
import { CONCEDE } from '../rules/actions.ts';
import { battlefield } from '../rules/index.ts';
import type { Setup } from '../rules/setup.ts';
import { actorOf, isPlacing, type State } from '../rules/state.ts';
import { defenceRules } from './defence.ts';
import { evaluatorOf } from './evaluation.ts';
import { formUp, USUAL_LOOSENESS } from './formation.ts';
import { ScriptedPolicy } from './script.ts';
import { CAMP_RUSH, STYLE_PROFILES, TURTLE, type Stance } from './stances.ts';
import { turnOf } from './turn.ts';

function scriptIn(stanceOf: (side: Seat) => Stance): Script<State> {
  const policy = new ScriptedPolicy();
  return (view, random) => {
    if (isPlacing(view)) return formUp(view, random, USUAL_LOOSENESS);
    const log: Action[] = [];
    policy.finishHalf(view, stanceOf(actorOf(view)), log);
    return log;
  };
}

function createBot(setup: Setup): Bot<State> {
  const { styles } = setup.terms;
  const evaluate = evaluatorOf(setup);
  return {
    script: scriptIn((side) => STYLE_PROFILES[styles[side]].stances[0]),
    open: (view, random) => turnOf(view, evaluate, styles[actorOf(view)], random),
    evaluate: (state) => evaluate(state),
  };
}

export const battlefieldAi: AiDefinition<Setup, State> = {
  game: battlefield,
  defaultEngine: 'minimax',
  hasLuck: false,
  calibration: { slope: 0.7, bias: 0 },
  defenceRules,
  concession: CONCEDE,
  createBot,
  nodesPerSecond: () => 120_000,
  tricks: { 'camp-rush': () => scriptIn(() => CAMP_RUSH), turtle: () => scriptIn(() => TURTLE) },
};
