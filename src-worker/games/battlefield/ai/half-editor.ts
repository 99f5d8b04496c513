import type { Editor, Variant } from '#worker/ai/revision.ts';
import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { SIDE_A } from '../rules/field.ts';
import { actorOf, NO_SQUAD, type State } from '../rules/state.ts';
import { orderedSquadOf, victimOf, type Order } from './order.ts';
import { awaitsOrders, type Commander } from './script.ts';
import type { Stance } from './stances.ts';

/** A half's orders, in sequence. */
export type Draft = readonly Order[];

/** Of the changes: those that also give the order a new place in the sequence, and those that look for an attack. */
const RESHUFFLES = 0.3;
const ATTACKS = 0.4;
/** Those that leave one more squad to the script, which may then follow the changed one. */
const RELEASES = 0.3;

/** Changes a half one order at a time, and keeps the other orders as far as they are still possible. */
export class HalfEditor implements Editor<Draft> {
  readonly #start: State;
  readonly #scratch: State;
  readonly #commander: Commander;
  readonly #stance: Stance;
  readonly #appraise: (state: State) => number;

  constructor(start: State, commander: Commander, stance: Stance, appraise: (state: State) => number) {
    this.#start = start;
    this.#scratch = start.slice();
    this.#commander = commander;
    this.#stance = stance;
    this.#appraise = appraise;
  }

  tryOut(draft: Draft): Variant<Draft> {
    const actions: Action[] = [];
    const given = this.#follow(draft, actions);
    this.#commander.finishHalf(this.#scratch, this.#stance, actions, given);
    const chance = this.#appraise(this.#scratch);
    return { draft: given, actions, promise: actorOf(this.#start) === SIDE_A ? chance : 1 - chance };
  }

  change(draft: Draft, random: Random): Draft {
    if (draft.length === 0) return draft;
    const index = random.below(draft.length);
    const squad = orderedSquadOf(draft[index]);
    const others = draft.toSpliced(index, 1);
    if (random.fraction() < RELEASES) others.splice(random.below(others.length), 1);
    const place = random.fraction() < RESHUFFLES ? random.below(others.length + 1) : index;
    const earlier = this.#follow(others.slice(0, place));
    const state = this.#scratch;
    if (actorOf(state) !== actorOf(this.#start) || !awaitsOrders(state, squad)) return others;

    this.#commander.survey(state, this.#stance);
    const { orders, count } = this.#commander.optionsOf(state, squad, this.#stance);
    if (count === 0) return others;
    const open = orders.subarray(0, count);
    const attacks = random.fraction() < ATTACKS ? open.filter((order) => victimOf(order) !== NO_SQUAD) : open;
    return [...earlier, random.pick(attacks.length > 0 ? attacks : open), ...others.slice(place)];
  }

  /** Gives the orders that are still possible, in `#scratch`, and returns them. */
  #follow(draft: Draft, log?: Action[]): Order[] {
    const state = this.#scratch;
    state.set(this.#start);
    return draft.filter((order) => this.#commander.giveIfPossible(state, order, log));
  }
}
