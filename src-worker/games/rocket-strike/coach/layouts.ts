import { PlacementCounter } from '../ai/counting.ts';
import type { Weapon } from '../rules/range/events.ts';
import { ALL_CELLS, type Cell } from '../rules/range/grid.ts';
import { cellsRuledOut, isKnown } from '../rules/range/knowledge.ts';
import { enemyOf, isStruck, requestedCells } from '../rules/range/range.ts';
import { cellsStruckBy } from '../rules/range/shots.ts';
import type { State } from '../rules/state.ts';

/** What can be pointed at a cell. */
export type Tool = Weapon | 'ask';

/** Both leave room for the computer's own loose aim and for the error of the count: a share of the best, and a gap in hits. */
const NEAR_SHARE = 0.85;
const NEAR_GAP = 0.03;

export const isAboutAsGood = (worth: number, best: number): boolean =>
  worth >= Math.min(best * NEAR_SHARE, best - NEAR_GAP);

const counter = new PlacementCounter();

/** By cell of the enemy's grid: the share of the layouts that occupy it, of those that fit what the side to act knows. */
export const chancesIn = ({ range, side }: State): number[] => [...counter.count(range, enemyOf(side))];

/** By cell: the new hits that a shot can expect, or for the radar the chance of its less likely answer. */
export function worthsIn(state: State, tool: Tool): number[] {
  const { range, rules, side } = state;
  const chances = chancesIn(state);
  if (tool === 'ask') {
    const asked = requestedCells(range, side);
    return chances.map((chance, cell) => (asked.includes(cell) ? 0 : Math.min(chance, 1 - chance)));
  }
  return ALL_CELLS.map((centre) =>
    cellsStruckBy(rules, tool, centre)
      .filter((cell) => !isStruck(range, enemyOf(side), cell))
      .reduce((hits, cell) => hits + chances[cell], 0),
  );
}

/** What the grid itself shows against a cell, with no counting. */
export function flawOf(
  state: State,
  tool: Tool,
  cell: Cell,
): 'struck' | 'known' | 'asked' | 'cramped' | 'none' {
  const { range, side } = state;
  const owner = enemyOf(side);
  if (tool === 'rocket') return 'none';
  if (isStruck(range, owner, cell)) return 'struck';
  if (isKnown(range, owner, cell)) return 'known';
  if (tool === 'ask' && requestedCells(range, side).includes(cell)) return 'asked';
  return cellsRuledOut(range, owner).includes(cell) ? 'cramped' : 'none';
}
