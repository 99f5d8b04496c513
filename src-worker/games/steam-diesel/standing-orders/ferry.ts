import { distance, NO_HEX, type Hex } from '../rules/hex.ts';
import { UNREACHABLE } from '../rules/map.ts';
import { incomeOf } from '../rules/score.ts';
import {
  hexOf,
  isCarrying,
  passengerOf,
  stockOf,
  typeOf,
  unitsOf,
  type State,
  type Unit,
} from '../rules/state.ts';
import { isVehicle, moveCost } from '../rules/units.ts';
import { nearestFirst, newOrder, placesFor } from './dispatch.ts';
import { fetchingLeg, openGroundLeg } from './ferry-legs.ts';
import { orderOf, withOrders, withoutUnits, type Order } from './order.ts';
import { permit } from './outlook.ts';
import { lengthOf } from './road.ts';

/** A ferry for each of the units asked for, or else how many of which partner are lacking. */
export type Ferries =
  | { readonly orders: readonly Order[] }
  | { readonly lacking: 'vehicle' | 'soldier'; readonly needed: number; readonly free: number };

/** A unit of stock saved is worth this much of a turn. */
const THRIFT = 1 / 8;

/** Ranks the ferries that could be made; lower is better. It chooses only, and is never shown. */
function burdenOf(state: State, orders: readonly Order[], order: Order): number {
  const { unit, soldier } = order;
  const { grid } = state.map;
  const type = typeOf(state, unit);
  const fetching = fetchingLeg(state, order);
  const empty = fetching ? lengthOf(state, fetching) : 0;
  const carrying = openGroundLeg(state, order);
  const laden = lengthOf(state, carrying);
  if (laden === UNREACHABLE || !type.resource) return Number.MAX_VALUE;
  const price = moveCost(type, empty, false) + moveCost(type, laden, true);
  const promised = orders
    .filter((other) => typeOf(state, other.unit).resource === type.resource)
    .map((other) =>
      moveCost(
        typeOf(state, other.unit),
        distance(grid, hexOf(state, other.unit), other.goal),
        other.kind === 'ferry',
      ),
    )
    .reduce((sum, cost) => sum + cost, 0);
  const shortfall = price + promised - stockOf(state, state.actor, type.resource);
  const saving = shortfall > 0 ? shortfall / incomeOf(state, state.actor, type.resource) : 0;
  const walking = (fetching ? 0 : distance(grid, carrying.from, hexOf(state, soldier))) + carrying.short;
  return Math.min(
    Number.MAX_VALUE,
    Math.max(saving, (empty + laden) / state.rules.vehicleSteps) + walking + THRIFT * price,
  );
}

/** The least burdensome of `choices` that can go, sparing trenches if any does. */
function bestOf(state: State, orders: readonly Order[], choices: readonly Order[]): Order {
  const ranked = choices
    .map((order) => ({ order, burden: burdenOf(state, orders, order) }))
    .sort((one, other) => one.burden - other.burden);
  let crushing: Order | undefined;
  for (const choice of ranked) {
    const { order, status } = permit(state, withOrders(orders, [choice.order]), choice.order);
    if (status === 'going' && !order.crushes) return order;
    if (status === 'going') crushing ??= order;
  }
  return crushing ?? ranked[0].order;
}

/**
 * Ferries to `goal` every soldier among `units`, and every passenger of theirs. Selected vehicles are used first, then
 * those without orders. If only vehicles are selected, each empty one takes a soldier without orders.
 */
export function ferryOrders(
  state: State,
  standing: readonly Order[],
  units: readonly Unit[],
  goal: Hex,
): Ferries {
  const orders = withoutUnits(standing, units);
  const drives = (unit: Unit): boolean => isVehicle(typeOf(state, unit));
  const laden = units.filter((unit) => isCarrying(state, unit));
  const unladen = nearestFirst(state, units, goal).filter((unit) => !laden.includes(unit));
  const seeksVehicles = !unladen.every(drives);
  const seekers = unladen.filter((unit) => drives(unit) !== seeksVehicles);
  const partners = new Set(
    unitsOf(state, state.actor).filter(
      (unit) =>
        drives(unit) === seeksVehicles &&
        hexOf(state, unit) !== NO_HEX &&
        !isCarrying(state, unit) &&
        !orderOf(orders, unit),
    ),
  );
  if (partners.size < seekers.length)
    return { lacking: seeksVehicles ? 'vehicle' : 'soldier', needed: seekers.length, free: partners.size };

  const ferries = laden.map((unit) => newOrder(state, 'ferry', unit, goal, passengerOf(state, unit)));
  for (const seeker of seekers) {
    const selected = [...partners].filter((unit) => units.includes(unit));
    const choices = (selected.length > 0 ? selected : [...partners]).map((partner) =>
      seeksVehicles
        ? newOrder(state, 'ferry', partner, goal, seeker)
        : newOrder(state, 'ferry', seeker, goal, partner),
    );
    const ferry = bestOf(state, [...orders, ...ferries], choices);
    partners.delete(seeksVehicles ? ferry.unit : ferry.soldier);
    ferries.push(ferry);
  }
  const soldiers = ferries.map(({ soldier }) => soldier);
  const places = placesFor(state, orders, soldiers, goal);
  return { orders: ferries.map((ferry) => ({ ...ferry, goal: places.get(ferry.soldier) ?? goal })) };
}
