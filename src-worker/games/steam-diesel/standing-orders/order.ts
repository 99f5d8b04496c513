import { distance, NO_HEX, type Hex } from '../rules/hex.ts';
import { NO_SITE, siteAt } from '../rules/map.ts';
import { healthOf, hexOf, NO_UNIT, passengerOf, seatOf, type State, type Unit } from '../rules/state.ts';

export const ORDER_KINDS = ['hold', 'march', 'capture', 'ferry'] as const;
export type OrderKind = (typeof ORDER_KINDS)[number];

/** A convenience that issues ordinary actions, turn after turn. It is no part of the rules or the record. */
export interface Order {
  readonly kind: OrderKind;
  /** For a ferry, the vehicle. */
  readonly unit: Unit;
  /** Whom a ferry carries; otherwise NO_UNIT. */
  readonly soldier: Unit;
  readonly goal: Hex;
  /** The enemies that were in contact when the order was given, and so do not halt it. */
  readonly known: readonly Unit[];
  /** The trenches that the player has agreed to lose. A vehicle enters no other. */
  readonly crushes?: readonly Hex[];
  /** Set on one order at most, to break a jam: it acts first, and all others clear its road. */
  readonly hasRightOfWay?: boolean;
}

/** A group's goals lie within this distance of one another. */
const GROUP_SPREAD = 4;

export function unitsUnder(order: Order): Unit[] {
  return order.kind === 'ferry' ? [order.unit, order.soldier] : [order.unit];
}

/** The unit that has to reach the goal. It stays the same when a ferry's soldier goes on by foot. */
export function travellerOf(order: Order): Unit {
  return order.kind === 'ferry' ? order.soldier : order.unit;
}

export function orderOf(orders: readonly Order[], unit: Unit): Order | undefined {
  return orders.find((order) => order.unit === unit || (order.kind === 'ferry' && order.soldier === unit));
}

export function withoutUnits(orders: readonly Order[], units: readonly Unit[]): Order[] {
  return orders.filter((order) => !unitsUnder(order).some((unit) => units.includes(unit)));
}

/** New orders replace their units' old ones. */
export function withOrders(orders: readonly Order[], given: readonly Order[]): Order[] {
  return [...withoutUnits(orders, given.flatMap(unitsUnder)), ...given];
}

/** True if `hex` holds a site that the side of `unit` does not own. */
export function isPrize(state: State, unit: Unit, hex: Hex): boolean {
  const site = siteAt(state.map, hex);
  return site !== NO_SITE && state.siteOwners[site] !== seatOf(state, unit);
}

/** False once the order is done, or its units are dead or otherwise engaged. */
export function isOpen(state: State, { kind, unit, soldier, goal }: Order): boolean {
  const hex = hexOf(state, unit);
  if (hex === NO_HEX || healthOf(state, unit) === 0) return false;
  switch (kind) {
    case 'hold':
      return hex === goal;
    case 'march':
      return hex !== goal;
    case 'capture':
      return isPrize(state, unit, goal);
    case 'ferry':
      return passengerOf(state, unit) === (hexOf(state, soldier) === NO_HEX ? soldier : NO_UNIT);
  }
}

/** True if `order` is a march to the same place as `other`, as those of one group are. */
export function isEscorting(state: State, order: Order, other: Order): boolean {
  const isNear = distance(state.map.grid, order.goal, other.goal) <= GROUP_SPREAD;
  return order.kind === 'march' && other.kind !== 'hold' && isNear;
}
