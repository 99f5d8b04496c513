import type { Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Weapon } from '../rules/range/events.ts';
import { CELL_COUNT, CROSSES, type Cell } from '../rules/range/grid.ts';
import { isKnown, isKnownOccupied } from '../rules/range/knowledge.ts';
import {
  createRange,
  enemyOf,
  isStruck,
  RED,
  requestCell,
  requestCount,
  type Range,
} from '../rules/range/range.ts';
import { cellsStruckBy } from '../rules/range/shots.ts';
import type { Rules } from '../rules/ruleset.ts';
import { PlacementCounter } from './counting.ts';

/** A cell this likely is better shelled than asked about. */
const WORTH_A_SHELL = 0.3;
/** What is left of a cell's worth as a target while the radar is already looking at it. */
const UNDER_RADAR = 0.5;
/** Scores this near the best, as a part of it, may be drawn in its place, so that no layout can count on the order of the shots. */
const LOOSENESS = 0.1;
/** What a beginner takes a cell's chance to be. */
const HUNCH = { found: 1, besideFind: 0.4, elsewhere: 0.1 };

const counter = new PlacementCounter();

const levellings = new WeakMap<Rules, Float64Array>();

/** By cell: what brings its chance on an untouched grid to the mean. */
function levellingOf(rules: Rules): Float64Array {
  const levelling =
    levellings.get(rules) ??
    counter.count(createRange(rules), RED).map((chance) => rules.objectCells / CELL_COUNT / chance);
  levellings.set(rules, levelling);
  return levelling;
}

/**
 * The cells' chances, as the hunt takes them. A cell that began a little less likely than the rest would be left to
 * the last in every match, so the unlikely ones are judged by how their chances have changed.
 */
function levelledChances(range: Range, owner: Seat): Float64Array {
  const levelling = levellingOf(range.rules);
  const chances = counter.count(range, owner);
  for (let cell = 0; cell < CELL_COUNT; cell++)
    if (chances[cell] < WORTH_A_SHELL) chances[cell] *= levelling[cell];
  return chances;
}

function bestCell(score: (cell: Cell) => number, random: Random): Cell {
  let best = 0;
  let highest = -Infinity;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const value = score(cell) * (1 + LOOSENESS * random.fraction());
    if (value <= highest) continue;
    highest = value;
    best = cell;
  }
  return best;
}

function bestTarget(
  range: Range,
  owner: Seat,
  weapon: Weapon,
  chances: ArrayLike<number>,
  random: Random,
): Cell {
  return bestCell((centre) => {
    let hits = 0;
    for (const cell of cellsStruckBy(range.rules, weapon, centre))
      if (!isStruck(range, owner, cell)) hits += chances[cell];
    return hits;
  }, random);
}

/** The cell where the weapon can expect the most new hits. */
export function aim(range: Range, side: Seat, weapon: Weapon, random: Random): Cell {
  const owner = enemyOf(side);
  const chances = levelledChances(range, owner);
  for (let request = 0; request < requestCount(range, side); request++) {
    const cell = requestCell(range, side, request);
    if (chances[cell] < WORTH_A_SHELL) chances[cell] *= UNDER_RADAR;
  }
  return bestTarget(range, owner, weapon, chances, random);
}

/** A beginner counts nothing: it fires all round each find, even a finished object, and otherwise anywhere. */
export function aimByEye(range: Range, side: Seat, weapon: Weapon, random: Random): Cell {
  const owner = enemyOf(side);
  const isFound = (cell: Cell): boolean => isKnownOccupied(range, owner, cell);
  const chances = CROSSES[1].map((cross, cell) => {
    if (isKnown(range, owner, cell)) return isFound(cell) ? HUNCH.found : 0;
    return cross.some(isFound) ? HUNCH.besideFind : HUNCH.elsewhere;
  });
  return bestTarget(range, owner, weapon, chances, random);
}

/** The radar takes over the hunting: it gets the likeliest cell that is too unlikely to shell. */
export function cellToAsk(range: Range, side: Seat, random: Random): Cell {
  const owner = enemyOf(side);
  const chances = levelledChances(range, owner);
  for (let request = 0; request < requestCount(range, side); request++) {
    // A second request next to the first would mostly tell the same thing.
    for (const cell of cellsStruckBy(range.rules, 'rocket', requestCell(range, side, request)))
      chances[cell] = 0;
  }
  return bestCell((cell) => {
    if (isKnown(range, owner, cell)) return -1;
    return chances[cell] < WORTH_A_SHELL ? chances[cell] : (1 - chances[cell]) / CELL_COUNT;
  }, random);
}
