import type { SearchProblem } from '#worker/ai/search/problem.ts';
import { NOBODY, type Seat } from '#worker/core/game.ts';
import type { Move } from '#worker/protocol/search.ts';
import { actorOf, POSITION_SIZE, type State } from '../rules/state.ts';
import type { HalfOrders } from './half-editor.ts';
import type { ScriptedPolicy } from './script.ts';
import { STANCES } from './stances.ts';

/**
 * Scripted halves stray further from real play the more of them there are, so a line is not judged by its end
 * alone: each position on the way settles this part of what is still unsettled.
 */
const SETTLING = 0.28;

interface Position {
  readonly state: State;
  /** Moves made since the root. */
  depth: number;
  /** Of `state` alone. */
  value: number;
  settled: number;
  unsettled: number;
}

/**
 * Chooses among several ways to finish the present half. A move at the root picks one of those `outcomes`;
 * every later move plays a whole half in one of the stances. The enemy's first may also be one of `replies`,
 * whose moves are the negative numbers.
 */
export class HalfProblem implements SearchProblem<Position> {
  readonly maxMoves: number;
  readonly exploration = 0.15;
  readonly #root: State;
  readonly #outcomes: readonly State[];
  readonly #replies: readonly HalfOrders[];
  readonly #policy: ScriptedPolicy;
  readonly #evaluator: (state: State) => number;

  constructor(
    root: State,
    outcomes: readonly State[],
    policy: ScriptedPolicy,
    evaluator: (state: State) => number,
    replies: readonly HalfOrders[],
  ) {
    this.maxMoves = Math.max(outcomes.length, STANCES.length + replies.length);
    this.#replies = replies;
    this.#root = root;
    this.#outcomes = outcomes;
    this.#policy = policy;
    this.#evaluator = evaluator;
  }

  /** A new position is the root. */
  createPosition(): Position {
    return { state: this.#root.slice(), depth: 0, value: 0.5, settled: 0, unsettled: 1 };
  }

  copy(from: Position, to: Position): void {
    to.state.set(from.state);
    to.depth = from.depth;
    to.value = from.value;
    to.settled = from.settled;
    to.unsettled = from.unsettled;
  }

  actor({ state }: Position): Seat {
    return actorOf(state);
  }

  listMoves({ depth }: Position, out: Int32Array): number {
    const replies = depth === 1 ? this.#replies.length : 0;
    const count = depth === 0 ? this.#outcomes.length : replies + STANCES.length;
    for (let index = 0; index < count; index++) out[index] = index - replies;
    return count;
  }

  play(position: Position, move: Move): void {
    const { state } = position;
    const depth = position.depth++;
    if (depth === 0) state.set(this.#outcomes[move]);
    else this.#playHalf(state, move);
    // A battle that ends with the enemy's reply counts in full.
    if (depth > 1 || (depth === 1 && actorOf(state) !== NOBODY)) {
      position.settled += position.unsettled * SETTLING * position.value;
      position.unsettled *= 1 - SETTLING;
    }
    position.value = this.#evaluator(state);
  }

  evaluate({ value, settled, unsettled }: Position): number {
    return settled + unsettled * value;
  }

  /** Two multiplicative hashes side by side. Stances often agree, so equal positions are common. */
  hash({ state, depth, settled }: Position): number {
    let low = (settled * 2 ** 30) | 0;
    let high = depth;
    for (let index = 0; index < POSITION_SIZE; index++) {
      low = Math.imul(low ^ state[index], 0x0100_0193) ^ (low >>> 15);
      high = Math.imul(high ^ state[index], 0x5bd1_e995) ^ (high >>> 13);
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }

  #playHalf(state: State, move: Move): void {
    if (move < 0) {
      for (const order of this.#replies[this.#replies.length + move])
        this.#policy.giveIfPossible(state, order);
    }
    this.#policy.finishHalf(state, STANCES[Math.max(0, move)]);
  }
}
