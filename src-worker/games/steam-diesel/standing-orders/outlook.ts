import type { Hex } from '../rules/hex.ts';
import { hasTrench } from '../rules/pieces.ts';
import { hexOf, isCarrying, type State, type Unit } from '../rules/state.ts';
import { acknowledge, isHalted } from './contact.ts';
import { carryingLeg, fetchingLeg } from './ferry-legs.ts';
import { orderOf, type Order } from './order.ts';
import { findRoad, legOf, type Leg } from './road.ts';
import { isStranded, standingToll, tollsFor } from './tolls.ts';

/** Whether an order can go on as things stand, and by which road. How long it takes is for a quote to say. */
export interface Outlook {
  readonly order: Order;
  /** `trench`: its only roads lead over a trench that the player has not agreed to lose. */
  readonly status: 'going' | 'contact' | 'trench' | 'no-road' | 'no-supply';
  /** From the unit's hex, and for a ferry to where the soldier is set down. Empty if there is none. */
  readonly road: readonly Hex[];
}

/** In steps. Where trenches must be crushed, the fewest are. */
const TRENCH_TOLL = 32;

function roadOf(state: State, orders: readonly Order[], order: Order): Hex[] | null {
  const { kind, unit, soldier, goal } = order;
  const friendToll = (friend: Unit): number => (orderOf(orders, friend) ? 0 : standingToll(state, friend));
  const roadFor = (leg: Leg): Hex[] | null => {
    const toll = tollsFor(state, orders, order, leg, friendToll);
    return findRoad(state, leg, (hex) => toll(hex) + (order.crushes?.includes(hex) ? TRENCH_TOLL : 0));
  };
  if (kind !== 'ferry') return roadFor(legOf(state, unit, goal));

  let empty = [hexOf(state, unit)];
  if (!isCarrying(state, unit)) {
    if (!roadFor(legOf(state, soldier, hexOf(state, unit), 1))) return null;
    const fetching = fetchingLeg(state, order);
    empty = (fetching && roadFor(fetching)) ?? empty;
  }
  const laden = roadFor(carryingLeg(state, orders, order, empty.at(-1)));
  return laden && [...empty, ...laden.slice(1)];
}

/** The road that the order would take if it might crush any trench. */
function roadOverTrenches(state: State, orders: readonly Order[], order: Order): Hex[] | null {
  if (!state.trenches.includes(1)) return null;
  const crushes = [...state.trenches.keys()].filter((hex) => hasTrench(state, hex));
  return roadOf(state, orders, { ...order, crushes });
}

export function outlookOf(state: State, orders: readonly Order[], order: Order): Outlook {
  const road = roadOf(state, orders, order);
  if (!road) {
    const crushing = roadOverTrenches(state, orders, order);
    return { order, status: crushing ? 'trench' : 'no-road', road: crushing ?? [] };
  }
  if (isHalted(state, order)) return { order, status: 'contact', road };
  return { order, status: road.length > 1 && isStranded(state, order.unit) ? 'no-supply' : 'going', road };
}

/** The same order, with the player's leave to go on past the enemies and trenches that halt it. */
export function permit(state: State, orders: readonly Order[], order: Order): Outlook {
  const acknowledged = acknowledge(state, order);
  const outlook = outlookOf(state, orders, acknowledged);
  if (outlook.status !== 'trench') return outlook;
  const crushes = outlook.road.filter((hex) => hasTrench(state, hex));
  return outlookOf(state, orders, { ...acknowledged, crushes });
}
