import { ALL_CELLS, type Cell } from '../../../../src-worker/rules/rocket-strike/range/grid.ts';
import { cellsRuledOut, isKnown } from '../../../../src-worker/rules/rocket-strike/range/knowledge.ts';
import {
  enemyOf,
  isOccupied,
  isStruck,
  requestedCells,
  type Range,
} from '../../../../src-worker/rules/rocket-strike/range/range.ts';
import type { Seat } from '../../../../src-worker/rules/rules.ts';

export type CellState = 'hit' | 'miss' | 'found' | 'empty' | 'asked' | 'object' | 'ruledOut' | 'unknown';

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
