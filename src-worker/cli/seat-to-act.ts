import { CHANCE, NOBODY, type Seat } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { UsageError } from './usage-error.ts';

/** Throws if it is nobody's turn. `advice` is added if the game is over. */
export function seatToAct({ actor }: Match, advice = ''): Seat {
  if (actor === NOBODY) throw new UsageError(`The game is over. ${advice}`.trimEnd());
  if (actor === CHANCE)
    throw new UsageError('A die is due, so no side is to act. Add its roll to the record.');
  return actor;
}
