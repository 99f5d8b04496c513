import { END_HALF } from '../../rules/battlefield/actions.ts';
import { SIDE_A } from '../../rules/battlefield/field.ts';
import { actorOf, isPlacing, squadsOf, type State } from '../../rules/battlefield/state.ts';
import type { Style } from '../../rules/battlefield/terms.ts';
import type { Random } from '../../rules/random.ts';
import type { Action } from '../../rules/rules.ts';
import type { Move } from '../../search/problem.ts';
import type { Plan, Question } from '../tactics.ts';
import { candidateOrders } from './candidates.ts';
import { awaitsOrders, type Commander } from './commander.ts';
import { evaluate, remotenessOf } from './evaluation.ts';
import { formUp, USUAL_LOOSENESS } from './formation.ts';
import { perform } from './order.ts';
import { HalfProblem } from './problem.ts';
import { TEMPERS, type Temper } from './stances.ts';

const FORMATIONS = 24;
const SEARCHED_LOOSENESS = 4;
const STANCE_SHARE = 0.1;

/** Plans one half, or one side's round zero, by putting its choices to the search. It changes `view`. */
export class Planner {
  readonly #view: State;
  readonly #commander: Commander;
  readonly #temper: Temper;

  constructor(view: State, commander: Commander, style: Style) {
    this.#view = view;
    this.#commander = commander;
    this.#temper = TEMPERS[style];
  }

  *placing(random: Random): Plan {
    const formations = Array.from({ length: FORMATIONS }, (_, index) =>
      formUp(this.#view.slice(), random, index === 0 ? USUAL_LOOSENESS : SEARCHED_LOOSENESS),
    );
    return yield* this.#choose(1, formations, (state, formation) => {
      for (const action of formation) perform(state, action);
      if (isPlacing(state)) formUp(state, random, 0);
    });
  }

  /** Picks a stance for the half, then improves on it one order at a time. */
  *half(): Plan {
    const view = this.#view;
    const commander = this.#commander;
    const log: Action[] = [];
    const stance = yield* this.#choose(STANCE_SHARE, this.#temper.stances, (state, tried) =>
      commander.finishHalf(state, tried),
    );
    for (;;) {
      const orders = candidateOrders(view, commander, stance);
      if (orders.length === 0) break;
      const waiting = squadsOf(view, actorOf(view)).filter((squad) => awaitsOrders(view, squad));
      const order = yield* this.#choose(1 / waiting.length, orders, (state, tried) => {
        commander.give(state, tried);
        commander.finishHalf(state, stance);
      });
      commander.give(view, order, log);
    }
    perform(view, END_HALF, log);
    return log;
  }

  /** Asks which of `choices` is best. `finish` plays one of them, and the rest of the half, on a copy. */
  *#choose<Choice>(
    share: number,
    choices: readonly Choice[],
    finish: (state: State, choice: Choice) => void,
  ): Generator<Question, Choice, Move> {
    const distinct: { choice: Choice; state: State }[] = [];
    for (const choice of choices) {
      const state = this.#view.slice();
      finish(state, choice);
      const isNew = distinct.every((other) => other.state.some((value, index) => value !== state[index]));
      if (isNew) distinct.push({ choice, state });
    }
    const outcomes = distinct.map(({ state }) => state);
    const problem = new HalfProblem(this.#view, outcomes, this.#commander, this.#appraiser());
    return distinct[yield { problem, root: problem.createPosition(), share }].choice;
  }

  /** The evaluation, as this side's temper colours it. */
  #appraiser(): (state: State) => number {
    const side = actorOf(this.#view);
    const { eagerness } = this.#temper;
    if (eagerness === 0) return evaluate;
    const start = remotenessOf(this.#view, side);
    const perCell = side === SIDE_A ? eagerness : -eagerness;
    return (state) => evaluate(state, perCell * (start - remotenessOf(state, side)));
  }
}
