import { NO_HEX, type Hex } from '../rules/hex.ts';
import { hasTrench, isFree, unitAt } from '../rules/pieces.ts';
import { incomeOf } from '../rules/score.ts';
import {
  hexOf,
  isCarrying,
  NO_UNIT,
  seatOf,
  stockOf,
  typeOf,
  type State,
  type Unit,
} from '../rules/state.ts';
import { isVehicle, moveCost } from '../rules/units.ts';
import { orderOf, type Order } from './order.ts';
import type { Leg, Toll } from './road.ts';

/** A road goes round a friend who stands still, unless that is longer by more steps than this. */
const STANDING_TOLLS = { soldier: 2.5, vehicle: 4.5, entrenched: 8.5 };

/** True for a vehicle that cannot pay for a step, and whose side has no income to change that. */
export function isStranded(state: State, unit: Unit): boolean {
  const type = typeOf(state, unit);
  const seat = seatOf(state, unit);
  return (
    type.resource !== null &&
    stockOf(state, seat, type.resource) < moveCost(type, 1, isCarrying(state, unit)) &&
    incomeOf(state, seat, type.resource) === 0
  );
}

/** The unit on `hex`, if it could make way for `mover`; otherwise NO_UNIT. A guard never does. */
export function movableFriendAt(state: State, orders: readonly Order[], mover: Unit, hex: Hex): Unit {
  const unit = unitAt(state, hex);
  const isFriend = unit !== NO_UNIT && seatOf(state, unit) === seatOf(state, mover);
  return isFriend && orderOf(orders, unit)?.kind !== 'hold' && !isStranded(state, unit) ? unit : NO_UNIT;
}

export function standingToll(state: State, friend: Unit): number {
  if (isVehicle(typeOf(state, friend))) return STANDING_TOLLS.vehicle;
  const hex = hexOf(state, friend);
  return hex !== NO_HEX && hasTrench(state, hex) ? STANDING_TOLLS.entrenched : STANDING_TOLLS.soldier;
}

/**
 * The tolls on a leg of `order`. Trenches are closed to vehicles, and so are pieces that cannot make way, though a
 * road may lead up to one that stands on the goal.
 */
export function tollsFor(
  state: State,
  orders: readonly Order[],
  order: Order,
  { unit, goal, short }: Leg,
  friendToll: (friend: Unit) => number,
): Toll {
  const drives = isVehicle(typeOf(state, unit));
  return (hex) => {
    if (drives && hasTrench(state, hex) && !order.crushes?.includes(hex)) return Infinity;
    if (isFree(state, hex) || (hex === goal && short === 0)) return 0;
    const friend = movableFriendAt(state, orders, unit, hex);
    return friend === NO_UNIT ? Infinity : friendToll(friend);
  };
}
