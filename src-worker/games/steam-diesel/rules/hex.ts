/** `row * columns + column`. Hexes are pointy-topped, with odd rows shifted right. */
export type Hex = number;
export const NO_HEX: Hex = -1;

/** Clockwise from east: 0 east, 1 south-east, 2 south-west, 3 west, 4 north-west, 5 north-east. */
export type Direction = number;
export const DIRECTIONS = 6;

/** The distance between the centres of two rows, in hex widths. */
export const ROW_HEIGHT = Math.sqrt(3) / 2;

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly size: number;
  /** Six for each hex, NO_HEX beyond the edge. */
  readonly neighbours: Int16Array;
}

const ROW_STEPS = [0, 1, 1, 0, -1, -1];
const COLUMN_STEPS_BY_ROW_PARITY = [
  [1, 0, -1, -1, -1, 0],
  [1, 1, 0, -1, 0, 1],
];

export function createGrid(columns: number, rows: number): Grid {
  const size = columns * rows;
  const grid = { columns, rows, size, neighbours: new Int16Array(size * DIRECTIONS) };
  for (let hex = 0; hex < size; hex++) {
    const row = rowOf(grid, hex);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const column = columnOf(grid, hex) + COLUMN_STEPS_BY_ROW_PARITY[row & 1][direction];
      grid.neighbours[hex * DIRECTIONS + direction] = hexAt(grid, column, row + ROW_STEPS[direction]);
    }
  }
  return grid;
}

/** NO_HEX off the map. */
export function hexAt(grid: Grid, column: number, row: number): Hex {
  const inside = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
  return inside ? row * grid.columns + column : NO_HEX;
}

export function columnOf(grid: Grid, hex: Hex): number {
  return hex % grid.columns;
}

export function rowOf(grid: Grid, hex: Hex): number {
  return (hex / grid.columns) | 0;
}

export function neighbour(grid: Grid, hex: Hex, direction: Direction): Hex {
  return grid.neighbours[hex * DIRECTIONS + direction];
}

export function neighboursOf(grid: Grid, hex: Hex): Hex[] {
  const around = grid.neighbours.subarray(hex * DIRECTIONS, (hex + 1) * DIRECTIONS);
  return [...around].filter((other) => other !== NO_HEX);
}

/** -1 unless the two are neighbours. */
export function directionTo(grid: Grid, from: Hex, to: Hex): Direction {
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (neighbour(grid, from, direction) === to) return direction;
  }
  return -1;
}

/** Steps between two hexes on open ground. */
export function distance(grid: Grid, from: Hex, to: Hex): number {
  const fromRow = rowOf(grid, from);
  const toRow = rowOf(grid, to);
  const down = toRow - fromRow;
  const along = to - from - down * grid.columns - (toRow >> 1) + (fromRow >> 1);
  return (Math.abs(along) + Math.abs(down) + Math.abs(along + down)) >> 1;
}

/** Includes `centre`. */
export function hexesWithin(grid: Grid, centre: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let down = -radius; down <= radius; down++) {
    for (let along = -radius; along <= radius; along++) {
      const hex = hexAt(grid, columnOf(grid, centre) + along, rowOf(grid, centre) + down);
      if (hex !== NO_HEX && distance(grid, centre, hex) <= radius) hexes.push(hex);
    }
  }
  return hexes;
}

/** Where `hex` lands when the map is turned by 180°. */
export function opposite(grid: Grid, hex: Hex): Hex {
  return grid.size - 1 - hex;
}

/** In hex widths from the centre of hex 0,0. */
export function centreOf(grid: Grid, hex: Hex): { x: number; y: number } {
  const row = rowOf(grid, hex);
  return { x: columnOf(grid, hex) + (row & 1) / 2, y: row * ROW_HEIGHT };
}

export function hexName(grid: Grid, hex: Hex): string {
  return `${columnOf(grid, hex)},${rowOf(grid, hex)}`;
}

/** NO_HEX unless `name` is a hex of the map. */
export function parseHex(grid: Grid, name: string | undefined): Hex {
  const parts = /^(\d{1,3}),(\d{1,3})$/.exec(name ?? '');
  return parts ? hexAt(grid, Number(parts[1]), Number(parts[2])) : NO_HEX;
}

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
