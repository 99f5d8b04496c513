import { Network } from '#worker/ai/network.ts';
import { valuedPositions } from '#worker/ai/valued-positions.ts';
import { NOBODY } from '#worker/core/game.ts';
import { SIDE_A, SIDE_B } from '../rules/field.ts';
import {
  actorOf,
  chiefOf,
  holderOf,
  isPlacing,
  NO_SQUAD,
  pointsToWinOf,
  winnerOf,
  type State,
} from '../rules/state.ts';
import { estimateOf } from './estimate.ts';
import { Features, SHAPE } from './features.ts';
import weights from './weights.json' with { type: 'json' };

/** Keeps every unfinished battle apart from a finished one. */
const DOUBT = 0.01;

const features = new Features();
const network = new Network(SHAPE, Float32Array.from(weights));

/** The network has learnt only from battles that are under way and have no mission's terms. */
function isFamiliar(state: State): boolean {
  return (
    !isPlacing(state) &&
    holderOf(state) === NOBODY &&
    pointsToWinOf(state) === 0 &&
    chiefOf(state, SIDE_A) === NO_SQUAD &&
    chiefOf(state, SIDE_B) === NO_SQUAD
  );
}

/** A's chance of winning: the plain estimate, as the network corrects it. `bias` is added to its log-odds. */
export function evaluate(state: State, bias = 0): number {
  if (actorOf(state) === NOBODY) return winnerOf(state) === NOBODY ? 0.5 : Number(winnerOf(state) === SIDE_A);
  valuedPositions.count++;
  let odds = estimateOf(state);
  const sign = actorOf(state) === SIDE_A ? 1 : -1;
  if (isFamiliar(state)) odds += sign * network.run(features.describe(state, sign * odds));
  return DOUBT + (1 - 2 * DOUBT) / (1 + Math.exp(-odds - bias));
}
