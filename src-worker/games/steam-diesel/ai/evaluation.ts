import { MOST_GROUPS, Network } from '#worker/ai/network.ts';
import { valuedPositions } from '#worker/ai/valued-positions.ts';
import { WEST } from '../rules/map.ts';
import { objectiveOf } from '../rules/objective.ts';
import type { State } from '../rules/state.ts';
import type { DistanceCache } from './distance-cache.ts';
import { Features, SHAPE } from './features.ts';
import { estimateOf } from './formula.ts';
import weights from './weights.json' with { type: 'json' };

/** Keeps an estimate from passing for a certainty. */
export const DOUBT = 0.01;

const features = new Features();
const network = new Network(SHAPE, Float32Array.from(weights));

/** The network has learnt only from games on the skirmish map, with no objective and armies of about the usual size. */
export function isFamiliar(state: State): boolean {
  return state.map.size.id === 'skirmish' && 2 * state.unitsPerSide <= MOST_GROUPS && !objectiveOf(state);
}

/** West's chance of winning: the plain estimate, as the network corrects it. */
export function evaluate(state: State, distances: DistanceCache): number {
  if (state.phase === 'over') return state.winner === null ? 0.5 : Number(state.winner === WEST);
  if (state.phase !== 'battle') return 0.5;
  valuedPositions.count++;
  let odds = estimateOf(state, distances);
  const sign = state.actor === WEST ? 1 : -1;
  if (isFamiliar(state)) odds += sign * network.run(features.describe(state, distances, sign * odds));
  return DOUBT + (1 - 2 * DOUBT) / (1 + Math.exp(-odds));
}
