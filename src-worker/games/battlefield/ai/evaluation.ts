import { ValueModel } from '#worker/ai/value/value-model.ts';
import { NOBODY } from '#worker/core/game.ts';
import { SIDE_A } from '../rules/field.ts';
import { RULE_TABLES } from '../rules/ruleset.ts';
import type { Setup } from '../rules/setup.ts';
import { actorOf, isPlacing, winnerOf, type State } from '../rules/state.ts';
import { estimateOf } from './estimate.ts';
import { describe, rows } from './features.ts';
import weights from './weights.json' with { type: 'json' };

/** Keeps every unfinished battle apart from a finished one. */
const DOUBT = 0.01;

export const valueModel = new ValueModel<State>(
  { rows, tables: RULE_TABLES, actor: actorOf, formula: estimateOf, describe },
  weights,
);

/** A's chance of winning. `bias` is added to its log-odds. */
export type Evaluator = (state: State, bias?: number) => number;

/** The network has learnt only from battles that are under way and have no mission's terms. */
export function evaluatorOf({ ruleset, terms }: Setup): Evaluator {
  const { holder, pointsToWin, chiefs } = terms;
  const isFamiliar =
    valueModel.hasLearnt(ruleset) && [holder, pointsToWin, ...chiefs].every((term) => term === null);
  return (state, bias = 0) => {
    if (actorOf(state) === NOBODY)
      return winnerOf(state) === NOBODY ? 0.5 : Number(winnerOf(state) === SIDE_A);
    const odds = valueModel.estimate(state, isFamiliar && !isPlacing(state));
    return DOUBT + (1 - 2 * DOUBT) / (1 + Math.exp(-odds - bias));
  };
}
