/** A cell's index in reading order. */
export type Cell = number;

export const NO_CELL: Cell = -1;

/** Up, right, down, left: the order in which L16 tries them. */
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
export const DIRECTIONS = STEPS.length;

const FIRST_LETTER = 'a'.charCodeAt(0);
/** The longest range that a ruleset may give, a silo's apart. */
export const LONGEST_REACH = 4;

/** The geometry of a map of one size. */
export class Grid {
  readonly side: number;
  readonly cells: readonly Cell[];
  readonly centre: Cell;
  /** The Leviathan's road, from `a1` to the centre (L12). */
  readonly spiral: readonly Cell[];
  /** Each cell's index in `spiral`. */
  readonly placeInSpiral: readonly number[];
  /** Each cell's neighbours on the map, in the order of the directions. */
  readonly neighbours: readonly (readonly Cell[])[];
  /** By range and then by cell: the other cells within that range, the nearest first and then in reading order. */
  readonly surroundings: readonly (readonly (readonly Cell[])[])[];
  readonly #columns: Uint8Array;
  readonly #rows: Uint8Array;

  constructor(side: number) {
    this.side = side;
    this.cells = Array.from({ length: side * side }, (_, cell) => cell);
    this.centre = (side * side - 1) / 2;
    this.#columns = Uint8Array.from(this.cells, (cell) => cell % side);
    this.#rows = Uint8Array.from(this.cells, (cell) => Math.floor(cell / side));
    this.spiral = this.#traceSpiral();
    this.placeInSpiral = this.cells.map((cell) => this.spiral.indexOf(cell));
    this.neighbours = this.cells.map((cell) =>
      STEPS.map((_, direction) => this.#step(cell, direction)).filter((next) => next !== NO_CELL),
    );
    const near = this.cells.map((cell) =>
      this.cells
        .filter((other) => other !== cell && this.distance(cell, other) <= LONGEST_REACH)
        .sort((one, other) => this.distance(cell, one) - this.distance(cell, other)),
    );
    this.surroundings = Array.from({ length: LONGEST_REACH + 1 }, (_, range) =>
      near.map((others, cell) => others.filter((other) => this.distance(cell, other) <= range)),
    );
  }

  column(cell: Cell): number {
    return this.#columns[cell];
  }

  row(cell: Cell): number {
    return this.#rows[cell];
  }

  /** NO_CELL off the map. */
  at(column: number, row: number): Cell {
    const inside = column >= 0 && column < this.side && row >= 0 && row < this.side;
    return inside ? row * this.side + column : NO_CELL;
  }

  /** L2: no diagonals. */
  distance(from: Cell, to: Cell): number {
    return Math.abs(this.column(from) - this.column(to)) + Math.abs(this.row(from) - this.row(to));
  }

  /** The direction from a cell to its neighbour. */
  direction(from: Cell, to: Cell): number {
    if (this.row(from) === this.row(to)) return to > from ? 1 : 3;
    return to > from ? 2 : 0;
  }

  name(cell: Cell): string {
    return `${String.fromCharCode(FIRST_LETTER + this.column(cell))}${this.row(cell) + 1}`;
  }

  /** Null unless `word` looks like a cell's name, and NO_CELL if that cell is off the map. */
  named(word: string | undefined): Cell | null {
    if (word === undefined || !/^[a-z]\d{1,2}$/.test(word)) return null;
    return this.at(word.charCodeAt(0) - FIRST_LETTER, Number(word.slice(1)) - 1);
  }

  #step(cell: Cell, direction: number): Cell {
    const [across, down] = STEPS[direction];
    return this.at(this.column(cell) + across, this.row(cell) + down);
  }

  #traceSpiral(): Cell[] {
    const visited = new Set<Cell>([0]);
    let cell = 0;
    let direction = 1;
    while (cell !== this.centre) {
      const next = this.#step(cell, direction);
      if (next === NO_CELL || visited.has(next)) direction = (direction + 1) % DIRECTIONS;
      else visited.add((cell = next));
    }
    return [...visited];
  }
}

const grids: Grid[] = [];

export function gridOf({ side }: { readonly side: number }): Grid {
  return (grids[side] ??= new Grid(side));
}
