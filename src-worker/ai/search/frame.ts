import { CHANCE, type Seat } from '#worker/core/game.ts';
import type { Move } from '#worker/protocol/search.ts';

/**
 * One level of alpha-beta's stack: a position whose moves are being tried in turn.
 * Seat 0 maximises, seat 1 minimises, and chance averages, with Ballard's Star1 cut-offs.
 */
export class Frame<Position> {
  readonly position: Position;
  readonly moves: Int32Array;
  count = 0;
  /** The index of the move being tried. */
  next = 0;
  /** Moves left to search below this position. */
  depth = 0;
  alpha = 0;
  beta = 1;
  bestMove: Move = 0;
  key = 0;
  /** The search's count of cut-short lines on entry, to tell whether any lay below. */
  horizonsBefore = 0;
  #actor: Seat = 0;
  /** The best value so far or, for chance, the sum of the values. */
  #gathered = 0;

  constructor(position: Position, maxMoves: number) {
    this.position = position;
    this.moves = new Int32Array(maxMoves);
  }

  open(actor: Seat, count: number): void {
    this.#actor = actor;
    this.count = count;
    this.next = 0;
    this.bestMove = this.moves[0];
    this.#gathered = actor === CHANCE ? 0 : actor === 0 ? -Infinity : Infinity;
  }

  /** Moves `move` to the front, keeping the others' order. */
  tryFirst(move: Move): void {
    const index = this.moves.indexOf(move);
    if (index <= 0 || index >= this.count) return;
    this.moves.copyWithin(1, 0, index);
    this.moves[0] = move;
    this.bestMove = move;
  }

  /** The next child matters only if its value is above this. */
  get childAlpha(): number {
    if (this.#actor === 0) return Math.max(this.alpha, this.#gathered);
    if (this.#actor !== CHANCE) return this.alpha;
    return Math.max(0, this.count * this.alpha - this.#gathered - (this.count - this.next - 1));
  }

  /** The next child matters only if its value is below this. */
  get childBeta(): number {
    if (this.#actor === 0) return this.beta;
    if (this.#actor !== CHANCE) return Math.min(this.beta, this.#gathered);
    return Math.min(1, this.count * this.beta - this.#gathered);
  }

  /** Takes the value of the move being tried. */
  accept(value: number): void {
    if (this.#actor === CHANCE) this.#gathered += value;
    else if (this.#actor === 0 ? value > this.#gathered : value < this.#gathered) {
      this.#gathered = value;
      this.bestMove = this.moves[this.next];
    }
    this.next++;
  }

  get isSettled(): boolean {
    return this.next === this.count || this.#lowest >= this.beta || this.#highest <= this.alpha;
  }

  /** Once settled: exact if strictly inside the window, else a bound. */
  get value(): number {
    if (this.#actor !== CHANCE) return this.#gathered;
    return this.#lowest >= this.beta ? this.#lowest : this.#highest;
  }

  get #lowest(): number {
    if (this.#actor === CHANCE) return this.#gathered / this.count;
    return this.#actor === 0 ? this.#gathered : -Infinity;
  }

  get #highest(): number {
    if (this.#actor === CHANCE) return (this.#gathered + this.count - this.next) / this.count;
    return this.#actor === 0 ? Infinity : this.#gathered;
  }
}
