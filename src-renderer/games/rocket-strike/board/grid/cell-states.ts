import type { Seat } from '#worker/core/game.ts';
import { ALL_CELLS, type Cell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { cellsRuledOut, isKnown } from '#worker/games/rocket-strike/rules/range/knowledge.ts';
import type { Placement } from '#worker/games/rocket-strike/rules/range/layout.ts';
import {
  enemyOf,
  isOccupied,
  isStruck,
  layoutOf,
  requestedCells,
  type Range,
} from '#worker/games/rocket-strike/rules/range/range.ts';

export type CellState = 'hit' | 'miss' | 'found' | 'empty' | 'asked' | 'object' | 'ruledOut' | 'unknown';

export const isBurntOut = (range: Range, owner: Seat, { cells }: Placement): boolean =>
  cells.every((cell) => isStruck(range, owner, cell));

/** The cells of the burnt-out objects on a grid that is seen in full. Nobody else is told that an object is gone. */
export const ruinsOn = (range: Range, owner: Seat): Cell[] =>
  layoutOf(range, owner).flatMap((placement) => (isBurntOut(range, owner, placement) ? placement.cells : []));

/** What to show in each cell. `range` must hold nothing that the viewer may not know. */
export function cellStates(range: Range, owner: Seat, shadesEmpty: boolean): CellState[] {
  const asked = requestedCells(range, enemyOf(owner));
  const ruledOut = new Set(shadesEmpty ? cellsRuledOut(range, owner) : []);

  function stateOf(cell: Cell): CellState {
    const occupied = isOccupied(range, owner, cell);
    if (isStruck(range, owner, cell)) return occupied ? 'hit' : 'miss';
    if (isKnown(range, owner, cell)) return occupied ? 'found' : 'empty';
    if (asked.includes(cell)) return 'asked';
    if (occupied) return 'object';
    return ruledOut.has(cell) ? 'ruledOut' : 'unknown';
  }
  return ALL_CELLS.map(stateOf);
}
