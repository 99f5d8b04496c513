import { MOST_STEPS, moveCost } from '../economy.ts';
import type { Hex } from '../hex.ts';
import { NEUTRAL, siteAt } from '../map.ts';
import { incomeOf } from '../score.ts';
import { hexOf, isCarrying, mayMove, seatOf, stockOf, typeOf, type State } from '../state.ts';
import type { Resource } from '../units.ts';
import { isHalted } from './contact.ts';
import type { Order } from './order.ts';
import { fieldFor, roadFrom } from './road.ts';

/** What is left of an order, if nothing gets in its way. */
export interface Forecast {
  readonly order: Order;
  readonly status: 'going' | 'contact' | 'no-road' | 'no-supply';
  /** From the unit's hex to the goal. */
  readonly road: readonly Hex[];
  readonly resource: Resource | null;
  readonly cost: number;
  /** This one included, were the whole stock its own. */
  readonly turns: number;
}

interface Journey {
  readonly road: readonly Hex[];
  readonly steps: number;
  readonly cost: number;
}

function journeyOf(state: State, orders: readonly Order[], order: Order): Journey | null {
  const { kind, unit, soldier, goal } = order;
  const type = typeOf(state, unit);
  const start = hexOf(state, unit);
  const between = (from: Hex, to: Hex): Hex[] | null =>
    roadFrom(state.map.grid, fieldFor(state, orders, unit, to), to, from);
  if (kind !== 'ferry') {
    const road = kind === 'hold' ? [start] : between(start, goal);
    const steps = (road?.length ?? 1) - 1;
    return road && { road, steps, cost: moveCost(type, steps, isCarrying(state, unit)) };
  }
  // A soldier whom the vehicle cannot reach walks to it.
  const toSoldier = isCarrying(state, unit) ? null : between(start, hexOf(state, soldier));
  const empty = toSoldier?.slice(1, -1) ?? [];
  const laden = between(empty.at(-1) ?? start, goal)?.slice(1);
  if (!laden) return null;
  const ladenSteps = Math.max(0, laden.length - 1);
  return {
    road: [start, ...empty, ...laden],
    steps: empty.length + ladenSteps,
    cost: moveCost(type, empty.length, false) + moveCost(type, ladenSteps, true),
  };
}

/** Infinite if the side can never pay. */
function turnsFor(state: State, { kind, unit, goal }: Order, { steps, cost }: Journey): number {
  const { resource } = typeOf(state, unit);
  const late = mayMove(state, unit) || steps === 0 ? 0 : 1;
  if (!resource) {
    const isHeld = kind === 'capture' && state.siteOwners[siteAt(state.map, goal)] !== NEUTRAL;
    return Math.max(1, late + steps) + Number(isHeld);
  }
  const seat = seatOf(state, unit);
  const shortfall = cost - stockOf(state, seat, resource);
  const saving = shortfall > 0 ? Math.ceil(shortfall / incomeOf(state, seat, resource)) : 0;
  return Math.max(1 + saving, late + Math.ceil(steps / MOST_STEPS));
}

export function forecastOf(state: State, orders: readonly Order[], order: Order): Forecast {
  const { resource } = typeOf(state, order.unit);
  const journey = journeyOf(state, orders, order);
  if (!journey) return { order, status: 'no-road', road: [], resource, cost: 0, turns: Infinity };
  const turns = turnsFor(state, order, journey);
  const unhindered = turns === Infinity ? 'no-supply' : 'going';
  const status = isHalted(state, order) ? 'contact' : unhindered;
  return { order, status, road: journey.road, resource, cost: journey.cost, turns };
}

/** What the orders will need from now until they are done. */
export function needOf(forecasts: readonly Forecast[], resource: Resource): number {
  return forecasts.reduce((sum, forecast) => sum + (forecast.resource === resource ? forecast.cost : 0), 0);
}
