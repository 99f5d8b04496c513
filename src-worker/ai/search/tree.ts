import type { Move } from '#worker/protocol/search.ts';

export const ROOT = 0;

const BYTES_A_NODE =
  4 * Int32Array.BYTES_PER_ELEMENT + Uint16Array.BYTES_PER_ELEMENT + Float64Array.BYTES_PER_ELEMENT;

/**
 * An MCTS tree as parallel arrays, with each node's children side by side. Nodes hold moves, not positions,
 * and untouched pages cost no memory.
 */
export class Tree {
  readonly move: Int32Array;
  readonly visits: Int32Array;
  /** The sum of seat 0's scores over the visits. */
  readonly total: Float64Array;
  /** How often the move could have been chosen. It is kept only for imagined worlds, which differ in their moves. */
  readonly offers: Int32Array;
  /** Meaningless while there is no child. */
  readonly firstChild: Int32Array;
  readonly childCount: Uint16Array;
  readonly #capacity: number;
  #size = 0;

  constructor(bytes: number) {
    this.#capacity = Math.floor(bytes / BYTES_A_NODE);
    this.move = new Int32Array(this.#capacity);
    this.visits = new Int32Array(this.#capacity);
    this.total = new Float64Array(this.#capacity);
    this.offers = new Int32Array(this.#capacity);
    this.firstChild = new Int32Array(this.#capacity);
    this.childCount = new Uint16Array(this.#capacity);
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

  /** Gives a childless node a child for each of the first `count` moves. */
  expand(parent: number, moves: Int32Array, count: number): void {
    this.firstChild[parent] = this.#size;
    this.childCount[parent] = count;
    for (let index = 0; index < count; index++) this.#create(moves[index]);
  }

  /** Where `move` stands among the children of `parent`. Adding it may move them all, and needs room for that. */
  rankOf(parent: number, move: Move): number {
    const first = this.firstChild[parent];
    const count = this.childCount[parent];
    for (let rank = 0; rank < count; rank++) if (this.move[first + rank] === move) return rank;
    if (first + count !== this.#size) this.#moveChildrenToEnd(parent);
    this.offers[this.#create(move)] = 0;
    return this.childCount[parent]++;
  }

  #moveChildrenToEnd(parent: number): void {
    const first = this.firstChild[parent];
    const count = this.childCount[parent];
    for (let child = first, copy = this.#size; child < first + count; child++, copy++) {
      this.move[copy] = this.move[child];
      this.visits[copy] = this.visits[child];
      this.total[copy] = this.total[child];
      this.offers[copy] = this.offers[child];
      this.firstChild[copy] = this.firstChild[child];
      this.childCount[copy] = this.childCount[child];
    }
    this.firstChild[parent] = this.#size;
    this.#size += count;
  }

  #create(move: Move): number {
    const node = this.#size++;
    this.move[node] = move;
    this.visits[node] = 0;
    this.total[node] = 0;
    this.childCount[node] = 0;
    return node;
  }
}
