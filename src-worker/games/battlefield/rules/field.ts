import type { Seat } from '#worker/core/game.ts';

/** Row × 10 + column, so that a cell's number is its name (B1). */
export type Cell = number;

export const ROWS = 7;
export const COLUMNS = 10;
export const CELL_COUNT = ROWS * COLUMNS;
const CAMP_ROW = 3;

export const SIDE_A: Seat = 0;
export const SIDE_B: Seat = 1;
export const SIDES: readonly Seat[] = [SIDE_A, SIDE_B];
export const CELLS: readonly Cell[] = Array.from({ length: CELL_COUNT }, (_, cell) => cell);

export function enemyOf(side: Seat): Seat {
  return side ^ 1;
}

export function cellAt(row: number, column: number): Cell {
  return row * COLUMNS + column;
}

export function rowOf(cell: Cell): number {
  return (cell / COLUMNS) | 0;
}

export function columnOf(cell: Cell): number {
  return cell % COLUMNS;
}

export function cellName(cell: Cell): string {
  return `${rowOf(cell)}${columnOf(cell)}`;
}

/** Columns between `cell` and the side's own back column. */
export function depthOf(side: Seat, cell: Cell): number {
  return side === SIDE_A ? columnOf(cell) : COLUMNS - 1 - columnOf(cell);
}

/** B2 */
export function isInZone(side: Seat, cell: Cell, zoneColumns: number): boolean {
  return depthOf(side, cell) < zoneColumns;
}

/** B3 */
export function campOf(side: Seat): Cell {
  return cellAt(CAMP_ROW, side === SIDE_A ? 0 : COLUMNS - 1);
}

/** What a step back adds to a cell's number (B12). */
export function backwardOf(side: Seat): number {
  return side === SIDE_A ? -1 : 1;
}

const DISTANCES = Uint8Array.from({ length: CELL_COUNT * CELL_COUNT }, (_, pair) => {
  const from = Math.floor(pair / CELL_COUNT);
  const to = pair % CELL_COUNT;
  return Math.abs(rowOf(from) - rowOf(to)) + Math.abs(columnOf(from) - columnOf(to));
});

/** Rows plus columns apart. */
export function distance(from: Cell, to: Cell): number {
  return DISTANCES[from * CELL_COUNT + to];
}

export const NEIGHBOURS: readonly (readonly Cell[])[] = CELLS.map((cell) =>
  CELLS.filter((other) => distance(cell, other) === 1),
);

/** By a zone's columns, from none to half of the field, and then by side. */
export const ZONES: readonly (readonly (readonly Cell[])[])[] = Array.from(
  { length: COLUMNS / 2 + 1 },
  (_, columns) => SIDES.map((side) => CELLS.filter((cell) => isInZone(side, cell, columns))),
);

/** By side. */
export const BACK_COLUMNS = ZONES[1];

/** The outer edge of each of `ZONES`. */
export const AMBUSH_ENTRIES: typeof ZONES = ZONES.map((zones) =>
  zones.map((zone, side) =>
    zone.filter((cell) => depthOf(side, cell) === 0 || rowOf(cell) === 0 || rowOf(cell) === ROWS - 1),
  ),
);
