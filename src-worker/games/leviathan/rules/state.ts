import { gridOf, NO_CELL, type Cell } from './grid.ts';
import { EMPTY, ENEMY_AMPLIFIER, FORT, isAmplifier, isBuilding, type Kind } from './kinds.ts';
import { rulesOf, type Rules } from './ruleset.ts';
import type { Terms } from './setup.ts';

/** L24, and the goals that a set-up may ask for instead. */
export const VICTORIES = ['cryo', 'slain', 'survived', 'purged'] as const;
export type Victory = (typeof VICTORIES)[number];

export type Ending = Victory | 'base-destroyed' | 'base-reached' | 'deadline' | 'resign';

/** Every array is a window on `memory`, so that one call copies them all. */
export interface State extends Terms {
  /** Worked out from `ruleset`. */
  readonly rules: Rules;
  readonly memory: Int16Array;

  // One entry for each cell.
  readonly kind: Int16Array;
  readonly fortified: Int16Array;
  readonly slimed: Int16Array;
  /** Spawn that has not started to work yet (L17). */
  readonly dormant: Int16Array;
  /** Capacity used this turn. */
  readonly runs: Int16Array;
  readonly hits: Int16Array;
  /** A bit for each direction from which an amplifier has marked the building. */
  readonly marks: Int16Array;

  // Lists, oldest first.
  readonly buildings: Int16Array;
  buildingCount: number;
  readonly spawn: Int16Array;
  spawnCount: number;
  readonly guardCells: Int16Array;
  /** 0 once the guard is spent or lost. */
  readonly guardShots: Int16Array;
  guardCount: number;

  phase: 'placing' | 'playing' | 'rolling';
  ending: Ending | null;
  turn: number;
  base: Cell;
  energy: number;
  materials: number;
  builds: number;
  cryosRun: number;
  /** Buildings that the enemy has destroyed. */
  losses: number;

  /** How many cells of the spiral the Leviathan has entered. */
  walked: number;
  leviathanHits: number;
  /** Of the walk under way. */
  stepsLeft: number;
  stepsTaken: number;
  rollInterval: number;
}

const CELL_ARRAYS = 9;
const GUARD_ARRAYS = 2;

export function emptyState({ ruleset, side, siege, undoRolls, goal, deadline }: Terms): State {
  const rules = rulesOf(ruleset);
  const cells = side * side;
  const mostGuards = cells * rules.mostGuardRuns;
  const memory = new Int16Array(CELL_ARRAYS * cells + GUARD_ARRAYS * mostGuards);
  let used = 0;
  const take = (length: number): Int16Array => memory.subarray(used, (used += length));
  // prettier-ignore
  return {
    ruleset, rules, side, siege, undoRolls, goal, deadline, memory,
    kind: take(cells), fortified: take(cells), slimed: take(cells), dormant: take(cells),
    runs: take(cells), hits: take(cells), marks: take(cells),
    buildings: take(cells), buildingCount: 0,
    spawn: take(cells), spawnCount: 0,
    guardCells: take(mostGuards), guardShots: take(mostGuards), guardCount: 0,
    phase: 'placing', ending: null, turn: 0, base: NO_CELL,
    energy: 0, materials: 0, builds: 0, cryosRun: 0, losses: 0,
    walked: 0, leviathanHits: 0, stepsLeft: 0, stepsTaken: 0, rollInterval: 0,
  };
}

export function copyState(from: State, to: State): void {
  to.memory.set(from.memory);
  to.buildingCount = from.buildingCount;
  to.spawnCount = from.spawnCount;
  to.guardCount = from.guardCount;
  to.phase = from.phase;
  to.ending = from.ending;
  to.turn = from.turn;
  to.base = from.base;
  to.energy = from.energy;
  to.materials = from.materials;
  to.builds = from.builds;
  to.cryosRun = from.cryosRun;
  to.losses = from.losses;
  to.walked = from.walked;
  to.leviathanHits = from.leviathanHits;
  to.stepsLeft = from.stepsLeft;
  to.stepsTaken = from.stepsTaken;
  to.rollInterval = from.rollInterval;
}

export function cloneState(state: State): State {
  const clone = emptyState(state);
  copyState(state, clone);
  return clone;
}

/** L14. NO_CELL until it enters the map. */
export function leviathanCell(state: State): Cell {
  return state.walked === 0 ? NO_CELL : gridOf(state).spiral[state.walked - 1];
}

export function armourAt(state: State, cell: Cell): number {
  return state.rules.specs[state.kind[cell]].armour + state.fortified[cell] * state.rules.specs[FORT].armour;
}

export function runsLeft(state: State, cell: Cell): number {
  return state.rules.specs[state.kind[cell]].capacity - state.runs[cell];
}

export function markCount(state: State, cell: Cell): number {
  const marks = state.marks[cell];
  return (marks & 1) + ((marks >> 1) & 1) + ((marks >> 2) & 1) + (marks >> 3);
}

export function markFrom(state: State, cell: Cell, amplifier: Cell): number {
  return 1 << gridOf(state).direction(cell, amplifier);
}

export function isMarkedBy(state: State, cell: Cell, amplifier: Cell): boolean {
  return (state.marks[cell] & markFrom(state, cell, amplifier)) !== 0;
}

/** The player's own, or the enemy's once it works (L17). */
export function isWorkingAmplifier(state: State, cell: Cell): boolean {
  return isAmplifier(state.kind[cell]) && !state.dormant[cell];
}

/** The number of the next run of what stands on `cell`, as amplified (L10, L17). */
export function outputAt(state: State, cell: Cell): number {
  let { output } = state.rules.specs[state.kind[cell]];
  if (output === 0 || isBuilding(state.kind[cell]))
    return output + markCount(state, cell) * state.rules.markBonus;
  for (const neighbour of gridOf(state).neighbours[cell]) {
    if (state.kind[neighbour] === ENEMY_AMPLIFIER && !state.dormant[neighbour])
      output += state.rules.spawnBonus;
  }
  return output;
}

export function put(state: State, cell: Cell, kind: Kind): void {
  state.kind[cell] = kind;
  if (isBuilding(kind)) state.buildings[state.buildingCount++] = cell;
  else state.spawn[state.spawnCount++] = cell;
}

/** Leaves the slime, and nothing else. */
export function remove(state: State, cell: Cell): void {
  if (isBuilding(state.kind[cell])) dropFrom(state.buildings, state.buildingCount--, cell);
  else dropFrom(state.spawn, state.spawnCount--, cell);
  for (let guard = 0; guard < state.guardCount; guard++) {
    if (state.guardCells[guard] === cell) state.guardShots[guard] = 0;
  }
  vacate(state, cell);
}

/** Keeps its place among the oldest. */
export function moveSpawn(state: State, from: Cell, to: Cell): void {
  state.spawn[state.spawn.indexOf(from)] = to;
  state.kind[to] = state.kind[from];
  state.runs[to] = state.runs[from];
  vacate(state, from);
}

function vacate(state: State, cell: Cell): void {
  state.kind[cell] = EMPTY;
  state.fortified[cell] = state.dormant[cell] = state.runs[cell] = state.hits[cell] = state.marks[cell] = 0;
}

function dropFrom(list: Int16Array, length: number, cell: Cell): void {
  const index = list.indexOf(cell);
  list.copyWithin(index, index + 1, length);
}
