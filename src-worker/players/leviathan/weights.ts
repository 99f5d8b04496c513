import tuned from './weights.json' with { type: 'json' };
import type { Setup } from '../../rules/leviathan/setup.ts';

/**
 * The terms of an order's score, found by self-play (tests/players/leviathan/tune.ts).
 * Ending the turn scores 0, so the script does whatever scores above that, the best first.
 */
export type Weights = typeof tuned.race;

/** How much one more building of a kind is wanted. */
export type Want = Weights['generator'];

/** A siege is won by lasting, and the ordinary game by speed. */
export function weightsFor({ siege }: Setup): Weights {
  return siege > 0 ? tuned.siege : tuned.race;
}
