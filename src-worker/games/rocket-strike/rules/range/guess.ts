import type { Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { CELL_COUNT, type Cell } from './grid.ts';
import { isKnownEmpty } from './knowledge.ts';
import {
  LARGEST_SIZE,
  PLACEMENTS_COVERING,
  PLACEMENTS_OF_SIZE,
  SIZE_SLOTS,
  type Placement,
} from './layout.ts';
import { addMark, isOccupied, OCCUPIED, type Range } from './range.ts';

/** A prime larger than any list of placements, so that stepping by it visits each once, far from the last. */
const STRIDE = 7919;

/** Makes up a layout for a grid of which only some cells are known. It allocates nothing as it works. */
export class LayoutGuesser {
  readonly #covered = new Uint8Array(CELL_COUNT);
  readonly #unplaced = new Uint8Array(SIZE_SLOTS);

  /** Adds objects, `counts[size]` of each size, that cover every occupied cell and no cell known to be empty. */
  complete(range: Range, owner: Seat, counts: ArrayLike<number>, random: Random): void {
    this.#covered.fill(0);
    this.#unplaced.set(counts);
    if (!this.#placeRest(range, owner, 0, random)) throw new Error('No layout fits the grid.');
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (this.#covered[cell]) addMark(range, owner, cell, OCCUPIED);
    }
  }

  /** Backtracks: first over the ways to cover each known cell from `from` on, then over the objects left. */
  #placeRest(range: Range, owner: Seat, from: Cell, random: Random): boolean {
    let cell = from;
    while (cell < CELL_COUNT && (this.#covered[cell] || !isOccupied(range, owner, cell))) cell++;
    let size = LARGEST_SIZE;
    while (size > 0 && this.#unplaced[size] === 0) size--;
    if (size === 0) return cell === CELL_COUNT;

    const choices = cell < CELL_COUNT ? PLACEMENTS_COVERING[cell] : PLACEMENTS_OF_SIZE[size];
    const first = random.below(choices.length);
    for (let step = 0; step < choices.length; step++) {
      const placement = choices[(first + step * STRIDE) % choices.length];
      if (!this.#fits(range, owner, placement)) continue;
      this.#cover(placement, 1);
      if (this.#placeRest(range, owner, cell, random)) return true;
      this.#cover(placement, -1);
    }
    return false;
  }

  #fits(range: Range, owner: Seat, { size, cells, margin }: Placement): boolean {
    if (this.#unplaced[size] === 0) return false;
    for (const cell of cells) if (this.#covered[cell] || isKnownEmpty(range, owner, cell)) return false;
    for (const cell of margin) if (this.#covered[cell] || isOccupied(range, owner, cell)) return false;
    return true;
  }

  #cover({ size, cells }: Placement, change: 1 | -1): void {
    this.#unplaced[size] -= change;
    for (const cell of cells) this.#covered[cell] += change;
  }
}
