import type { TurnModel } from '#worker/ai/planner/model.ts';
import { NOBODY, type Action, type Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Draft, Strategy } from '#worker/protocol/search.ts';
import { campOf } from '../rules/field.ts';
import { ROSTER_CAPACITY } from '../rules/ruleset.ts';
import {
  actorOf,
  NO_SQUAD,
  placeOf,
  POSITION_SIZE,
  squadsOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import type { Options } from './options.ts';
import { destinationOf, orderedSquadOf, victimOf, type Order } from './order.ts';
import { awaitsOrders, ScriptedPolicy } from './script.ts';
import { EXPECTED_STANCES, STANCES } from './stances.ts';

const MARCHES = 8;
const WAYS_TO_EACH_TARGET = 2;
/** Of the mutations: those that also give the order a new place in the sequence, and those that look for an attack. */
const RESHUFFLES = 0.3;
const ATTACKS = 0.4;
/** Those that leave one more squad to the script, which may then follow the changed one. */
const RELEASES = 0.3;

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

function anyOf({ orders, count }: Options, random: Random): Order {
  const attacks: Order[] = [];
  if (random.fraction() < ATTACKS) {
    for (let index = 0; index < count; index++)
      if (victimOf(orders[index]) !== NO_SQUAD) attacks.push(orders[index]);
  }
  return attacks.length > 0 ? random.pick(attacks) : orders[random.below(count)];
}

/** A half for the planner. Its strategy is an index in `STANCES`, and an order is one squad's march and attack. */
export class HalfModel implements TurnModel<State> {
  readonly mostChoices = EXPECTED_STANCES + MARCHES + (WAYS_TO_EACH_TARGET + 1) * ROSTER_CAPACITY;
  readonly policy = new ScriptedPolicy();
  readonly value: (state: State) => number;
  readonly #scratch: State;

  constructor(view: State, value: (state: State) => number) {
    this.value = value;
    this.#scratch = view.slice();
  }

  createPosition(): State {
    return this.#scratch.slice();
  }

  copy(from: State, to: State): void {
    to.set(from);
  }

  actor(state: State): Seat {
    return actorOf(state);
  }

  listStrategies(_state: State, out: Int32Array): number {
    for (let index = 0; index < EXPECTED_STANCES; index++) out[index] = index;
    return EXPECTED_STANCES;
  }

  /** Several for the squad whose turn it is, and the favourite of each other squad, in case it had better go first. */
  listOrders(state: State, strategy: Strategy, out: Int32Array): number {
    const { policy } = this;
    const stance = STANCES[strategy];
    const next = policy.survey(state, stance);
    if (next === NO_SQUAD) return 0;
    const orders = shortlist(state, next, ranked(policy.optionsOf(state, next, stance)));
    for (const squad of squadsOf(state, actorOf(state))) {
      if (squad === next || !awaitsOrders(state, squad)) continue;
      const options = policy.optionsOf(state, squad, stance);
      if (options.count > 0) orders.push(options.orders[options.best()]);
    }
    out.set(orders);
    return orders.length;
  }

  give(state: State, _strategy: Strategy, order: Order, log?: Action[]): boolean {
    return this.policy.giveIfPossible(state, order, log);
  }

  finish(state: State, strategy: Strategy, given?: Order[], log?: Action[]): void {
    this.policy.finishHalf(state, STANCES[strategy], log, given);
  }

  /** Gives one squad another order. The others keep theirs, as far as they are still possible. */
  mutate(start: State, { strategy, orders }: Draft, random: Random): Draft {
    if (orders.length === 0) return { strategy, orders };
    const index = random.below(orders.length);
    const squad = orderedSquadOf(orders[index]);
    const others = orders.toSpliced(index, 1);
    if (random.fraction() < RELEASES) others.splice(random.below(others.length), 1);
    const place = random.fraction() < RESHUFFLES ? random.below(others.length + 1) : index;
    const state = this.#scratch;
    state.set(start);
    for (let earlier = 0; earlier < Math.min(place, others.length); earlier++)
      this.policy.giveIfPossible(state, others[earlier]);
    if (actorOf(state) === NOBODY || !awaitsOrders(state, squad)) return { strategy, orders: others };

    this.policy.survey(state, STANCES[strategy]);
    const options = this.policy.optionsOf(state, squad, STANCES[strategy]);
    if (options.count > 0) others.splice(place, 0, anyOf(options, random));
    return { strategy, orders: others };
  }

  /** Two multiplicative hashes side by side. */
  hash(state: State, salt: number): number {
    let low = salt;
    let high = ~salt;
    for (let index = 0; index < POSITION_SIZE; index++) {
      low = Math.imul(low ^ state[index], 0x0100_0193) ^ (low >>> 15);
      high = Math.imul(high ^ state[index], 0x5bd1_e995) ^ (high >>> 13);
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }
}
