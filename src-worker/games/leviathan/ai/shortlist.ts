import type { Order } from '#worker/protocol/search.ts';
import { familyOf } from './orders.ts';

const MOST_OF_A_FAMILY = 3;

/** The best-scored orders offered, best first, with room for only a few of each family. */
export class Shortlist {
  readonly orders: Int32Array;
  count = 0;
  readonly #scores: Float64Array;

  constructor(capacity: number) {
    this.orders = new Int32Array(capacity);
    this.#scores = new Float64Array(capacity);
  }

  /** False if an order of that score is sure to be turned down. */
  wouldTake(score: number): boolean {
    return this.count < this.orders.length || score > this.#scores[this.count - 1];
  }

  offer(order: Order, score: number): void {
    if (!this.wouldTake(score)) return;
    const capacity = this.orders.length;
    for (let slot = 0; slot < this.count; slot++) if (this.orders[slot] === order) return;
    let slot = this.#lastOfFullFamily(order);
    if (slot < 0) slot = this.count < capacity ? this.count++ : capacity - 1;
    else if (score <= this.#scores[slot]) return;

    for (; slot > 0 && this.#scores[slot - 1] < score; slot--) {
      this.orders[slot] = this.orders[slot - 1];
      this.#scores[slot] = this.#scores[slot - 1];
    }
    this.orders[slot] = order;
    this.#scores[slot] = score;
  }

  #lastOfFullFamily(order: Order): number {
    for (let slot = 0, members = 0; slot < this.count; slot++) {
      if (familyOf(this.orders[slot]) === familyOf(order) && ++members === MOST_OF_A_FAMILY) return slot;
    }
    return -1;
  }
}
