import type { Seat } from '#worker/core/game.ts';

/** Fewer scores than this may all have missed a rare disaster. */
const LEAST_SAMPLES = 24;
const STANDARD_ERRORS = 3;

/** The scores that each of the root's moves has drawn, to tell when more of them could not matter. */
export class EarlyStop {
  /** True once no move can be more than the tolerance better than the one tried most. */
  isDecided = false;
  readonly #seat: Seat;
  readonly #tolerance: number;
  readonly #counts: Int32Array;
  readonly #sums: Float64Array;
  readonly #squares: Float64Array;
  #leader = 0;

  constructor(moves: number, seat: Seat, tolerance: number) {
    this.#seat = seat;
    this.#tolerance = tolerance;
    this.#counts = new Int32Array(moves);
    this.#sums = new Float64Array(moves);
    this.#squares = new Float64Array(moves);
  }

  /** `rank` is the move's place in the list, and `score` is seat 0's. */
  record(rank: number, score: number): void {
    const gain = this.#seat === 0 ? score : 1 - score;
    this.#sums[rank] += gain;
    this.#squares[rank] += gain * gain;
    if (++this.#counts[rank] > this.#counts[this.#leader]) this.#leader = rank;
    this.isDecided = this.#counts[this.#leader] >= LEAST_SAMPLES && !this.#hasRival();
  }

  #hasRival(): boolean {
    const leader = this.#leader;
    for (let rank = 0; rank < this.#counts.length; rank++) {
      if (rank === leader) continue;
      const doubt = STANDARD_ERRORS * Math.sqrt(this.#squaredError(rank) + this.#squaredError(leader));
      if (this.#mean(rank) + doubt > this.#mean(leader) + this.#tolerance) return true;
    }
    return false;
  }

  #mean(rank: number): number {
    return this.#sums[rank] / this.#counts[rank];
  }

  /** Of the mean. The few scores of a move that was soon given up are taken to vary as the leader's do. */
  #squaredError(rank: number): number {
    return Math.max(this.#variance(rank), this.#variance(this.#leader)) / this.#counts[rank];
  }

  #variance(rank: number): number {
    return Math.max(0, this.#squares[rank] / this.#counts[rank] - this.#mean(rank) ** 2);
  }
}
