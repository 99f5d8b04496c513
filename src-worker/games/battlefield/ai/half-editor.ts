import type { Editor, Variant } from '#worker/ai/revision.ts';
import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { SIDE_A } from '../rules/field.ts';
import { actorOf, NO_SQUAD, type State } from '../rules/state.ts';
import { orderedSquadOf, victimOf, type Order } from './order.ts';
import { awaitsOrders, type ScriptedPolicy } from './script.ts';
import type { Stance } from './stances.ts';

/** A half's orders, in sequence. */
export type HalfOrders = readonly Order[];

/** Of the changes: those that also give the order a new place in the sequence, and those that look for an attack. */
const RESHUFFLES = 0.3;
const ATTACKS = 0.4;
/** Those that leave one more squad to the script, which may then follow the changed one. */
const RELEASES = 0.3;

/** Changes a half one order at a time, and keeps the other orders as far as they are still possible. */
export class HalfEditor implements Editor<HalfOrders> {
  readonly #start: State;
  readonly #scratch: State;
  readonly #policy: ScriptedPolicy;
  readonly #stance: Stance;
  readonly #evaluator: (state: State) => number;

  constructor(start: State, policy: ScriptedPolicy, stance: Stance, evaluator: (state: State) => number) {
    this.#start = start;
    this.#scratch = start.slice();
    this.#policy = policy;
    this.#stance = stance;
    this.#evaluator = evaluator;
  }

  tryOut(draft: HalfOrders): Variant<HalfOrders> {
    const actions: Action[] = [];
    const given = this.#follow(draft, actions);
    this.#policy.finishHalf(this.#scratch, this.#stance, actions, given);
    const chance = this.#evaluator(this.#scratch);
    return { draft: given, actions, promise: actorOf(this.#start) === SIDE_A ? chance : 1 - chance };
  }

  change(draft: HalfOrders, random: Random): HalfOrders {
    if (draft.length === 0) return draft;
    const index = random.below(draft.length);
    const squad = orderedSquadOf(draft[index]);
    const others = draft.toSpliced(index, 1);
    if (random.fraction() < RELEASES) others.splice(random.below(others.length), 1);
    const place = random.fraction() < RESHUFFLES ? random.below(others.length + 1) : index;
    const earlier = this.#follow(others.slice(0, place));
    const state = this.#scratch;
    if (actorOf(state) !== actorOf(this.#start) || !awaitsOrders(state, squad)) return others;

    this.#policy.survey(state, this.#stance);
    const { orders, count } = this.#policy.optionsOf(state, squad, this.#stance);
    if (count === 0) return others;
    const open = orders.subarray(0, count);
    const attacks = random.fraction() < ATTACKS ? open.filter((order) => victimOf(order) !== NO_SQUAD) : open;
    return [...earlier, random.pick(attacks.length > 0 ? attacks : open), ...others.slice(place)];
  }

  /** Gives the orders that are still possible, in `#scratch`, and returns them. */
  #follow(draft: HalfOrders, log?: Action[]): Order[] {
    const state = this.#scratch;
    state.set(this.#start);
    return draft.filter((order) => this.#policy.giveIfPossible(state, order, log));
  }
}
