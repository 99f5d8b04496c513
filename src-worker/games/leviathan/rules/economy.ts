import type { Action } from '#worker/core/game.ts';
import { run } from './actions.ts';
import { DIRECTIONS, gridOf, NO_CELL, type Cell } from './grid.ts';
import { FACTORY, GENERATOR, type Kind } from './kinds.ts';
import { perform } from './play.ts';
import { RunPlanner } from './run-planner.ts';
import { cloneState, isMarkedBy, isWorkingAmplifier, runsLeft, type State } from './state.ts';

const planner = new RunPlanner();

function isReady(state: State, cell: Cell, kind: Kind): boolean {
  return state.kind[cell] === kind && runsLeft(state, cell) > 0;
}

/** True if the amplifier would mark `generator`, earn its power back from generators, and gain something besides. */
function wouldPay(state: State, amplifier: Cell, generator: Cell): boolean {
  if (!isWorkingAmplifier(state, amplifier) || isMarkedBy(state, generator, amplifier)) return false;
  const { markBonus, specs } = state.rules;
  const { power } = specs[state.kind[amplifier]];
  let energy = 0;
  let materials = 0;
  for (const cell of gridOf(state).neighbours[amplifier]) {
    const isGenerator = isReady(state, cell, GENERATOR);
    if (!(isGenerator || isReady(state, cell, FACTORY)) || isMarkedBy(state, cell, amplifier)) continue;
    if (isGenerator) energy += markBonus;
    else materials += markBonus;
    if (energy >= power && energy + materials > power) return true;
  }
  return false;
}

/** The generator that waits for the fewest amplifiers. Its energy then pays for those of the others. */
function nextGenerator(state: State): Cell {
  let next = NO_CELL;
  let fewest = Infinity;
  for (let index = 0; index < state.buildingCount && fewest > 0; index++) {
    const cell = state.buildings[index];
    if (!isReady(state, cell, GENERATOR)) continue;
    let awaited = 0;
    for (const neighbour of gridOf(state).neighbours[cell]) if (wouldPay(state, neighbour, cell)) awaited++;
    if (awaited < fewest) {
      fewest = awaited;
      next = cell;
    }
  }
  return next;
}

/** Runs every generator, each after the amplifiers that are worth running for it. */
export function runGenerators(state: State, record?: Action[]): void {
  for (let cell = nextGenerator(state); cell !== NO_CELL; cell = nextGenerator(state)) {
    for (const neighbour of gridOf(state).neighbours[cell]) {
      if (wouldPay(state, neighbour, cell) && state.energy >= state.rules.specs[state.kind[neighbour]].power)
        perform(state, run(neighbour), record);
    }
    perform(state, run(cell), record);
  }
}

export function amplifiersBeside(state: State, cell: Cell): number {
  let count = 0;
  for (const neighbour of gridOf(state).neighbours[cell]) if (isWorkingAmplifier(state, neighbour)) count++;
  return count;
}

/** Makes the most materials that leave `kept` energy. Many factories are planned in groups, the best placed first. */
export function runFactories(state: State, kept: number, record?: Action[]): void {
  while (state.energy - kept >= state.rules.specs[FACTORY].power) {
    planner.clear();
    for (let amplifiers = DIRECTIONS; amplifiers >= 0; amplifiers--) {
      for (let index = 0; index < state.buildingCount; index++) {
        const cell = state.buildings[index];
        if (isReady(state, cell, FACTORY) && amplifiersBeside(state, cell) === amplifiers) {
          planner.add(state, cell);
        }
      }
    }
    if (planner.plan(state, state.energy - kept) === 0) return;
    planner.play(state, state.energy - kept, run, record);
  }
}

export interface EconomyPlan {
  readonly actions: readonly Action[];
  /** What the player holds afterwards. */
  readonly energy: number;
  readonly materials: number;
}

/** "Run economy": amplifiers, generators and factories in the best order, keeping some energy back. */
export function planEconomy(state: State, kept: number): EconomyPlan {
  const after = cloneState(state);
  const actions: Action[] = [];
  runGenerators(after, actions);
  runFactories(after, kept, actions);
  return { actions, energy: after.energy, materials: after.materials };
}
