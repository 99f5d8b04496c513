import { COLUMNS, columnOf, rowOf, ROWS, type Cell } from '../rules/range/grid.ts';
import { PLACEMENTS, PLACEMENTS_OF_SIZE, type Placement } from '../rules/range/layout.ts';

/** A way in which a side may tend to hide its objects. */
export interface Habit {
  /** How common it is taken to be, before any shot. */
  readonly share: number;
  /** By placement: the chance that an object of its size is put there. */
  readonly weights: Float64Array;
}

/** A habit is no law: a placement that goes against it keeps this much of its weight. */
const EXCEPTION = 0.08;

/** How many cells lie between it and the nearest edge. */
export const depthOf = (cell: Cell): number =>
  Math.min(columnOf(cell), COLUMNS - 1 - columnOf(cell), rowOf(cell), ROWS - 1 - rowOf(cell));

export const liesOnRim = ({ cells }: Placement): boolean => cells.every((cell) => depthOf(cell) === 0);

function habitOf(share: number, liking: (placement: Placement) => number): Habit {
  const totals = PLACEMENTS_OF_SIZE.map((all) => all.reduce((sum, placement) => sum + liking(placement), 0));
  return { share, weights: Float64Array.from(PLACEMENTS, (one) => liking(one) / totals[one.size]) };
}

/**
 * Few placements reach an edge, so plain chance leaves the rim emptier than the middle. Each end that meets an edge
 * makes up for those that would have stuck out, and then every cell is about as likely to be occupied as any other.
 */
function evenly({ cells, size, vertical }: Placement): number {
  const [start, length] = vertical ? [rowOf(cells[0]), ROWS] : [columnOf(cells[0]), COLUMNS];
  return start === 0 || start + size === length ? 1 + (size - 1) / 2 : 1;
}

const keeping = (share: number, isUsual: (placement: Placement) => boolean): Habit =>
  habitOf(share, (placement) => evenly(placement) * (isUsual(placement) ? 1 : EXCEPTION));

const within = (share: number, isInside: (cell: Cell) => boolean): Habit =>
  keeping(share, ({ cells }) => cells.every(isInside));

/** The computer's own. */
export const EVEN = habitOf(0.5, evenly);

/** Those that the aim reckons with. */
export const HABITS: readonly Habit[] = [
  EVEN,
  keeping(0.08, liesOnRim),
  within(0.06, (cell) => depthOf(cell) === 1),
  within(0.12, (cell) => depthOf(cell) > 1),
  within(0.03, (cell) => columnOf(cell) < COLUMNS / 2),
  within(0.03, (cell) => columnOf(cell) > COLUMNS / 2 - 1),
  within(0.03, (cell) => rowOf(cell) < ROWS / 2),
  within(0.03, (cell) => rowOf(cell) >= ROWS / 2),
  keeping(0.04, ({ vertical }) => vertical),
  keeping(0.04, ({ vertical }) => !vertical),
];
