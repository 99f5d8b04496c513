import { actorOf, type State } from '../../rules/battlefield/state.ts';
import type { Seat } from '../../rules/rules.ts';
import type { Move, SearchProblem } from '../../search/problem.ts';
import type { Commander } from './commander.ts';
import { STANCES } from './stances.ts';

/**
 * Scripted halves stray further from real play the more of them there are, so a line is not judged by its end
 * alone: each position on the way settles this part of what is still unsettled.
 */
const SETTLING = 0.3;

interface Position {
  readonly state: State;
  /** Moves made since the root. */
  depth: number;
  settled: number;
  unsettled: number;
}

/**
 * Chooses among several ways to finish the present half. A move at the root picks one of those `outcomes`;
 * every later move plays a whole half in one of the stances.
 */
export class HalfProblem implements SearchProblem<Position> {
  readonly maxMoves: number;
  readonly exploration = 0.15;
  readonly #root: State;
  readonly #outcomes: readonly State[];
  readonly #commander: Commander;
  readonly #appraise: (state: State) => number;

  constructor(
    root: State,
    outcomes: readonly State[],
    commander: Commander,
    appraise: (state: State) => number,
  ) {
    this.maxMoves = Math.max(outcomes.length, STANCES.length);
    this.#root = root;
    this.#outcomes = outcomes;
    this.#commander = commander;
    this.#appraise = appraise;
  }

  /** A new position is the root. */
  createPosition(): Position {
    return { state: this.#root.slice(), depth: 0, settled: 0, unsettled: 1 };
  }

  copy(from: Position, to: Position): void {
    to.state.set(from.state);
    to.depth = from.depth;
    to.settled = from.settled;
    to.unsettled = from.unsettled;
  }

  actor({ state }: Position): Seat {
    return actorOf(state);
  }

  listMoves({ depth }: Position, out: Int32Array): number {
    const count = depth === 0 ? this.#outcomes.length : STANCES.length;
    for (let move = 0; move < count; move++) out[move] = move;
    return count;
  }

  play(position: Position, move: Move): void {
    const { state } = position;
    // Nothing is settled before the enemy's reply, so a camp lost to that reply counts in full.
    if (position.depth > 1) {
      position.settled += position.unsettled * SETTLING * this.#appraise(state);
      position.unsettled *= 1 - SETTLING;
    }
    if (position.depth++ === 0) state.set(this.#outcomes[move]);
    else this.#commander.finishHalf(state, STANCES[move]);
  }

  evaluate({ state, settled, unsettled }: Position): number {
    return settled + unsettled * this.#appraise(state);
  }

  /** Two multiplicative hashes side by side. Stances often agree, so equal positions are common. */
  hash({ state, depth, settled }: Position): number {
    let low = (settled * 2 ** 30) | 0;
    let high = depth;
    for (let index = 0; index < state.length; index++) {
      low = Math.imul(low ^ state[index], 0x0100_0193) ^ (low >>> 15);
      high = Math.imul(high ^ state[index], 0x5bd1_e995) ^ (high >>> 13);
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }
}
