import { distance, hexesWithin, NO_HEX, type Hex } from '../hex.ts';
import { isContaminated } from '../map.ts';
import { isFree, unitAt } from '../pieces.ts';
import {
  hexOf,
  isCarrying,
  NO_UNIT,
  passengerOf,
  seatOf,
  typeOf,
  unitsOf,
  type State,
  type Unit,
} from '../state.ts';
import { isVehicle, needsCleanGround } from '../units.ts';
import { acknowledge } from './contact.ts';
import { isPrize, orderOf, type Order, type OrderKind } from './order.ts';
import { leastBy } from './road.ts';

/** A group looks this far round its goal for room. */
const GROUP_RADIUS = 5;

function newOrder(state: State, kind: OrderKind, unit: Unit, goal: Hex, soldier = NO_UNIT): Order {
  return acknowledge(state, { kind, unit, soldier, goal, known: [] });
}

export function holdOrder(state: State, unit: Unit): Order {
  return newOrder(state, 'hold', unit, hexOf(state, unit));
}

/**
 * Sends `units` to `goal`, each to a hex of its own, the nearest unit to the nearest hex. If the goal is a site
 * to be won, the nearest soldier captures it. A unit for which there is no room gets no order.
 */
export function marchOrders(state: State, units: readonly Unit[], goal: Hex): Order[] {
  const { grid } = state.map;
  const away = (hex: Hex): number => distance(grid, hex, goal);
  const inTurn = units.toSorted((one, other) => away(hexOf(state, one)) - away(hexOf(state, other)));
  const captor = inTurn.find((unit) => !isVehicle(typeOf(state, unit)) && isPrize(state, unit, goal));
  const room = new Set(
    hexesWithin(grid, goal, GROUP_RADIUS).filter(
      (hex) => isFree(state, hex) || units.includes(unitAt(state, hex)),
    ),
  );
  if (captor !== undefined) room.delete(goal);
  return inTurn.flatMap((unit) => {
    if (unit === captor) return newOrder(state, 'capture', unit, goal);
    const cleanOnly = needsCleanGround(typeOf(state, unit));
    const suitable = [...room].filter((hex) => !(cleanOnly && isContaminated(state.map, hex)));
    const place = leastBy(suitable, (hex) => away(hex) * grid.size + distance(grid, hex, hexOf(state, unit)));
    if (place === undefined) return [];
    room.delete(place);
    return newOrder(state, 'march', unit, place);
  });
}

/** Who would ride with `unit`, or drive it: its passenger, one of `preferred`, or the nearest without orders. */
function partnerOf(
  state: State,
  orders: readonly Order[],
  unit: Unit,
  preferred: readonly Unit[],
): Unit | undefined {
  if (isCarrying(state, unit)) return passengerOf(state, unit);
  const { grid } = state.map;
  const candidates = unitsOf(state, seatOf(state, unit)).filter(
    (other) =>
      isVehicle(typeOf(state, other)) !== isVehicle(typeOf(state, unit)) &&
      hexOf(state, other) !== NO_HEX &&
      !isCarrying(state, other) &&
      (preferred.includes(other) || !orderOf(orders, other)),
  );
  const chosen = candidates.filter((other) => preferred.includes(other));
  // A thrifty car is worth a short wait.
  return leastBy(
    chosen.length > 0 ? chosen : candidates,
    (other) =>
      distance(grid, hexOf(state, other), hexOf(state, unit)) + GROUP_RADIUS * typeOf(state, other).use,
  );
}

/** Pairs the first of `units` with a partner, from among them if it can. Null if there is none. */
export function ferryOrder(
  state: State,
  orders: readonly Order[],
  units: readonly Unit[],
  goal: Hex,
): Order | null {
  const [unit] = units;
  const partner = partnerOf(state, orders, unit, units);
  if (partner === undefined) return null;
  const [vehicle, soldier] = isVehicle(typeOf(state, unit)) ? [unit, partner] : [partner, unit];
  return newOrder(state, 'ferry', vehicle, goal, soldier);
}
