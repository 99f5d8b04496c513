import type { Editor, Variant } from '#worker/ai/revision.ts';
import type { Action } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import { END_HALF, place, subjectOf, targetOf } from '../rules/actions.ts';
import { distance, SIDE_A } from '../rules/field.ts';
import { actorOf, isPlacing, NO_SQUAD, squadAt, zoneOf, type State } from '../rules/state.ts';
import { distinctOf, type Choose, type Drafting } from './drafting.ts';
import { formUp, LINES, USUAL_LOOSENESS } from './formation.ts';
import { performAll } from './order.ts';

/** The actions of a round zero, its `end` included. */
export type Formation = readonly Action[];

const FARTHEST_SHIFT = 2;

/** Changes a formation by shifting one squad, which changes places with any that is in the way. */
export class FormationEditor implements Editor<Formation> {
  readonly #start: State;
  readonly #evaluator: (state: State) => number;
  /** What B might set against A's formation, if B is still to place. */
  readonly #answers: readonly Formation[];

  constructor(start: State, evaluator: (state: State) => number) {
    this.#start = start;
    this.#evaluator = evaluator;
    const random = new Random(0);
    const placed = start.slice();
    formUp(placed, random, 0);
    this.#answers = isPlacing(placed) ? LINES.map((lines) => formUp(placed.slice(), random, 0, lines)) : [[]];
  }

  /** The start of the first round, after the answer that is worst for `formation`. */
  outcomeOf(formation: Formation): State {
    return this.#worstFor(formation).state;
  }

  #worstFor(formation: Formation): { state: State; promise: number } {
    let worst = { state: this.#start, promise: Infinity };
    for (const answer of this.#answers) {
      const state = this.#start.slice();
      performAll(state, formation);
      performAll(state, answer);
      const promise = this.#promiseOf(state);
      if (promise < worst.promise) worst = { state, promise };
    }
    return worst;
  }

  tryOut(draft: Formation): Variant<Formation> {
    return { draft, actions: [...draft], promise: this.#worstFor(draft).promise };
  }

  change(draft: Formation, random: Random): Formation {
    const placings = draft.filter((action) => action !== END_HALF);
    if (placings.length === 0) return draft;
    const side = actorOf(this.#start);
    const from = targetOf(random.pick(placings));
    const to = random.pick(
      zoneOf(this.#start, side).filter(
        (cell) => distance(from, cell) <= FARTHEST_SHIFT && squadAt(this.#start, side, cell) === NO_SQUAD,
      ),
    );
    const shifted = placings.map((action) => {
      const cell = targetOf(action);
      return place(subjectOf(action), cell === from ? to : cell === to ? from : cell);
    });
    return [...shifted, END_HALF];
  }

  #promiseOf(state: State): number {
    const chance = this.#evaluator(state);
    return actorOf(this.#start) === SIDE_A ? chance : 1 - chance;
  }
}

const FORMATIONS = 24;
const SEARCHED_LOOSENESS = 4;
/** The choice among them gets the budget of this many other questions. */
const CHOICE_WEIGHT = 4;
const TRIES_A_ROUND = 30;

/** Each draft of round zero is the best of some loose formations. */
export function formationDrafting(
  view: State,
  evaluator: (state: State) => number,
  choose: Choose,
  random: Random,
): Drafting<Formation> {
  const editor = new FormationEditor(view, evaluator);
  const outcomeOf = (formation: Formation): State => editor.outcomeOf(formation);
  return {
    mostDrafts: Infinity,
    questions: CHOICE_WEIGHT,
    triesARound: TRIES_A_ROUND,
    outcomeOf,
    *begin(reserved) {
      const formations = Array.from({ length: FORMATIONS }, (_, index) => {
        const looseness = index < LINES.length ? USUAL_LOOSENESS : SEARCHED_LOOSENESS;
        return formUp(view.slice(), random, looseness, LINES[index % LINES.length]);
      });
      const share = CHOICE_WEIGHT / (CHOICE_WEIGHT + reserved);
      return { editor, draft: yield* choose(view, share, distinctOf(formations, outcomeOf)) };
    },
  };
}
