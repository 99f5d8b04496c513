import { campOf } from '../rules/field.ts';
import {
  actorOf,
  firstSquadOf,
  NO_SQUAD,
  placeOf,
  rosterEndOf,
  squadsOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { distinctOf, type Asking, type Choose, type Drafting } from './drafting.ts';
import { HalfEditor, type HalfOrders } from './half-editor.ts';
import type { Options } from './options.ts';
import { destinationOf, performAll, victimOf, type Order } from './order.ts';
import { awaitsOrders, type ScriptedPolicy } from './script.ts';
import type { Stance } from './stances.ts';

const TRIES_A_ROUND = 100;
/** Picking a draft's stance gets the budget of this many other questions. */
const STANCE_WEIGHT = 1.5;

function countWaiting(state: State): number {
  return squadsOf(state, actorOf(state)).filter((squad) => awaitsOrders(state, squad)).length;
}

/** A copy of `from`, once `play` has changed it. */
function after(from: State, play: (copy: State) => void): State {
  const copy = from.slice();
  play(copy);
  return copy;
}

/** Each draft is from another stance, since orders improved one at a time keep the shape they began in. */
export function halfDrafting(
  view: State,
  policy: ScriptedPolicy,
  stances: readonly Stance[],
  evaluator: (state: State) => number,
  choose: Choose,
): Drafting<HalfOrders> {
  const questions = countWaiting(view);
  let untried = stances;

  /** Improves on the stance's half one order at a time. */
  function* draftOrders(stance: Stance, reserved: number): Asking<HalfOrders> {
    const state = view.slice();
    const draft: Order[] = [];
    for (;;) {
      const orders = candidateOrders(state, policy, stance);
      if (orders.length === 0) return draft;
      const among = distinctOf(orders, (tried) =>
        after(state, (copy) => {
          policy.give(copy, tried);
          policy.finishHalf(copy, stance);
        }),
      );
      const order = yield* choose(state, 1 / (countWaiting(state) + reserved), among);
      policy.give(state, order);
      draft.push(order);
    }
  }

  return {
    mostDrafts: stances.length,
    questions,
    triesARound: TRIES_A_ROUND,
    outcomeOf: (actions) => after(view, (state) => performAll(state, actions)),
    *begin(reserved) {
      const among = distinctOf(untried, (tried) => after(view, (state) => policy.finishHalf(state, tried)));
      const stance = yield* choose(view, STANCE_WEIGHT / (STANCE_WEIGHT + questions + reserved), among);
      untried = untried.filter((other) => other !== stance);
      const draft = yield* draftOrders(stance, reserved);
      return { draft, editor: new HalfEditor(view, policy, stance, evaluator) };
    },
  };
}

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
function candidateOrders(state: State, policy: ScriptedPolicy, stance: Stance): Order[] {
  const next = policy.survey(state, stance);
  if (next === NO_SQUAD) return [];
  const side = actorOf(state);
  const orders = shortlist(state, next, ranked(policy.optionsOf(state, next, stance)));
  for (let squad = firstSquadOf(side); squad < rosterEndOf(state, side); squad++) {
    if (squad === next || !awaitsOrders(state, squad)) continue;
    orders.push(...ranked(policy.optionsOf(state, squad, stance)).slice(0, 1));
  }
  return orders;
}
