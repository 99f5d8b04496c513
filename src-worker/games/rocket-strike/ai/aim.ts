import type { Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Weapon } from '../rules/range/events.ts';
import { CELL_COUNT, type Cell } from '../rules/range/grid.ts';
import { isKnown } from '../rules/range/knowledge.ts';
import { randomLayout, type Layout } from '../rules/range/layout.ts';
import {
  BLUE,
  createRange,
  enemyOf,
  hideObject,
  isStruck,
  pointsOf,
  RED,
  requestCell,
  requestCount,
  type Range,
} from '../rules/range/range.ts';
import { cellsStruckBy, fireAtGrid } from '../rules/range/shots.ts';
import type { Rules } from '../rules/ruleset.ts';
import { PlacementCounter } from './counting.ts';

/** A cell this likely is better shelled than asked about. */
const WORTH_A_SHELL = 0.3;
/** What is left of a cell's worth as a target while the radar is already looking at it. */
const UNDER_RADAR = 0.5;
const LAYOUTS_TRIED = 16;
/** Scores closer than this are equal, whatever rounding did to them. */
const TIE = 1e-9;

const counter = new PlacementCounter();

/** Draws evenly among the best, so that no layout can count on the order of the shots. */
function bestCell(score: (cell: Cell) => number, random: Random): Cell {
  let best = 0;
  let highest = -Infinity;
  let ties = 0;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const value = score(cell);
    if (value > highest + TIE) {
      highest = value;
      ties = 0;
    }
    if (value >= highest - TIE && random.below(++ties) === 0) best = cell;
  }
  return best;
}

/** The cell where the weapon can expect the most new hits. */
export function aim(range: Range, side: Seat, weapon: Weapon, random: Random): Cell {
  const owner = enemyOf(side);
  const chances = counter.count(range, owner);
  for (let request = 0; request < requestCount(range, side); request++) {
    const cell = requestCell(range, side, request);
    if (chances[cell] < WORTH_A_SHELL) chances[cell] *= UNDER_RADAR;
  }
  return bestCell((centre) => {
    let hits = 0;
    for (const cell of cellsStruckBy(range.rules, weapon, centre))
      if (!isStruck(range, owner, cell)) hits += chances[cell];
    return hits;
  }, random);
}

/** The radar takes over the hunting: it gets the likeliest cell that is too unlikely to shell. */
export function cellToAsk(range: Range, side: Seat, random: Random): Cell {
  const owner = enemyOf(side);
  const chances = counter.count(range, owner);
  for (let request = 0; request < requestCount(range, side); request++) {
    // A second request next to the first would mostly tell the same thing.
    for (const cell of cellsStruckBy(range.rules, 'rocket', requestCell(range, side, request)))
      chances[cell] = 0;
  }
  return bestCell((cell) => {
    if (isKnown(range, owner, cell)) return -1;
    return chances[cell] < WORTH_A_SHELL ? chances[cell] : TIE + (1 - chances[cell]) / CELL_COUNT;
  }, random);
}

/** How many shells `aim` needs to hit every cell of the layout. */
export function shellsToClear(rules: Rules, layout: Layout, random: Random): number {
  const range = createRange(rules);
  for (const placement of layout) hideObject(range, BLUE, placement);
  let shells = 0;
  for (; pointsOf(range, RED) < rules.objectCells * rules.hitPoints; shells++) {
    fireAtGrid(range, RED, 'shell', aim(range, RED, 'shell', random));
  }
  return shells;
}

/**
 * Of a few random layouts, the one whose objects lie where a hunter looks last. Small objects count for more,
 * as the hunt ends with them. Trying more layouts would make the choice predictable.
 */
export function elusiveLayout(rules: Rules, random: Random): Layout {
  const chances = counter.count(createRange(rules), BLUE);
  const exposureOf = (layout: Layout): number =>
    layout.reduce((sum, { cells, size }) => sum + Math.max(...cells.map((cell) => chances[cell])) / size, 0);
  const layouts = Array.from({ length: LAYOUTS_TRIED }, () => randomLayout(rules, random));
  return layouts.reduce((best, layout) => (exposureOf(layout) < exposureOf(best) ? layout : best));
}
