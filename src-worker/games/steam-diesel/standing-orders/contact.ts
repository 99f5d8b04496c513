import type { Seat } from '#worker/core/game.ts';
import { distance, NO_HEX, type Hex } from '../rules/hex.ts';
import { enemyOf } from '../rules/map.ts';
import { LONGEST_ROUTE } from '../rules/ruleset.ts';
import { incomeOf } from '../rules/score.ts';
import {
  headquartersOf,
  hexOf,
  seatOf,
  stockOf,
  typeOf,
  unitsOf,
  type State,
  type Unit,
} from '../rules/state.ts';
import { affordableSteps } from '../rules/units.ts';
import { unitsUnder, type Order } from './order.ts';

/** Stands for the enemy's headquarters, with its turrets, in a list of contacts. */
const HEADQUARTERS: Unit = -1;
const HEADQUARTERS_REACH = 2;
const LONGEST_REACH = LONGEST_ROUTE + 2;

/** How far away the unit could strike next turn, over open ground. */
function reachOf(state: State, unit: Unit): number {
  const type = typeOf(state, unit);
  const { resource } = type;
  if (!resource) return 2;
  const seat = seatOf(state, unit);
  return affordableSteps(type, stockOf(state, seat, resource) + incomeOf(state, seat, resource), false) + 2;
}

/** The enemies of `seat` that could strike `hex` or a neighbour: contact comes one step before danger. */
export function contactsAt(state: State, seat: Seat, hex: Hex): Unit[] {
  const isNear = (post: Hex, reach: number): boolean =>
    hex !== NO_HEX && post !== NO_HEX && distance(state.map.grid, hex, post) <= reach + 1;
  const enemy = enemyOf(seat);
  const units = unitsOf(state, enemy).filter(
    (unit) => isNear(hexOf(state, unit), LONGEST_REACH) && isNear(hexOf(state, unit), reachOf(state, unit)),
  );
  return isNear(headquartersOf(state, enemy), HEADQUARTERS_REACH) ? [...units, HEADQUARTERS] : units;
}

export function isNewContact(state: State, order: Order, hex: Hex): boolean {
  return contactsAt(state, seatOf(state, order.unit), hex).some((enemy) => !order.known.includes(enemy));
}

export function isHalted(state: State, order: Order): boolean {
  return unitsUnder(order).some((unit) => isNewContact(state, order, hexOf(state, unit)));
}

/** The same order, no longer halted by the enemies that are in contact now. */
export function acknowledge(state: State, order: Order): Order {
  const seat = seatOf(state, order.unit);
  const seen = unitsUnder(order).flatMap((unit) => contactsAt(state, seat, hexOf(state, unit)));
  return { ...order, known: [...new Set([...order.known, ...seen])] };
}
