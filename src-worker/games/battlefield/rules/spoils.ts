import type { Seat } from '#worker/core/game.ts';
import type { Army, TroopCount } from './army.ts';
import { enemyOf, SIDES } from './field.ts';
import {
  cartRoomOf,
  isOnField,
  manCostOfType,
  menOf,
  outcomeOf,
  squadsOf,
  typeOf,
  type Cause,
  type Squad,
  type State,
} from './state.ts';
import { TROOP_IDS } from './troops.ts';

/** These count as a fallen camp (B22). */
const ROUTS: readonly Cause[] = ['camp', 'destroyed', 'abandoned', 'resigned', 'chief'];

export interface Spoils {
  /** The loser's captured men, by type, the dearest first. Each yields one weapon. */
  readonly prisoners: readonly TroopCount[];
  /** The weapons that the winner's carts carry off, likewise. */
  readonly loot: readonly TroopCount[];
  /** By side, the men who march home, in roster order. A dead or captured squad stays listed, with none. */
  readonly survivors: readonly Army[];
}

function loadCarts(weapons: readonly TroopCount[], capacity: number): TroopCount[] {
  const loot: TroopCount[] = [];
  let room = capacity;
  for (const { type, men } of weapons) {
    if (room > 0) loot.push({ type, men: Math.min(men, room) });
    room -= men;
  }
  return loot;
}

/** B21, for a finished battle. */
export function spoilsOf(state: State): Spoils {
  const outcome = outcomeOf(state);
  const routed: Seat | null =
    outcome && outcome.winner !== null && ROUTS.includes(outcome.cause) ? enemyOf(outcome.winner) : null;
  const captured = routed === null ? [] : squadsOf(state, routed).filter((squad) => isOnField(state, squad));
  const total = (squads: Squad[]): number => squads.reduce((sum, squad) => sum + menOf(state, squad), 0);

  const prisoners = TROOP_IDS.toSorted(
    (first, second) => manCostOfType(state, second) - manCostOfType(state, first),
  )
    .map((type) => ({
      type,
      men: total(captured.filter((squad) => typeOf(state, squad) === type)),
    }))
    .filter(({ men }) => men > 0);
  const survivors = SIDES.map((side) =>
    squadsOf(state, side).map((squad) => ({
      type: typeOf(state, squad),
      men: captured.includes(squad) ? 0 : menOf(state, squad),
    })),
  );
  return { prisoners, loot: loadCarts(prisoners, cartRoomOf(state)), survivors };
}
