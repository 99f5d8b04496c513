import type { Move } from '#worker/protocol/search.ts';

export const NO_SLOT = -1;

const SLOTS = 1 << 16;

/** What alpha-beta has proved about positions, by their hash. A newer entry replaces an older one. */
export class Transpositions {
  static readonly BYTES = SLOTS * (3 * 8 + 2 * 4 + 1);

  /** The true value lies between `lower` and `upper`. */
  readonly lower = new Float64Array(SLOTS);
  readonly upper = new Float64Array(SLOTS);
  readonly depth = new Uint8Array(SLOTS);
  readonly move = new Int32Array(SLOTS);
  readonly #key = new Float64Array(SLOTS);
  readonly #era = new Int32Array(SLOTS);
  #currentEra = 1;

  /** Takes no time: entries of earlier eras are ignored rather than wiped. */
  clear(): void {
    this.#currentEra++;
  }

  find(key: number): number {
    const slot = key & (SLOTS - 1);
    return this.#key[slot] === key && this.#era[slot] === this.#currentEra ? slot : NO_SLOT;
  }

  store(key: number, depth: number, lower: number, upper: number, move: Move): void {
    const slot = key & (SLOTS - 1);
    this.#key[slot] = key;
    this.#era[slot] = this.#currentEra;
    this.depth[slot] = depth;
    this.lower[slot] = lower;
    this.upper[slot] = upper;
    this.move[slot] = move;
  }
}
