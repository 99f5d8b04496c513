import type { Action } from '#worker/core/game.ts';
import { run } from './actions.ts';
import { DIRECTIONS, gridOf, type Cell, type Grid } from './grid.ts';
import { FACTORY, GENERATOR, isAmplifier, type Kind } from './kinds.ts';
import { perform } from './play.ts';
import { RunPlanner } from './run-planner.ts';
import { cloneState, isMarkedBy, isWorkingAmplifier, runsLeft, type State } from './state.ts';

const planner = new RunPlanner();
const ready: Cell[] = [];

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

/** Lists the buildings of `kind` that have a run left, oldest first, and returns their count. */
function listReady(state: State, kind: Kind): number {
  let count = 0;
  for (let index = 0; index < state.buildingCount; index++)
    if (isReady(state, state.buildings[index], kind)) ready[count++] = state.buildings[index];
  return count;
}

/** The place in `ready` of the generator that waits for the fewest amplifiers. Its energy then pays for the others'. */
function nextGenerator(state: State, grid: Grid, count: number): number {
  let next = 0;
  let fewest = Infinity;
  for (let index = 0; index < count && count > 1 && fewest > 0; index++) {
    const neighbours = grid.neighbours[ready[index]];
    let awaited = 0;
    for (let side = 0; side < neighbours.length && awaited < fewest; side++)
      if (isAmplifier(state.kind[neighbours[side]]) && wouldPay(state, neighbours[side], ready[index]))
        awaited++;
    if (awaited < fewest) {
      fewest = awaited;
      next = index;
    }
  }
  return next;
}

/** Runs every generator, each after the amplifiers that are worth running for it. */
export function runGenerators(state: State, record?: Action[]): void {
  const grid = gridOf(state);
  for (let count = listReady(state, GENERATOR); count > 0;) {
    const next = nextGenerator(state, grid, count);
    const cell = ready[next];
    for (const neighbour of grid.neighbours[cell]) {
      const kind = state.kind[neighbour];
      if (
        isAmplifier(kind) &&
        state.energy >= state.rules.specs[kind].power &&
        wouldPay(state, neighbour, cell)
      )
        perform(state, run(neighbour), record);
    }
    perform(state, run(cell), record);
    if (runsLeft(state, cell) > 0) continue;
    count--;
    for (let index = next; index < count; index++) ready[index] = ready[index + 1];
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
    const count = listReady(state, FACTORY);
    for (let amplifiers = DIRECTIONS; amplifiers >= 0 && count > 1; amplifiers--) {
      for (let index = 0; index < count; index++)
        if (amplifiersBeside(state, ready[index]) === amplifiers) planner.add(state, ready[index]);
    }
    if (count === 1) planner.add(state, ready[0]);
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
