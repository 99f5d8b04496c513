import { RULE_TABLES } from '../ruleset.ts';

/** A cell of a secret grid, counted along the rows from A1. */
export type Cell = number;

export const COLUMNS = 15;
export const ROWS = 10;
export const CELL_COUNT = COLUMNS * ROWS;
export const NO_CELL: Cell = -1;
export const ALL_CELLS: readonly Cell[] = Array.from({ length: CELL_COUNT }, (_, cell) => cell);

export const COLUMN_LETTERS = 'ABCDEFGHIJKLMNO';

export const columnOf = (cell: Cell): number => cell % COLUMNS;
export const rowOf = (cell: Cell): number => Math.floor(cell / COLUMNS);

/** NO_CELL if it is off the grid. */
export function cellAt(column: number, row: number): Cell {
  return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS ? row * COLUMNS + column : NO_CELL;
}

export function cellName(cell: Cell, letters = COLUMN_LETTERS): string {
  return `${letters[columnOf(cell)]}${rowOf(cell) + 1}`;
}

/** NO_CELL unless `word` names a cell, in either letter case. */
export function parseCell(word: string, letters = COLUMN_LETTERS): Cell {
  const parts = /^(.)(\d{1,2})$/.exec(word.toUpperCase());
  return parts ? cellAt(letters.indexOf(parts[1]), Number(parts[2]) - 1) : NO_CELL;
}

function cellsNear(centre: Cell, isNear: (across: number, down: number) => boolean): Cell[] {
  return ALL_CELLS.filter((cell) =>
    isNear(Math.abs(columnOf(cell) - columnOf(centre)), Math.abs(rowOf(cell) - rowOf(centre))),
  );
}

/** What a rocket strikes, by its reach and then its centre. The edge cuts it off (K10). */
export const CROSSES: readonly (readonly (readonly Cell[])[])[] = Array.from(
  { length: RULE_TABLES[0]['rocket.reach'].max + 1 },
  (_, reach) =>
    ALL_CELLS.map((centre) =>
      cellsNear(centre, (across, down) => across * down === 0 && across + down <= reach),
    ),
);

/** The cells that touch each cell, corners included (K2). */
export const SURROUNDINGS: readonly (readonly Cell[])[] = ALL_CELLS.map((centre) =>
  cellsNear(centre, (across, down) => Math.max(across, down) === 1),
);
