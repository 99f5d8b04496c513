/** Seeds are unsigned 32-bit integers. */
export const MAX_SEED = 0xffff_ffff;

const GOLDEN_RATIO = 0x9e37_79b9 | 0;

function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0_aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a_2d97);
  return bits ^ (bits >>> 15);
}

/** An unrelated seed for each index. Saved games draw their dice through it, so it must never change. */
export function deriveSeed(seed: number, index: number): number {
  return scramble(scramble(seed + GOLDEN_RATIO) ^ Math.imul(index + 1, GOLDEN_RATIO)) >>> 0;
}

/** SplitMix32: small enough to inline into playouts. */
export class Random {
  readonly #state = new Int32Array(1);

  constructor(seed: number) {
    this.restart(seed);
  }

  /** Begins the series of `seed` again. */
  restart(seed: number): void {
    this.#state[0] = scramble(seed);
  }

  /** In [0, 1). */
  fraction(): number {
    return (this.#bits() >>> 0) / 2 ** 32;
  }

  /** An integer in [0, limit). */
  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  seed(): number {
    return this.#bits() >>> 0;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** In place. */
  shuffle<List extends { length: number; [index: number]: unknown }>(items: List): List {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = items[last];
      items[last] = items[other];
      items[other] = held;
    }
    return items;
  }

  #bits(): number {
    const next = (this.#state[0] + GOLDEN_RATIO) | 0;
    this.#state[0] = next;
    return scramble(next);
  }
}
