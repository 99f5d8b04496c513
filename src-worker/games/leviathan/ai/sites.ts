import { gridOf, type Cell, type Grid } from '../rules/grid.ts';
import {
  AMPLIFIER,
  CUB,
  EMPTY,
  FACTORY,
  GENERATOR,
  GUN,
  isLair,
  KIND_NAMES,
  MODULE,
  type Kind,
} from '../rules/kinds.ts';
import { LARGEST_SIDE } from '../rules/setup.ts';
import { isWorkingAmplifier, outputAt, runsLeft, type State } from '../rules/state.ts';
import { blastCentre } from './threats.ts';

/** A cell's traits are one integer: a count of three bits for each of these kinds beside it, and then flags. */
const COUNTED = [GENERATOR, FACTORY, AMPLIFIER, GUN];
const COUNT = 7;
const UNDER_FIRE = 1 << 12;
const IN_BLAST = 1 << 13;
/** Listed already, or a hive or nest would fall on a new building there at once. */
const BARRED = 1 << 14;

const SHIFTS = Int32Array.from(KIND_NAMES, (_, kind) => 3 * COUNTED.indexOf(kind));
/** By kind: what a building adds to its neighbours' traits. */
const ADDED = SHIFTS.map((shift) => (shift < 0 ? 0 : 1 << shift));

/** The empty cells where a building may go and would live to run, and what surrounds each cell. */
export class Sites {
  readonly cells = new Int16Array(LARGEST_SIDE * LARGEST_SIDE);
  count = 0;
  readonly #traits = new Int32Array(LARGEST_SIDE * LARGEST_SIDE);

  find(state: State): void {
    const grid = gridOf(state);
    const traits = this.#traits;
    traits.fill(0, 0, grid.cells.length);
    this.count = 0;
    for (let index = 0; index < state.spawnCount; index++) this.#noteSpawn(state, grid, state.spawn[index]);
    for (let index = 0; index < state.buildingCount; index++) {
      const building = state.buildings[index];
      const added = ADDED[state.kind[building]];
      for (const cell of grid.neighbours[building]) {
        traits[cell] += added;
        this.#consider(state, cell);
      }
      if (state.kind[building] !== MODULE) continue;
      const reach = outputAt(state, building);
      for (const cell of grid.cells) if (grid.distance(building, cell) <= reach) this.#consider(state, cell);
    }
  }

  /** For one of `COUNTED`. Amplifiers are those that work, the enemy's included. */
  beside(cell: Cell, kind: Kind): number {
    return (this.#traits[cell] >> SHIFTS[kind]) & COUNT;
  }

  isUnderFire(cell: Cell): boolean {
    return (this.#traits[cell] & UNDER_FIRE) !== 0;
  }

  isInBlast(cell: Cell): boolean {
    return (this.#traits[cell] & IN_BLAST) !== 0;
  }

  #noteSpawn(state: State, grid: Grid, spawn: Cell): void {
    const traits = this.#traits;
    const kind = state.kind[spawn];
    if (isLair(kind)) {
      const flags = !state.dormant[spawn] && runsLeft(state, spawn) > 0 ? UNDER_FIRE | BARRED : UNDER_FIRE;
      for (const cell of grid.surroundings[state.rules.specs[kind].range][spawn]) traits[cell] |= flags;
    } else if (kind === CUB) {
      const centre = blastCentre(state, spawn);
      traits[centre] |= IN_BLAST;
      for (const cell of grid.neighbours[centre]) traits[cell] |= IN_BLAST;
    } else if (isWorkingAmplifier(state, spawn)) {
      for (const cell of grid.neighbours[spawn]) traits[cell] += ADDED[AMPLIFIER];
    }
  }

  #consider(state: State, cell: Cell): void {
    if (state.kind[cell] !== EMPTY || state.slimed[cell] || this.#traits[cell] & BARRED) return;
    this.#traits[cell] |= BARRED;
    this.cells[this.count++] = cell;
  }
}
