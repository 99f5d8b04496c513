import type { AiDefinition, Bot } from '#worker/ai/definition.ts';
import type { Action } from '#worker/core/game.ts';
import { isWon } from '../rules/goals.ts';
import { leviathan } from '../rules/index.ts';
import { DIE_FACES } from '../rules/ruleset.ts';
import type { Setup } from '../rules/setup.ts';
import { cloneState, copyState, emptyState, type State } from '../rules/state.ts';
import { defenceRules } from './defence.ts';
import { ScriptedPolicy } from './script.ts';
import { turnOf } from './turn.ts';
import { aimsIn, weightsFor } from './weights.ts';

/** Few, since a review averages dozens of evaluations for each position. */
const PLAYOUTS_AN_EVALUATION = 2 * DIE_FACES;

function createBot(setup: Setup): Bot<State> {
  const policies = aimsIn(setup).map((aim) => new ScriptedPolicy(weightsFor(aim)));
  const [usual] = policies;
  const playout = emptyState(setup);
  const script = (view: State): Action[] => {
    const actions: Action[] = [];
    usual.playTurn(view, undefined, actions);
    return actions;
  };
  return {
    script,

    open(view, random) {
      const after = cloneState(view);
      const scripted = script(after);
      return view.phase === 'placing' || isWon(after) ? scripted : turnOf(view, policies, random.seed());
    },

    /** The share of the script's playouts that win. */
    evaluate(state) {
      let wins = 0;
      for (let sample = 0; sample < PLAYOUTS_AN_EVALUATION; sample++) {
        copyState(state, playout);
        usual.playOut(playout, Math.floor(sample / DIE_FACES) * DIE_FACES, sample);
        wins += Number(isWon(playout));
      }
      return wins / PLAYOUTS_AN_EVALUATION;
    },
  };
}

export const leviathanAi: AiDefinition<Setup, State> = {
  game: leviathan,
  defaultEngine: 'mcts',
  hasLuck: true,
  calibration: { slope: 0.85, bias: 0.9 },
  defenceRules,
  createBot,
  // A node is a playout. Those of a siege are long, and those of a hunt try many volleys.
  nodesPerSecond: ({ siege, goal }) => (siege > 0 || goal === 'hits' ? 4500 : 10_000),
};
