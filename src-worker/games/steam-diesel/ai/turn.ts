import { SCRIPTED, type Foresight, type Tuning, type Turn } from '#worker/ai/planner/model.ts';
import type { Action } from '#worker/core/game.ts';
import type { Draft } from '#worker/protocol/search.ts';
import { cloneState, type State } from '../rules/state.ts';
import { BattleModel } from './battle-model.ts';
import type { Evaluator } from './evaluation.ts';
import { withLapses } from './lapses.ts';
import { positionOf, type Position } from './policy/position.ts';
import type { ScriptedPolicy } from './script.ts';
import { isEnemySitting, steered } from './steering.ts';

/** The network judges better than the script plays, so the first positions of a line count most. */
const SCRIPTED_LINES: Foresight = {
  depth: 2,
  playOn: [SCRIPTED, SCRIPTED, SCRIPTED],
  replyTries: 0,
  settling: 0.3,
  toll: 0.005,
  exploration: 0.12,
  visitsAMove: 100,
  stopTolerance: 0.003,
};

/** Turns that are worked out a little find threats that the script misses. The enemy's reply matters most. */
const REHEARSED_LINES: Foresight = {
  depth: 1,
  playOn: [24, 8, 8].map((tries) => ({ width: 0, tries })),
  replyTries: 0,
  settling: 0,
  exploration: 0.12,
};

/** One long draft gains little on a short one, but short ones end far apart, and the best of them is much better. */
const TUNING: Tuning = {
  width: 1,
  mostDrafts: 12,
  rounds: 2,
  triesARound: 200,
  nodesARound: 140,
  round: SCRIPTED_LINES,
  finalistsADraft: 2,
  finalShare: 0.5,
  nodesAFinalist: 160,
  final: REHEARSED_LINES,
};

/** A turn of the battle, or what is left of it. */
export function battleTurn(view: State, policy: ScriptedPolicy, evaluator: Evaluator): Turn<Position> {
  const value = steered(evaluator, view, isEnemySitting(view, evaluator.distances));
  const model = new BattleModel(policy, value, { styled: view.actor });
  const root = positionOf(view);
  const plans = new Int32Array(model.mostChoices);
  const play = ({ strategy, orders }: Draft, log?: Action[]): State => {
    const position = positionOf(cloneState(view));
    for (const order of orders) model.give(position, strategy, order, log);
    model.finish(position, strategy, undefined, log);
    return position.state;
  };
  return {
    model,
    root,
    tuning: TUNING,
    strategies: [...plans.subarray(0, model.listStrategies(root, plans))],

    actionsOf(draft) {
      const actions: Action[] = [];
      play(draft, actions);
      return actions;
    },

    withLapses(draft, draw) {
      // Even a beginner takes a win that it has seen.
      if (play(draft).winner === view.actor) return draft;
      policy.turn.begin(root);
      return withLapses(policy.turn, draft, draw);
    },
  };
}
