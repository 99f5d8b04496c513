import type { Terms } from '../rules/setup.ts';
import tuned from './weights.json' with { type: 'json' };

/**
 * The terms of an order's score, found by self-play (scripts/train/leviathan.ts).
 * Ending the turn scores 0, so the script does whatever scores above that, the best first.
 */
export type Weights = typeof tuned.race;

/** How much one more building of a kind is wanted. */
export type BuildWeights = Weights['generator'];

/** A siege is won by lasting, a hunt or a purge by weapons, and the ordinary game by speed. */
export function weightsFor({ siege, goal }: Terms): Weights {
  if (goal === 'hits') return tuned.hunt;
  if (goal === 'purge') return tuned.purge;
  return siege > 0 ? tuned.siege : tuned.race;
}
