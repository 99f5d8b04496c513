import { amplifiersBeside } from '../rules/economy.ts';
import { gridOf, NO_CELL, type Cell } from '../rules/grid.ts';
import { lairDefence } from '../rules/interception.ts';
import { EMPTY, GENERATOR, isLair, MODULE, type Kind } from '../rules/kinds.ts';
import { isInRange, siteFault } from '../rules/legality.ts';
import { runsLeft, type State } from '../rules/state.ts';

/** The oldest building of `kind` that has a run left, or NO_CELL. */
export function readyBuilding(state: State, kind: Kind): Cell {
  for (let index = 0; index < state.buildingCount; index++) {
    const cell = state.buildings[index];
    if (state.kind[cell] === kind && runsLeft(state, cell) > 0) return cell;
  }
  return NO_CELL;
}

export function countBeside(state: State, cell: Cell, kind: Kind): number {
  let count = 0;
  for (const neighbour of gridOf(state).neighbours[cell]) if (state.kind[neighbour] === kind) count++;
  return count;
}

/** No less than the energy that this turn can still bring, without building. */
export function energyAtMost(state: State): number {
  const { specs, markBonus } = state.rules;
  let { energy } = state;
  for (let index = 0; index < state.buildingCount; index++) {
    const cell = state.buildings[index];
    if (state.kind[cell] === GENERATOR && runsLeft(state, cell) > 0)
      energy += runsLeft(state, cell) * (specs[GENERATOR].output + amplifiersBeside(state, cell) * markBonus);
  }
  return energy;
}

/** The hits that hives and nests still have against shots at `target`. */
export function defenceOf(state: State, target: Cell, air: boolean): number {
  let defence = 0;
  for (let index = 0; index < state.spawnCount; index++)
    defence += lairDefence(state, state.spawn[index], target, air);
  return defence;
}

/** True if a hive or nest would fall on a new building there at once. */
function isAmbushed(state: State, site: Cell): boolean {
  for (let index = 0; index < state.spawnCount; index++) {
    const cell = state.spawn[index];
    const lurks = isLair(state.kind[cell]) && !state.dormant[cell] && runsLeft(state, cell) > 0;
    if (lurks && isInRange(state, cell, site)) return true;
  }
  return false;
}

/** The empty cells where a building may go and would live to run. */
export class Sites {
  readonly cells: Cell[] = [];
  count = 0;

  find(state: State): void {
    const grid = gridOf(state);
    this.count = 0;
    for (let index = 0; index < state.buildingCount; index++) {
      const building = state.buildings[index];
      for (const cell of grid.neighbours[building]) this.#consider(state, cell);
      if (state.kind[building] !== MODULE) continue;
      for (const cell of grid.cells) if (!siteFault(state, GENERATOR, cell)) this.#consider(state, cell);
    }
  }

  #consider(state: State, cell: Cell): void {
    if (state.kind[cell] !== EMPTY || state.slimed[cell]) return;
    for (let index = 0; index < this.count; index++) if (this.cells[index] === cell) return;
    if (!isAmbushed(state, cell)) this.cells[this.count++] = cell;
  }
}
