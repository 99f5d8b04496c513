import { amplifiersBeside } from '../rules/economy.ts';
import { gridOf, NO_CELL, type Cell } from '../rules/grid.ts';
import { lairDefence } from '../rules/interception.ts';
import { GENERATOR, isLair, type Kind } from '../rules/kinds.ts';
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
  for (let index = 0; index < state.spawnCount; index++) {
    const cell = state.spawn[index];
    if (isLair(state.kind[cell])) defence += lairDefence(state, cell, target, air);
  }
  return defence;
}
