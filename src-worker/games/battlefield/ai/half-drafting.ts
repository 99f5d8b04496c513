import { actorOf, squadsOf, type State } from '../rules/state.ts';
import { candidateOrders } from './candidates.ts';
import { awaitsOrders, type Commander } from './commander.ts';
import { distinctOf, type Asking, type Choose, type Drafting } from './drafting.ts';
import { HalfEditor, type Draft } from './editor.ts';
import { performAll, type Order } from './order.ts';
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
  commander: Commander,
  stances: readonly Stance[],
  appraise: (state: State) => number,
  choose: Choose,
): Drafting<Draft> {
  const questions = countWaiting(view);
  let untried = stances;

  /** Improves on the stance's half one order at a time. */
  function* draftOrders(stance: Stance, reserved: number): Asking<Draft> {
    const state = view.slice();
    const draft: Order[] = [];
    for (;;) {
      const orders = candidateOrders(state, commander, stance);
      if (orders.length === 0) return draft;
      const among = distinctOf(orders, (tried) =>
        after(state, (copy) => {
          commander.give(copy, tried);
          commander.finishHalf(copy, stance);
        }),
      );
      const order = yield* choose(state, 1 / (countWaiting(state) + reserved), among);
      commander.give(state, order);
      draft.push(order);
    }
  }

  return {
    mostDrafts: stances.length,
    questions,
    triesARound: TRIES_A_ROUND,
    outcomeOf: (actions) => after(view, (state) => performAll(state, actions)),
    *begin(reserved) {
      const among = distinctOf(untried, (tried) =>
        after(view, (state) => commander.finishHalf(state, tried)),
      );
      const stance = yield* choose(view, STANCE_WEIGHT / (STANCE_WEIGHT + questions + reserved), among);
      untried = untried.filter((other) => other !== stance);
      const draft = yield* draftOrders(stance, reserved);
      return { draft, editor: new HalfEditor(view, commander, stance, appraise) };
    },
  };
}
