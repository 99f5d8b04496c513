import { campOf } from '../rules/field.ts';
import {
  actorOf,
  firstSquadOf,
  NO_SQUAD,
  placeOf,
  rosterEndOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { awaitsOrders, type Commander } from './commander.ts';
import type { Options } from './options.ts';
import { destinationOf, victimOf, type Order } from './order.ts';
import type { Stance } from './stances.ts';

const MARCHES = 8;
const WAYS_TO_EACH_TARGET = 2;

function ranked({ orders, scores, count }: Options): Order[] {
  const indexes = Array.from({ length: count }, (_, index) => index);
  return indexes.sort((first, second) => scores[second] - scores[first]).map((index) => orders[index]);
}

/** The best few marches, the best ways at each target, standing still, and manning the camp. */
function shortlist(state: State, squad: Squad, orders: Order[]): Order[] {
  const landmarks = [placeOf(state, squad), campOf(actorOf(state))];
  const taken = new Map<Squad, number>();
  return orders.filter((order) => {
    const victim = victimOf(order);
    const rank = taken.get(victim) ?? 0;
    taken.set(victim, rank + 1);
    if (victim !== NO_SQUAD) return rank < WAYS_TO_EACH_TARGET;
    return rank < MARCHES || landmarks.includes(destinationOf(order));
  });
}

/**
 * The orders worth searching next, the script's own first: several for the squad whose turn it is, and the
 * favourite of each other squad, in case that one had better go first. Empty when nobody can be ordered.
 */
export function candidateOrders(state: State, commander: Commander, stance: Stance): Order[] {
  const next = commander.survey(state, stance);
  if (next === NO_SQUAD) return [];
  const side = actorOf(state);
  const orders = shortlist(state, next, ranked(commander.optionsOf(state, next, stance)));
  for (let squad = firstSquadOf(side); squad < rosterEndOf(state, side); squad++) {
    if (squad === next || !awaitsOrders(state, squad)) continue;
    orders.push(...ranked(commander.optionsOf(state, squad, stance)).slice(0, 1));
  }
  return orders;
}
