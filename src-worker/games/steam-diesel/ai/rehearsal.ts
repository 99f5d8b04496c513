import type { Question } from '#worker/ai/definition.ts';
import type { SearchProblem } from '#worker/ai/search/problem.ts';
import { NOBODY, type Action, type Seat } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import type { Move } from '#worker/protocol/search.ts';
import { apply } from '../rules/effects.ts';
import { cloneState, copyState, type State } from '../rules/state.ts';
import { copyPosition, createPosition, imagineNoise, rootPosition, type Position } from './forecast.ts';
import type { GreedyPolicy } from './greedy-policy.ts';

/** For each turn played on. The enemy's reply matters most. */
const USUAL_TRIES = [16, 4, 4];
/** One rehearsal of 24 tries in all takes as long as this many forecasts. */
const NODE_COST = 8;

/** A choice among the states that whole turns lead to. The greedy policy plays each on, and finds replies that the script misses. */
class Rehearsal implements SearchProblem<Position> {
  readonly maxMoves: number;
  /** About the spread of one rehearsal. */
  readonly exploration = 0.12;
  readonly imagine = imagineNoise;
  readonly #outcomes: readonly State[];
  readonly #greedyPolicy: GreedyPolicy;
  readonly #tries: readonly number[];
  readonly #scratch: State;
  readonly #random = new Random(0);

  constructor(outcomes: readonly State[], greedyPolicy: GreedyPolicy, tries: readonly number[]) {
    this.#tries = tries;
    this.maxMoves = outcomes.length;
    this.#outcomes = outcomes;
    this.#greedyPolicy = greedyPolicy;
    this.#scratch = cloneState(outcomes[0]);
  }

  createPosition(): Position {
    return createPosition(this.#scratch.setup);
  }

  copy(from: Position, to: Position): void {
    copyPosition(from, to);
  }

  actor({ state, turnsPlayed }: Position): Seat {
    return turnsPlayed === 0 ? state.actor : NOBODY;
  }

  listMoves(_position: Position, out: Int32Array): number {
    for (let move = 0; move < this.maxMoves; move++) out[move] = move;
    return this.maxMoves;
  }

  play(position: Position, move: Move): void {
    position.turnsPlayed++;
    copyState(this.#outcomes[move], position.state);
  }

  evaluate({ state, seed }: Position): number {
    copyState(state, this.#scratch);
    this.#random.restart(seed);
    return this.#greedyPolicy.playOn(this.#scratch, this.#tries, this.#random);
  }
}

export function stateAfter(start: State, actions: readonly Action[]): State {
  const state = cloneState(start);
  for (const action of actions) apply(state, action);
  return state;
}

/** Asks which of `outcomes` is best, with all that is left of the budget. It is sampling alone, so MCTS answers. */
export function rehearse(
  start: State,
  outcomes: readonly State[],
  greedyPolicy: GreedyPolicy,
  tries: readonly number[] = USUAL_TRIES,
): Question {
  const problem = new Rehearsal(outcomes, greedyPolicy, tries);
  return { problem, root: rootPosition(start), share: 1, engine: 'mcts', nodeCost: NODE_COST };
}
