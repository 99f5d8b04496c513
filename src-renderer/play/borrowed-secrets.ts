import type { Game, Seat } from '#worker/core/game.ts';
import type { NewGame } from '#worker/protocol/bridge.ts';
import { peopleIn } from './seats.ts';

/** A branch's extra: the seat whose real secrets it took from a match between people, or null. */
export const BORROWED_EXTRA = 'borrowedSecrets';

type Stored = Pick<NewGame, 'parentId' | 'seats' | 'extras'>;

/** The one who may open a branch, because it holds their secrets from another match. Null if anyone may. */
export function ownerOfBorrowedSecrets(game: Game, { parentId, seats, extras }: Stored): Seat | null {
  const owner = extras[BORROWED_EXTRA];
  if (owner !== undefined) return typeof owner === 'number' ? owner : null;
  // Branches of release 1 do not say where they came from. Their maker took the person's seat unless told otherwise.
  return game.secrets && parentId !== null ? (peopleIn(seats)[0] ?? 0) : null;
}

/** The same for a branch that `maker` is about to take from `source`. */
export function ownerInBranchOf(game: Game, source: Stored, isOver: boolean, maker: Seat): Seat | null {
  const isContested = game.secrets !== undefined && !isOver && peopleIn(source.seats).length > 1;
  return isContested && maker >= 0 ? maker : ownerOfBorrowedSecrets(game, source);
}
