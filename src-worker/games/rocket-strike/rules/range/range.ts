import type { Seat } from '#worker/core/game.ts';
import { REQUEST_SLOTS, type Rules } from '../ruleset.ts';
import { CELL_COUNT, NO_CELL, type Cell } from './grid.ts';
import { PLACEMENTS, type Layout, type Placement } from './layout.ts';

export const RED: Seat = 0;
export const BLUE: Seat = 1;
export const SIDES: readonly Seat[] = [RED, BLUE];
export const enemyOf = (side: Seat): Seat => 1 - side;

/** A site that can be disabled. */
export type Site = number;
export const RADAR: Site = 0;
export const LAUNCHER: Site = 1;
export const MORTAR: Site = 2;
export const NO_SITE: Site = -1;
export const SITES: readonly Site[] = [RADAR, LAUNCHER, MORTAR];

/** Lengths of time, in whatever unit the range's clock counts. */
export interface Timers {
  readonly radar: number;
  readonly repair: number;
  /** How long a repaired site cannot be targeted. It may be 0. */
  readonly immunity: number;
}

/** K12 and K14. */
export const timersInMinutes = (rules: Rules): Timers => ({
  radar: rules.radarMinutes,
  repair: rules.repairMinutes,
  immunity: rules.immunityMinutes,
});

/** All that K1–K15 keep track of: the grids, the points, the sites and the radar. It knows no squads or turns. */
export interface Range {
  readonly rules: Rules;
  readonly timers: Timers;
  now: number;
  /** The marks of each cell of Red's grid, then of Blue's. */
  readonly grids: Uint8Array;
  readonly numbers: Float64Array;
}

export const OCCUPIED = 1;
export const STRUCK = 2;
/** The grid's enemy has learnt what is there without firing. */
export const SCOUTED = 4;

const POINTS = 0;
const VOLLEY_SITE = POINTS + SIDES.length;
const VOLLEY_LENGTH = VOLLEY_SITE + SIDES.length;
const REPAIRED_AT = VOLLEY_LENGTH + SIDES.length;
const REQUEST_COUNT = REPAIRED_AT + SITES.length;
const REQUEST_CELL = REQUEST_COUNT + SIDES.length;
const REQUEST_DUE = REQUEST_CELL + SIDES.length * REQUEST_SLOTS;
const NUMBER_COUNT = REQUEST_DUE + SIDES.length * REQUEST_SLOTS;

export function createRange(rules: Rules, timers: Timers = timersInMinutes(rules)): Range {
  const numbers = new Float64Array(NUMBER_COUNT)
    .fill(NO_SITE, VOLLEY_SITE, VOLLEY_LENGTH)
    .fill(-Infinity, REPAIRED_AT, REQUEST_COUNT)
    .fill(NO_CELL, REQUEST_CELL, REQUEST_DUE);
  return { rules, timers, now: 0, grids: new Uint8Array(SIDES.length * CELL_COUNT), numbers };
}

export function copyRange(from: Range, to: Range): void {
  to.now = from.now;
  to.grids.set(from.grids);
  to.numbers.set(from.numbers);
}

export const marksAt = (range: Range, owner: Seat, cell: Cell): number =>
  range.grids[owner * CELL_COUNT + cell];
export const isOccupied = (range: Range, owner: Seat, cell: Cell): boolean =>
  (marksAt(range, owner, cell) & OCCUPIED) !== 0;
export const isStruck = (range: Range, owner: Seat, cell: Cell): boolean =>
  (marksAt(range, owner, cell) & STRUCK) !== 0;

export function setMarks(range: Range, owner: Seat, cell: Cell, marks: number): void {
  range.grids[owner * CELL_COUNT + cell] = marks;
}

export function addMark(range: Range, owner: Seat, cell: Cell, mark: number): void {
  range.grids[owner * CELL_COUNT + cell] |= mark;
}

/** K2: true if the object would neither overlap nor touch one already hidden. */
export function hasRoomFor(range: Range, owner: Seat, placement: Placement): boolean {
  for (const cell of placement.cells) if (isOccupied(range, owner, cell)) return false;
  for (const cell of placement.margin) if (isOccupied(range, owner, cell)) return false;
  return true;
}

export function hideObject(range: Range, owner: Seat, placement: Placement): void {
  for (const cell of placement.cells) addMark(range, owner, cell, OCCUPIED);
}

/** The objects on a grid that is seen in full, largest first. */
export function layoutOf(range: Range, owner: Seat): Layout {
  const occupied = (cell: Cell): boolean => isOccupied(range, owner, cell);
  return PLACEMENTS.filter(({ cells, margin }) => cells.every(occupied) && !margin.some(occupied));
}

export const pointsOf = (range: Range, side: Seat): number => range.numbers[POINTS + side];

export function addPoints(range: Range, side: Seat, points: number): void {
  range.numbers[POINTS + side] += points;
}

/** K15. Null if the points are equal. */
export function leaderOf(range: Range): Seat | null {
  const lead = pointsOf(range, RED) - pointsOf(range, BLUE);
  if (lead === 0) return null;
  return lead > 0 ? RED : BLUE;
}

/** How many shells in a row the side has landed on the site. */
export function volleyAt(range: Range, side: Seat, site: Site): number {
  return range.numbers[VOLLEY_SITE + side] === site ? range.numbers[VOLLEY_LENGTH + side] : 0;
}

export function setVolley(range: Range, side: Seat, site: Site, length: number): void {
  range.numbers[VOLLEY_SITE + side] = site;
  range.numbers[VOLLEY_LENGTH + side] = length;
}

export const repairedAt = (range: Range, site: Site): number => range.numbers[REPAIRED_AT + site];
export const immuneUntil = (range: Range, site: Site): number =>
  repairedAt(range, site) + range.timers.immunity;
export const isDisabled = (range: Range, site: Site): boolean => range.now < repairedAt(range, site);

export function setRepairedAt(range: Range, site: Site, time: number): void {
  range.numbers[REPAIRED_AT + site] = time;
}

/** A side's running radar requests are numbered from 0, oldest first. */
export const requestCount = (range: Range, side: Seat): number => range.numbers[REQUEST_COUNT + side];
/** NO_CELL in the view of anyone else. */
export const requestCell = (range: Range, side: Seat, request: number): Cell =>
  range.numbers[REQUEST_CELL + side * REQUEST_SLOTS + request];
export const requestDue = (range: Range, side: Seat, request: number): number =>
  range.numbers[REQUEST_DUE + side * REQUEST_SLOTS + request];

export const requestedCells = (range: Range, side: Seat): Cell[] =>
  Array.from({ length: requestCount(range, side) }, (_, request) => requestCell(range, side, request));

export function setRequest(range: Range, side: Seat, request: number, cell: Cell, due: number): void {
  range.numbers[REQUEST_CELL + side * REQUEST_SLOTS + request] = cell;
  range.numbers[REQUEST_DUE + side * REQUEST_SLOTS + request] = due;
}

export function addRequest(range: Range, side: Seat, cell: Cell, due: number): void {
  setRequest(range, side, range.numbers[REQUEST_COUNT + side]++, cell, due);
}

export function removeOldestRequest(range: Range, side: Seat): void {
  const left = --range.numbers[REQUEST_COUNT + side];
  for (let request = 0; request < left; request++) {
    const next = request + 1;
    setRequest(range, side, request, requestCell(range, side, next), requestDue(range, side, next));
  }
  setRequest(range, side, left, NO_CELL, 0);
}
