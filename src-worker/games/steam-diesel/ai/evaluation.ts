import { MOST_GROUPS } from '#worker/ai/value/network.ts';
import { ValueModel } from '#worker/ai/value/value-model.ts';
import { WEST } from '../rules/map.ts';
import { objectiveOf } from '../rules/objective.ts';
import { RULE_TABLES } from '../rules/ruleset.ts';
import type { State } from '../rules/state.ts';
import type { DistanceCache } from './distance-cache.ts';
import { Features, rows } from './features.ts';
import { estimateOf } from './formula.ts';
import weights from './weights.json' with { type: 'json' };

/** Keeps an estimate from passing for a certainty. */
export const DOUBT = 0.01;

const features = new Features();

export const valueModel = new ValueModel<{ state: State; distances: DistanceCache }>(
  {
    rows,
    tables: RULE_TABLES,
    actor: ({ state }) => state.actor,
    formula: ({ state, distances }) => estimateOf(state, distances),
    describe: ({ state, distances }, estimate, inputs) =>
      features.describe(state, distances, estimate, inputs),
  },
  weights,
);

/** The network has learnt only from games on the skirmish map, with no objective and armies of about the usual size. */
export function isFamiliar(state: State): boolean {
  return state.map.size.id === 'skirmish' && 2 * state.unitsPerSide <= MOST_GROUPS && !objectiveOf(state);
}

/** West's chance of winning: the plain estimate, as the network corrects it. */
export function evaluate(state: State, distances: DistanceCache): number {
  if (state.phase === 'over') return state.winner === null ? 0.5 : Number(state.winner === WEST);
  if (state.phase !== 'battle') return 0.5;
  const odds = valueModel.estimate({ state, distances }, isFamiliar(state));
  return DOUBT + (1 - 2 * DOUBT) / (1 + Math.exp(-odds));
}
