import type { Random } from '#worker/core/random.ts';
import { ALL_CELLS, COLUMNS, columnOf, rowOf, ROWS, type Cell } from '../rules/range/grid.ts';
import { PLACEMENTS_OF_SIZE, randomLayout, type Layout, type Placement } from '../rules/range/layout.ts';
import { BLUE, createRange, hideObject, isStruck, pointsOf, RED, type Range } from '../rules/range/range.ts';
import { fireAtGrid } from '../rules/range/shots.ts';
import { STANDARD_RULES } from '../rules/ruleset.ts';
import { aim } from './aim.ts';
import { PlacementCounter } from './counting.ts';
import { depthOf, liesOnRim } from './habits.ts';

// The simple ways of hiding and of hunting that the computer's own are measured against.

export type Hider = (random: Random) => Layout;
/** Red's next shell. */
export type Hunter = (range: Range, random: Random) => Cell;

/** A cell this likely lies by a hit. */
const FOLLOW_UP = 0.3;

const counter = new PlacementCounter();

const stepsBetween = (one: Cell, other: Cell): number =>
  Math.max(Math.abs(columnOf(one) - columnOf(other)), Math.abs(rowOf(one) - rowOf(other)));
const stepsToCorner = (cell: Cell): number =>
  Math.min(columnOf(cell), COLUMNS - 1 - columnOf(cell)) + Math.min(rowOf(cell), ROWS - 1 - rowOf(cell));

function only(isAllowed: (placement: Placement) => boolean): Hider {
  const allowed = PLACEMENTS_OF_SIZE.map((placements) => placements.filter(isAllowed));
  return (random) => randomLayout(STANDARD_RULES, random, (size) => random.pick(allowed[size]));
}

const inside = (isInside: (cell: Cell) => boolean): Hider => only(({ cells }) => cells.every(isInside));

export const anyLayout: Hider = (random) => randomLayout(STANDARD_RULES, random);

/** Of twenty layouts, the one whose objects lie farthest apart, or with a `sign` of -1 closest together. */
function spaced(sign: number): Hider {
  const spacingOf = (layout: Layout): number =>
    sign *
    layout
      .flatMap((one) => layout.map(({ cells }) => stepsBetween(one.cells[1], cells[1]) ** 0.5))
      .reduce((sum, steps) => sum + steps);
  return (random) =>
    Array.from({ length: 20 }, () => anyLayout(random)).reduce((best, layout) =>
      spacingOf(layout) > spacingOf(best) ? layout : best,
    );
}

export const HIDERS: Readonly<Record<string, Hider>> = {
  rim: only(liesOnRim),
  'touching the rim': only(({ cells }) => cells.some((cell) => depthOf(cell) === 0)),
  'one in from the rim': inside((cell) => depthOf(cell) === 1),
  corners: inside((cell) => stepsToCorner(cell) <= 3),
  centre: inside((cell) => depthOf(cell) >= 2),
  'left half': inside((cell) => columnOf(cell) < COLUMNS / 2),
  'lower half': inside((cell) => rowOf(cell) >= ROWS / 2),
  across: only(({ vertical }) => !vertical),
  down: only(({ vertical }) => vertical),
  clustered: spaced(-1),
  spread: spaced(1),
};

export const ownAim: Hunter = (range, random) => aim(range, RED, 'shell', random);

/** It follows up a hit as the computer does. Otherwise it fires on one colour of a chessboard, lowest `rank` first. */
function hunting(rank: (cell: Cell) => number): Hunter {
  const ranks = ALL_CELLS.map((cell) => rank(cell) + ALL_CELLS.length * ((columnOf(cell) + rowOf(cell)) % 2));
  return (range, random) => {
    const chances = counter.count(range, BLUE);
    const open = ALL_CELLS.filter((cell) => !isStruck(range, BLUE, cell) && chances[cell] > 0);
    const scores = open.map((cell) =>
      chances[cell] > FOLLOW_UP ? chances[cell] : -ranks[cell] - random.fraction(),
    );
    return open[scores.indexOf(Math.max(...scores))];
  };
}

export const HUNTERS: Readonly<Record<string, Hunter>> = {
  parity: hunting(() => 0),
  'rim first': hunting(depthOf),
  'centre first': hunting((cell) => ROWS - depthOf(cell)),
  'off the rim': hunting((cell) => Number(depthOf(cell) === 0)),
  'corners first': hunting(stepsToCorner),
  'by rows': hunting((cell) => cell),
  'by columns': hunting(columnOf),
  diagonals: hunting((cell) => (columnOf(cell) + rowOf(cell)) % 4),
};

/** The points after each shell, until every cell of the layout is hit or `shells` are spent. */
export function hunt(layout: Layout, hunter: Hunter, random: Random, shells = Infinity): number[] {
  const range = createRange(STANDARD_RULES);
  for (const placement of layout) hideObject(range, BLUE, placement);
  const points: number[] = [];
  while (
    points.length < shells &&
    pointsOf(range, RED) < STANDARD_RULES.objectCells * STANDARD_RULES.hitPoints
  ) {
    fireAtGrid(range, RED, 'shell', hunter(range, random));
    points.push(pointsOf(range, RED));
  }
  return points;
}

/** The mean points of `hunts` hunts, after each count of shells. */
export function meanPoints(
  hider: Hider,
  hunter: Hunter,
  counts: readonly number[],
  hunts: number,
  random: Random,
): number[] {
  const all = Array.from({ length: hunts }, () => hunt(hider(random), hunter, random, Math.max(...counts)));
  return counts.map(
    (count) => all.reduce((sum, points) => sum + points[Math.min(count, points.length) - 1], 0) / hunts,
  );
}
