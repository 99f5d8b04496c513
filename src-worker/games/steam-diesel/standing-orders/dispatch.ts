import { distance, hexesWithin, type Hex } from '../rules/hex.ts';
import { distanceField, isContaminated } from '../rules/map.ts';
import { hasTrench, isFree, unitAt } from '../rules/pieces.ts';
import { hexOf, NO_UNIT, typeOf, type State, type Unit } from '../rules/state.ts';
import { isVehicle, needsCleanGround } from '../rules/units.ts';
import { acknowledge } from './contact.ts';
import { isPrize, withoutUnits, type Order, type OrderKind } from './order.ts';
import { leastBy } from './road.ts';

/** A group looks this far round its goal for room. */
const GROUP_RADIUS = 5;
/** A place one hex nearer to the goal is worth this many more steps. */
const NEARNESS_WEIGHT = 4;

export function newOrder(state: State, kind: OrderKind, unit: Unit, goal: Hex, soldier = NO_UNIT): Order {
  return acknowledge(state, { kind, unit, soldier, goal, known: [] });
}

export function holdOrder(state: State, unit: Unit): Order {
  return newOrder(state, 'hold', unit, hexOf(state, unit));
}

/**
 * A hex of its own round `goal` for each of `units`, which come nearest first, and none that another order is bound
 * for. If the goal is a site to be won, the first soldier gets it. A unit for which there is no room is left out.
 */
export function placesFor(
  state: State,
  orders: readonly Order[],
  units: readonly Unit[],
  goal: Hex,
): Map<Unit, Hex> {
  const { grid } = state.map;
  const captor = units.find((unit) => !isVehicle(typeOf(state, unit)) && isPrize(state, unit, goal));
  const room = new Set(
    hexesWithin(grid, goal, GROUP_RADIUS).filter(
      (hex) => isFree(state, hex) || units.includes(unitAt(state, hex)),
    ),
  );
  for (const order of withoutUnits(orders, units)) room.delete(order.goal);
  if (captor !== undefined) room.delete(goal);
  const places = new Map<Unit, Hex>();
  for (const unit of units) {
    const type = typeOf(state, unit);
    // Only a vehicle that is sent alone to that very hex may end in a trench.
    const suits = (hex: Hex): boolean =>
      !(needsCleanGround(type) && isContaminated(state.map, hex)) &&
      !(isVehicle(type) && hasTrench(state, hex) && (units.length > 1 || hex !== goal));
    // The nearest clean hex may lie on the far side of a long stretch of contamination.
    const from = hexOf(state, unit);
    const drive = needsCleanGround(type) && units.length > 1 ? distanceField(state.map, [from], true) : null;
    const remoteness = (hex: Hex): number =>
      distance(grid, hex, goal) * NEARNESS_WEIGHT + (drive?.[hex] ?? distance(grid, hex, from));
    const place = unit === captor ? goal : leastBy([...room].filter(suits), remoteness);
    if (place === undefined) continue;
    room.delete(place);
    places.set(unit, place);
  }
  return places;
}

export function nearestFirst(state: State, units: readonly Unit[], goal: Hex): Unit[] {
  const away = (unit: Unit): number => distance(state.map.grid, hexOf(state, unit), goal);
  return units.toSorted((one, other) => away(one) - away(other));
}

/** Sends `units` to `goal`, where they spread out. If it is a site to be won, the nearest soldier captures it. */
export function marchOrders(
  state: State,
  orders: readonly Order[],
  units: readonly Unit[],
  goal: Hex,
): Order[] {
  return [...placesFor(state, orders, nearestFirst(state, units, goal), goal)].map(([unit, place]) => {
    const captures = place === goal && !isVehicle(typeOf(state, unit)) && isPrize(state, unit, goal);
    return newOrder(state, captures ? 'capture' : 'march', unit, place);
  });
}
