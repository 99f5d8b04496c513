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
import { TEMPERS, type Stance, type Temper } from './stances.ts';

const FORMATIONS = 24;
const SEARCHED_LOOSENESS = 4;
/** Beyond what this leaves each draft, looking deeper gains little. */
const DRAFTS_A_SECOND = 13;
/** The part of a draft's budget that goes on picking its stance. */
const STANCE_SHARE = 0.1;
/** The budget of the choice among the drafts, for each after the first, against one draft's own. */
const FINAL_WEIGHT = 0.2;

function performAll(state: State, actions: readonly Action[]): void {
  for (const action of actions) perform(state, action);
}

function countWaiting(state: State): number {
  return squadsOf(state, actorOf(state)).filter((squad) => awaitsOrders(state, squad)).length;
}

/** Plans one half, or one side's round zero, by putting its choices to the search. */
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
    return yield* this.#choose(this.#view, 1, formations, (state, formation) => {
      performAll(state, formation);
      if (isPlacing(state)) formUp(state, random, 0);
    });
  }

  /** Drafts the half from several stances, since orders improved one at a time keep the shape they began in. */
  *half(seconds: number): Plan {
    const drafts: Action[][] = [];
    let untried = this.#temper.stances;
    const count = Math.min(untried.length, Math.max(1, Math.round(seconds * DRAFTS_A_SECOND)));
    while (drafts.length < count) {
      const weightAfter = count - drafts.length - 1 + FINAL_WEIGHT * (count - 1);
      const stance = yield* this.#choose(
        this.#view,
        STANCE_SHARE / (1 + weightAfter),
        untried,
        (state, tried) => this.#commander.finishHalf(state, tried),
      );
      untried = untried.filter((other) => other !== stance);
      drafts.push(yield* this.#draft(stance, weightAfter));
    }
    return yield* this.#choose(this.#view, 1, drafts, performAll);
  }

  /** Improves on the stance's half one order at a time, leaving `weightAfter` times its own budget unspent. */
  *#draft(stance: Stance, weightAfter: number): Plan {
    const draft = this.#view.slice();
    const commander = this.#commander;
    const log: Action[] = [];
    const reserved = weightAfter * countWaiting(draft);
    for (;;) {
      const orders = candidateOrders(draft, commander, stance);
      if (orders.length === 0) break;
      const order = yield* this.#choose(
        draft,
        1 / (countWaiting(draft) + reserved),
        orders,
        (state, tried) => {
          commander.give(state, tried);
          commander.finishHalf(state, stance);
        },
      );
      commander.give(draft, order, log);
    }
    perform(draft, END_HALF, log);
    return log;
  }

  /** Asks which of `choices` is best. `finish` plays one of them, and the rest of the half, on a copy of `from`. */
  *#choose<Choice>(
    from: State,
    share: number,
    choices: readonly Choice[],
    finish: (state: State, choice: Choice) => void,
  ): Generator<Question, Choice, Move> {
    const distinct: { choice: Choice; state: State }[] = [];
    for (const choice of choices) {
      const state = from.slice();
      finish(state, choice);
      const isNew = distinct.every((other) => other.state.some((value, index) => value !== state[index]));
      if (isNew) distinct.push({ choice, state });
    }
    const outcomes = distinct.map(({ state }) => state);
    const problem = new HalfProblem(from, outcomes, this.#commander, this.#appraiser());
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
