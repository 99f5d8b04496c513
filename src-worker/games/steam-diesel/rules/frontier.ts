import type { Hex } from './hex.ts';

interface Entry {
  readonly hex: Hex;
  readonly cost: number;
}

/** A binary heap of hexes, cheapest first. */
export class Frontier {
  readonly #entries: Entry[] = [];

  push(hex: Hex, cost: number): void {
    const entries = this.#entries;
    let index = entries.length;
    for (; index > 0 && entries[(index - 1) >> 1].cost > cost; index = (index - 1) >> 1) {
      entries[index] = entries[(index - 1) >> 1];
    }
    entries[index] = { hex, cost };
  }

  pop(): Entry | undefined {
    const entries = this.#entries;
    const [cheapest] = entries;
    const last = entries.pop();
    if (!last || entries.length === 0) return last;
    let index = 0;
    for (let child = 1; child < entries.length; child = index * 2 + 1) {
      if (child + 1 < entries.length && entries[child + 1].cost < entries[child].cost) child++;
      if (entries[child].cost >= last.cost) break;
      entries[index] = entries[child];
      index = child;
    }
    entries[index] = last;
    return cheapest;
  }
}
