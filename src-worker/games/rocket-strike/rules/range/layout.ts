import type { Random } from '#worker/core/random.ts';
import type { Rules } from '../ruleset.ts';
import {
  ALL_CELLS,
  cellAt,
  cellName,
  columnOf,
  NO_CELL,
  parseCell,
  rowOf,
  SURROUNDINGS,
  type Cell,
} from './grid.ts';

/** One way for one object to lie on the grid. */
export interface Placement {
  /** Its place in PLACEMENTS. */
  readonly index: number;
  readonly size: number;
  readonly vertical: boolean;
  /** From the top or left end. */
  readonly cells: readonly Cell[];
  /** The cells around it, which must stay empty (K2). */
  readonly margin: readonly Cell[];
}

export type Layout = readonly Placement[];

export const DISTINCT_SIZES: readonly number[] = [4, 3, 2];
export const LARGEST_SIZE = DISTINCT_SIZES[0];
/** The length of a list that is indexed by size. */
export const SIZE_SLOTS = LARGEST_SIZE + 1;

/** K1: how many objects of one of those sizes a side hides. */
export function objectsOfSize(rules: Rules, size: number): number {
  if (size === LARGEST_SIZE) return rules.longObjects;
  return size === DISTINCT_SIZES[1] ? rules.mediumObjects : rules.shortObjects;
}

/** The size of each object that a side hides, largest first. */
export const objectSizes = (rules: Rules): number[] =>
  DISTINCT_SIZES.flatMap((size) => Array<number>(objectsOfSize(rules, size)).fill(size));

function listPlacements(): Placement[] {
  const placements: Placement[] = [];
  for (const size of DISTINCT_SIZES) {
    for (const start of ALL_CELLS) {
      for (const vertical of [false, true]) {
        const cells = Array.from({ length: size }, (_, step) =>
          cellAt(columnOf(start) + (vertical ? 0 : step), rowOf(start) + (vertical ? step : 0)),
        );
        if (cells.includes(NO_CELL)) continue;
        const around = new Set(cells.flatMap((cell) => SURROUNDINGS[cell]));
        const margin = [...around].filter((cell) => !cells.includes(cell));
        placements.push({ index: placements.length, size, vertical, cells, margin });
      }
    }
  }
  return placements;
}

export const PLACEMENTS: readonly Placement[] = listPlacements();

export const PLACEMENTS_OF_SIZE: readonly (readonly Placement[])[] = Array.from(
  { length: SIZE_SLOTS },
  (_, size) => PLACEMENTS.filter((placement) => placement.size === size),
);

function byCell(part: 'cells' | 'margin'): Placement[][] {
  const lists = ALL_CELLS.map((): Placement[] => []);
  for (const placement of PLACEMENTS) for (const cell of placement[part]) lists[cell].push(placement);
  return lists;
}

export const PLACEMENTS_COVERING: readonly (readonly Placement[])[] = byCell('cells');
export const PLACEMENTS_TOUCHING: readonly (readonly Placement[])[] = byCell('margin');

/** Null if it would stick out of the grid. */
export function placementAt(start: Cell, size: number, vertical: boolean): Placement | null {
  return (
    PLACEMENTS_COVERING[start].find(
      (placement) =>
        placement.cells[0] === start && placement.size === size && placement.vertical === vertical,
    ) ?? null
  );
}

/** True if the two overlap or touch (K2). */
function clash(one: Placement, other: Placement): boolean {
  return other.cells.some((cell) => one.cells.includes(cell) || one.margin.includes(cell));
}

/** The positions in `layout` of the objects that break K2. */
export function clashesIn(layout: Layout): number[] {
  return [...layout.keys()].filter((at) =>
    layout.some((other, otherAt) => otherAt !== at && clash(layout[at], other)),
  );
}

/** A clash throws the whole attempt away, so every legal layout is equally likely unless `place` favours some. */
export function randomLayout(
  rules: Rules,
  random: Random,
  place = (size: number): Placement => random.pick(PLACEMENTS_OF_SIZE[size]),
): Layout {
  const sizes = objectSizes(rules);
  for (;;) {
    const layout = sizes.map((size) => place(size));
    if (clashesIn(layout).length === 0) return layout;
  }
}

/** By its two ends, such as `A1-D1`. */
export function placementName({ cells, size }: Placement, letters?: string): string {
  return `${cellName(cells[0], letters)}-${cellName(cells[size - 1], letters)}`;
}

/** Takes the ends in either order. Null unless they bound a straight object of a size that K1 allows. */
export function parsePlacement(word: string, letters?: string): Placement | null {
  const ends = word.split('-').map((end) => parseCell(end, letters));
  if (ends.length !== 2 || ends.includes(NO_CELL)) return null;
  const [first, last] = ends.toSorted((one, other) => one - other);
  return PLACEMENTS_COVERING[first].find(({ cells }) => cells[0] === first && cells.at(-1) === last) ?? null;
}
