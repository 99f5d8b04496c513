import { columnOf, COLUMNS, rowOf, ROWS, type Cell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { placementAt, type Placement } from '#worker/games/rocket-strike/rules/range/layout.ts';

/** In the units of a grid's drawing, whose origin is the corner of A1. */
export const CELL_SIZE = 24;
export const GRID_WIDTH = COLUMNS * CELL_SIZE;
export const GRID_HEIGHT = ROWS * CELL_SIZE;

export const centreOf = (cell: Cell): string =>
  `translate(${(columnOf(cell) + 0.5) * CELL_SIZE} ${(rowOf(cell) + 0.5) * CELL_SIZE})`;

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

export const nearestCell = (column: number, row: number): Cell =>
  clamp(row, ROWS - 1) * COLUMNS + clamp(column, COLUMNS - 1);

/** The object with its first cell as near to the column and row as the grid's edges allow. */
function nearestPlacement(column: number, row: number, size: number, vertical: boolean): Placement {
  const start = nearestCell(
    Math.min(column, COLUMNS - (vertical ? 1 : size)),
    Math.min(row, ROWS - (vertical ? size : 1)),
  );
  const placement = placementAt(start, size, vertical);
  if (!placement) throw new Error(`No object has ${size} cells.`);
  return placement;
}

export function shifted({ cells, size, vertical }: Placement, across: number, down: number): Placement {
  return nearestPlacement(columnOf(cells[0]) + across, rowOf(cells[0]) + down, size, vertical);
}

export function turned({ cells, size, vertical }: Placement): Placement {
  return nearestPlacement(columnOf(cells[0]), rowOf(cells[0]), size, !vertical);
}
