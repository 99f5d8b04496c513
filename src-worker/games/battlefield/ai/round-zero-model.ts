import type { Action } from '#worker/core/game.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import type { Draft, Strategy } from '#worker/protocol/search.ts';
import { END_HALF, place, subjectOf, targetOf } from '../rules/actions.ts';
import { distance } from '../rules/field.ts';
import { actorOf, isPlacing, NO_SQUAD, squadAt, zoneOf, type State } from '../rules/state.ts';
import { formUp, LINES, USUAL_LOOSENESS } from './formation.ts';
import { HalfModel } from './half-model.ts';
import { perform, type Order } from './order.ts';

export const FORMATIONS = 48;
/** Of all but the first formation on each of the `LINES`. */
const SEARCHED_LOOSENESS = 4;
const FARTHEST_SHIFT = 2;

/**
 * Round zero for the planner, with the halves after it. Its strategy is the number of a loose formation, and an order
 * is the action that places a squad. A's turn runs on through the answer of B's that is worst for it.
 */
export class RoundZeroModel extends HalfModel {
  readonly #seed: number;
  readonly #answers: readonly (readonly Action[])[];

  constructor(view: State, value: (state: State) => number, random: Random) {
    super(view, value);
    this.#seed = random.seed();
    const placed = view.slice();
    formUp(placed, random, 0);
    this.#answers = isPlacing(placed) ? LINES.map((lines) => formUp(placed.slice(), random, 0, lines)) : [];
  }

  override listOrders(state: State, strategy: Strategy, out: Int32Array): number {
    return isPlacing(state) ? 0 : super.listOrders(state, strategy, out);
  }

  override give(state: State, strategy: Strategy, order: Order, log?: Action[]): boolean {
    if (!isPlacing(state)) return super.give(state, strategy, order, log);
    perform(state, order, log);
    return true;
  }

  override finish(state: State, strategy: Strategy, given?: Order[], log?: Action[]): void {
    if (!isPlacing(state)) return super.finish(state, strategy, given, log);
    const looseness = strategy < LINES.length ? USUAL_LOOSENESS : SEARCHED_LOOSENESS;
    const random = new Random(deriveSeed(this.#seed, strategy));
    const actions = formUp(state, random, looseness, LINES[strategy % LINES.length]);
    log?.push(...actions);
    given?.push(...actions.filter((action) => action !== END_HALF));
    if (!isPlacing(state)) return;
    const outcomes = this.#answers.map((answer) => {
      const outcome = state.slice();
      for (const action of answer) perform(outcome, action);
      return outcome;
    });
    const values = outcomes.map((outcome) => this.value(outcome));
    state.set(outcomes[values.indexOf(Math.min(...values))]);
  }

  /** Shifts one squad, which changes places with any that is in the way. */
  override mutate(start: State, draft: Draft, random: Random): Draft {
    if (!isPlacing(start)) return super.mutate(start, draft, random);
    if (draft.orders.length === 0) return draft;
    const side = actorOf(start);
    const from = targetOf(random.pick(draft.orders));
    const to = random.pick(
      zoneOf(start, side).filter(
        (cell) => distance(from, cell) <= FARTHEST_SHIFT && squadAt(start, side, cell) === NO_SQUAD,
      ),
    );
    const orders = draft.orders.map((action) => {
      const cell = targetOf(action);
      return place(subjectOf(action), cell === from ? to : cell === to ? from : cell);
    });
    return { strategy: draft.strategy, orders };
  }
}
