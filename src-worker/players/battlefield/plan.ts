import { SIDE_A } from '../../rules/battlefield/field.ts';
import { actorOf, isPlacing, squadsOf, type State } from '../../rules/battlefield/state.ts';
import type { Style } from '../../rules/battlefield/terms.ts';
import type { Random } from '../../rules/random.ts';
import type { Action } from '../../rules/rules.ts';
import type { Move } from '../../search/problem.ts';
import { revise, roundsIn, type Revision, type Variant } from '../revision.ts';
import type { Plan, Question } from '../tactics.ts';
import { candidateOrders } from './candidates.ts';
import { awaitsOrders, type Commander } from './commander.ts';
import { HalfEditor, type Draft } from './editor.ts';
import { remotenessOf } from './estimate.ts';
import { evaluate } from './evaluation.ts';
import { formUp, USUAL_LOOSENESS } from './formation.ts';
import { perform, type Order } from './order.ts';
import { HalfProblem } from './problem.ts';
import { Replies } from './replies.ts';
import { TEMPERS, type Stance, type Temper } from './stances.ts';

const FORMATIONS = 24;
const SEARCHED_LOOSENESS = 4;
/** Beyond what this leaves each draft, looking deeper gains little. */
const DRAFTS_A_SECOND = 6;
const MOST_DRAFTS = 8;
/** Of each draft's revision. */
const ROUNDS_A_SECOND = 60;
const MOST_ROUNDS = 12;
const TRIES_A_ROUND = 100;
/** Those of a round's variants, from the first, that the enemy's best reply is sought for. */
const VARIANTS_ANSWERED = 2;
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

/** The evaluation, as the acting side's temper colours it. */
function appraiserFor(view: State, { eagerness }: Temper): (state: State) => number {
  if (eagerness === 0) return evaluate;
  const side = actorOf(view);
  const start = remotenessOf(view, side);
  const perCell = side === SIDE_A ? eagerness : -eagerness;
  return (state) => evaluate(state, perCell * (start - remotenessOf(state, side)));
}

/** Plans one half, or one side's round zero, by putting its choices to the search. */
export class Planner {
  readonly #view: State;
  readonly #commander: Commander;
  readonly #temper: Temper;
  readonly #appraise: (state: State) => number;
  readonly #replies: Replies;

  constructor(view: State, commander: Commander, style: Style) {
    this.#view = view;
    this.#commander = commander;
    this.#temper = TEMPERS[style];
    this.#appraise = appraiserFor(view, this.#temper);
    this.#replies = new Replies(commander, this.#appraise);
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
  *half(seconds: number, random: Random, isOutOfTime?: () => boolean): Plan {
    const halves: Action[][] = [];
    let untried = this.#temper.stances;
    const count = Math.min(untried.length, MOST_DRAFTS, Math.max(1, Math.round(seconds * DRAFTS_A_SECOND)));
    const rounds = roundsIn(seconds, ROUNDS_A_SECOND, MOST_ROUNDS);
    const questionsADraft = countWaiting(this.#view) + rounds;
    while (halves.length < count) {
      const weightAfter = count - halves.length - 1 + FINAL_WEIGHT * (count - 1);
      const stance = yield* this.#choose(
        this.#view,
        STANCE_SHARE / (1 + weightAfter),
        untried,
        (state, tried) => this.#commander.finishHalf(state, tried),
      );
      untried = untried.filter((other) => other !== stance);
      const roundsAfter = weightAfter * questionsADraft;
      const draft = yield* this.#draft(stance, rounds + roundsAfter);
      const revision: Revision<Draft> = {
        editor: new HalfEditor(this.#view, this.#commander, stance, this.#appraise),
        triesARound: TRIES_A_ROUND,
        rounds,
        roundsAfter,
        isOutOfTime,
        compare: (variants, share) => this.#compare(variants, share, random),
      };
      halves.push(yield* revise(draft, revision, random));
      if (isOutOfTime?.()) break;
    }
    return yield* this.#choose(this.#view, 1, halves, performAll);
  }

  #compare(variants: readonly Variant<Draft>[], share: number, random: Random): Question {
    const outcomes = variants.map(() => this.#view.slice());
    for (const [index, { actions }] of variants.entries()) performAll(outcomes[index], actions);
    for (const outcome of outcomes.slice(0, VARIANTS_ANSWERED)) this.#replies.seek(outcome, random);
    return this.#questionOf(this.#view, outcomes, share);
  }

  /** Improves on the stance's half one order at a time, leaving as much of the budget as `reserved` more questions would take. */
  *#draft(stance: Stance, reserved: number): Generator<Question, Draft, Move> {
    const state = this.#view.slice();
    const commander = this.#commander;
    const draft: Order[] = [];
    for (;;) {
      const orders = candidateOrders(state, commander, stance);
      if (orders.length === 0) return draft;
      const order = yield* this.#choose(
        state,
        1 / (countWaiting(state) + reserved),
        orders,
        (copy, tried) => {
          commander.give(copy, tried);
          commander.finishHalf(copy, stance);
        },
      );
      commander.give(state, order);
      draft.push(order);
    }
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
    return distinct[yield this.#questionOf(from, outcomes, share)].choice;
  }

  #questionOf(from: State, outcomes: readonly State[], share: number): Question {
    const problem = new HalfProblem(from, outcomes, this.#commander, this.#appraise, this.#replies.drafts);
    return { problem, root: problem.createPosition(), share };
  }
}
