import type { Plan, Question } from '#worker/ai/definition.ts';
import { draftsIn, revise, roundsIn, type Variant } from '#worker/ai/revision.ts';
import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { SIDE_A } from '../rules/field.ts';
import { actorOf, isPlacing, type State } from '../rules/state.ts';
import type { Style } from '../rules/terms.ts';
import { distinctOf, type Alternatives, type Asking, type Choose, type Drafting } from './drafting.ts';
import { remotenessOf } from './estimate.ts';
import { evaluate } from './evaluation.ts';
import { formationDrafting } from './formation-drafting.ts';
import { halfDrafting } from './half-drafting.ts';
import { HalfProblem } from './problem.ts';
import { Replies } from './replies.ts';
import type { ScriptedPolicy } from './script.ts';
import { STYLE_PROFILES, type StyleProfile } from './stances.ts';

/** Beyond what this leaves each draft, looking deeper gains little. */
const DRAFTS_A_SECOND = 6;
const MOST_DRAFTS = 8;
/** Of each draft's revision. */
const ROUNDS_A_SECOND = 60;
const MOST_ROUNDS = 12;
/** Those of a round's variants, from the first, that the enemy's best reply is sought for. */
const VARIANTS_ANSWERED = 2;
/** The budget of the choice among the drafts, for each after the first, against one draft's own. */
const FINAL_WEIGHT = 0.2;

/** The evaluation, with the bias of the acting side's style. */
function evaluatorFor(view: State, { advanceBias }: StyleProfile): (state: State) => number {
  if (advanceBias === 0) return evaluate;
  const side = actorOf(view);
  const start = remotenessOf(view, side);
  const perCell = side === SIDE_A ? advanceBias : -advanceBias;
  return (state) => evaluate(state, perCell * (start - remotenessOf(state, side)));
}

/** Plans one half, or one side's round zero: it revises as many drafts as time allows, and takes the best. */
export class Planner {
  readonly #view: State;
  readonly #policy: ScriptedPolicy;
  readonly #profile: StyleProfile;
  readonly #evaluator: (state: State) => number;
  readonly #replies: Replies;

  constructor(view: State, policy: ScriptedPolicy, style: Style) {
    this.#view = view;
    this.#policy = policy;
    this.#profile = STYLE_PROFILES[style];
    this.#evaluator = evaluatorFor(view, this.#profile);
    this.#replies = new Replies(policy, this.#evaluator);
  }

  *plan(seconds: number, random: Random, isOutOfTime?: () => boolean): Plan {
    const drafting = this.#drafting(random);
    const { questions, triesARound, outcomeOf } = drafting;
    const count = draftsIn(seconds, DRAFTS_A_SECOND, Math.min(drafting.mostDrafts, MOST_DRAFTS));
    const rounds = roundsIn(seconds, ROUNDS_A_SECOND, MOST_ROUNDS);
    const compare = (variants: readonly Variant<unknown>[], share: number): Question => {
      const outcomes = variants.map(({ actions }) => outcomeOf(actions));
      for (const outcome of outcomes.slice(0, VARIANTS_ANSWERED)) this.#replies.seek(outcome, random);
      return this.#questionOf(this.#view, outcomes, share);
    };
    const turns: Action[][] = [];
    for (let left = count - 1; left >= 0; left--) {
      const roundsAfter = (left + FINAL_WEIGHT * (count - 1)) * (questions + rounds);
      const { draft, editor } = yield* drafting.begin(rounds + roundsAfter);
      const revision = { editor, triesARound, rounds, roundsAfter, isOutOfTime, compare };
      const [revised] = yield* revise(draft, revision, random);
      turns.push(revised);
      if (isOutOfTime?.()) break;
    }
    const finalists = distinctOf(turns, outcomeOf);
    if (finalists.choices.length > 1 && !isOutOfTime?.()) this.#replies.answerAll(finalists.outcomes, random);
    return yield* this.#choose(this.#view, 1, finalists);
  }

  #drafting(random: Random): Drafting<unknown> {
    const choose: Choose = this.#choose.bind(this);
    return isPlacing(this.#view)
      ? formationDrafting(this.#view, this.#evaluator, choose, random)
      : halfDrafting(this.#view, this.#policy, this.#profile.stances, this.#evaluator, choose);
  }

  *#choose<Choice>(from: State, share: number, { choices, outcomes }: Alternatives<Choice>): Asking<Choice> {
    return choices[yield this.#questionOf(from, outcomes, share)];
  }

  #questionOf(from: State, outcomes: readonly State[], share: number): Question {
    const problem = new HalfProblem(from, outcomes, this.#policy, this.#evaluator, this.#replies.drafts);
    return { problem, root: problem.createPosition(), share };
  }
}
