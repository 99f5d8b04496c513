import type { Cell, Grid } from '#worker/games/leviathan/rules/grid.ts';
import { box } from '#renderer/play/drawing/paths.ts';
import type { Point } from '#renderer/play/drawing/points.ts';

/** A cell's side, in the map's own units. Pieces are drawn around the origin at this size. */
export const CELL = 100;

export function centreOf(grid: Grid, cell: Cell): Point {
  return { x: (grid.column(cell) + 0.5) * CELL, y: (grid.row(cell) + 0.5) * CELL };
}

/** A CSS transform, so that a change of cell can glide. */
export function shiftTo({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

export function pointsOf(grid: Grid, cells: readonly Cell[]): string {
  return cells
    .map((cell) => centreOf(grid, cell))
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

/** The border of a region, as a path. */
export function outlineOf(grid: Grid, cells: readonly Cell[]): string {
  const region = new Set(cells);
  return [...region]
    .map((cell) => {
      const [column, row] = [grid.column(cell), grid.row(cell)];
      const edge = (across: number, down: number, path: string): string =>
        region.has(grid.at(column + across, row + down))
          ? ''
          : `M${(column + Math.max(across, 0)) * CELL} ${(row + Math.max(down, 0)) * CELL}${path}${CELL}`;
      return edge(0, -1, 'h') + edge(0, 1, 'h') + edge(-1, 0, 'v') + edge(1, 0, 'v');
    })
    .join('');
}

/** A region's area, as a path. */
export function areaOf(grid: Grid, cells: readonly Cell[]): string {
  return [...new Set(cells)]
    .map((cell) => box(grid.column(cell) * CELL, grid.row(cell) * CELL, CELL, CELL))
    .join('');
}

/** How much to enlarge a sign that must keep its size on screen, whatever the map's side. */
export function zoomOf(side: number): number {
  return Math.max(1, side / 8);
}

/** The room around the map for its letters and numbers, which keep their size whatever the side. */
export function labelRoomOf(side: number): number {
  return side * 4.5;
}

/** The least room around the map for a mission's place. A large map can spare less, as its cells are small already. */
export function sceneryRoomOf(side: number): number {
  return Math.min(side * 10.5, 125);
}
