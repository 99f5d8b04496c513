import type { Move } from './problem.ts';

export const ROOT = 0;
/** The root is nobody's child, so its index can mean "no node". */
export const NO_NODE = 0;

const BYTES_A_NODE = 5 * Int32Array.BYTES_PER_ELEMENT + Float64Array.BYTES_PER_ELEMENT;

/** An MCTS tree as parallel arrays. Nodes hold moves, not positions, and untouched pages cost no memory. */
export class Tree {
  readonly move: Int32Array;
  readonly visits: Int32Array;
  /** The sum of seat 0's scores over the visits. */
  readonly total: Float64Array;
  /** How often the move could have been chosen. With secrets, not every world offers every move. */
  readonly offers: Int32Array;
  readonly firstChild: Int32Array;
  readonly nextSibling: Int32Array;
  readonly #capacity: number;
  #size = 0;

  constructor(bytes: number) {
    this.#capacity = Math.floor(bytes / BYTES_A_NODE);
    this.move = new Int32Array(this.#capacity);
    this.visits = new Int32Array(this.#capacity);
    this.total = new Float64Array(this.#capacity);
    this.offers = new Int32Array(this.#capacity);
    this.firstChild = new Int32Array(this.#capacity);
    this.nextSibling = new Int32Array(this.#capacity);
  }

  get bytesInUse(): number {
    return this.#size * BYTES_A_NODE;
  }

  reset(): void {
    this.#size = 0;
    this.#create(0);
  }

  hasRoomFor(nodes: number): boolean {
    return this.#size + nodes <= this.#capacity;
  }

  /** Adds a child of `parent` after `elder`, which is its last child or NO_NODE. */
  addChild(parent: number, elder: number, move: Move): number {
    const child = this.#create(move);
    if (elder === NO_NODE) this.firstChild[parent] = child;
    else this.nextSibling[elder] = child;
    return child;
  }

  /** The child of `parent` for `move`, added if it is new. */
  childFor(parent: number, move: Move): number {
    let elder = NO_NODE;
    for (let child = this.firstChild[parent]; child !== NO_NODE; child = this.nextSibling[child]) {
      if (this.move[child] === move) return child;
      elder = child;
    }
    return this.addChild(parent, elder, move);
  }

  #create(move: Move): number {
    const node = this.#size++;
    this.move[node] = move;
    this.visits[node] = 0;
    this.total[node] = 0;
    this.offers[node] = 0;
    this.firstChild[node] = NO_NODE;
    this.nextSibling[node] = NO_NODE;
    return node;
  }
}
