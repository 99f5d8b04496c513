import type { Seat } from '#worker/core/game.ts';
import { ALL_CELLS, CELL_COUNT, NO_CELL, type Cell } from './grid.ts';
import { PLACEMENTS_COVERING } from './layout.ts';
import {
  enemyOf,
  isOccupied,
  isStruck,
  marksAt,
  OCCUPIED,
  requestCount,
  requestDue,
  SCOUTED,
  setMarks,
  setRequest,
  SIDES,
  STRUCK,
  type Range,
} from './range.ts';

const KNOWN = STRUCK | SCOUTED;

/** Whether the grid's enemy has learnt what the cell holds. */
export const isKnown = (range: Range, owner: Seat, cell: Cell): boolean =>
  (marksAt(range, owner, cell) & KNOWN) !== 0;

export const isKnownEmpty = (range: Range, owner: Seat, cell: Cell): boolean =>
  isKnown(range, owner, cell) && (marksAt(range, owner, cell) & OCCUPIED) === 0;

export const isKnownOccupied = (range: Range, owner: Seat, cell: Cell): boolean =>
  isKnown(range, owner, cell) && (marksAt(range, owner, cell) & OCCUPIED) !== 0;

/** How many cells of the owner's objects have been hit, which everyone may know. */
export function hitsOn(range: Range, owner: Seat): number {
  let hits = 0;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (isStruck(range, owner, cell) && isOccupied(range, owner, cell)) hits++;
  }
  return hits;
}

/** K3, K14: rubs out all that `viewer`, a side or a spectator, may not know. */
export function blankSecrets(range: Range, viewer: Seat): void {
  for (const owner of SIDES) {
    const learnt = viewer === enemyOf(owner) ? KNOWN : STRUCK;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const marks = marksAt(range, owner, cell);
      const seesObject = viewer === owner || (marks & learnt) !== 0;
      setMarks(range, owner, cell, marks & (seesObject ? learnt | OCCUPIED : learnt));
    }
    if (viewer === owner) continue;
    for (let request = 0; request < requestCount(range, owner); request++) {
      setRequest(range, owner, request, NO_CELL, requestDue(range, owner, request));
    }
  }
}

/** The unknown cells that no object can cover, going by what the grid's enemy has learnt. */
export function cellsRuledOut(range: Range, owner: Seat): Cell[] {
  const empty = (cell: Cell): boolean => isKnownEmpty(range, owner, cell);
  const occupied = (cell: Cell): boolean => isKnownOccupied(range, owner, cell);
  return ALL_CELLS.filter(
    (cell) =>
      !isKnown(range, owner, cell) &&
      PLACEMENTS_COVERING[cell].every(({ cells, margin }) => cells.some(empty) || margin.some(occupied)),
  );
}
