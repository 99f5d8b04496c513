import { distance, hexesWithin, type Hex } from '../rules/hex.ts';
import { distanceField, UNREACHABLE } from '../rules/map.ts';
import { hexOf, isCarrying, typeOf, type State } from '../rules/state.ts';
import { needsCleanGround } from '../rules/units.ts';
import type { Order } from './order.ts';
import { findRoad, legOf, lengthOf, type Leg } from './road.ts';
import { tollsFor } from './tolls.ts';

/** A vehicle waits for its soldier rather than drive this many steps more than he would walk. */
const LONGEST_DETOUR = 4;
/** A vehicle that can get no nearer sets its soldier down, if that is no farther than this from his goal. */
const LONGEST_WALK = 12;

/** The vehicle's drive to its soldier. Null if he had better walk to it. */
export function fetchingLeg(state: State, { unit, soldier }: Order): Leg | null {
  const leg = legOf(state, unit, hexOf(state, soldier), 1);
  return lengthOf(state, leg) < distance(state.map.grid, leg.from, leg.goal) + LONGEST_DETOUR ? leg : null;
}

/** The vehicle's drive with the soldier, to as near the goal as the ground lets it, were the map empty. */
export function openGroundLeg(state: State, { unit, goal }: Order, from: Hex = hexOf(state, unit)): Leg {
  let leg = { unit, from, goal, short: 1 };
  while (leg.short < LONGEST_WALK && lengthOf(state, leg) === UNREACHABLE)
    leg = { ...leg, short: leg.short + 1 };
  return leg;
}

/** The same drive, ending sooner where trenches or pieces that cannot make way close its last stretch. */
export function carryingLeg(state: State, orders: readonly Order[], order: Order, from?: Hex): Leg {
  const leg = openGroundLeg(state, order, from);
  const toll = tollsFor(state, orders, order, leg, () => 0);
  if (findRoad(state, leg, toll)) return leg;
  const { grid } = state.map;
  const cleanOnly = needsCleanGround(typeOf(state, leg.unit));
  const field = distanceField(state.map, [leg.from], cleanOnly, (hex) => toll(hex) === Infinity);
  const walks = hexesWithin(grid, leg.goal, LONGEST_WALK)
    .filter((hex) => hex !== leg.goal && field[hex] !== UNREACHABLE)
    .map((hex) => distance(grid, hex, leg.goal));
  // A vehicle that would bring its soldier no nearer does not take him on.
  const short = Math.min(...walks);
  const isWorthIt = isCarrying(state, leg.unit)
    ? walks.length > 0
    : short < distance(grid, leg.from, leg.goal);
  return isWorthIt ? { ...leg, short } : leg;
}
