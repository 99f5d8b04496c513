import { gridOf, type Cell } from './grid.ts';
import { EMPTY, isLair } from './kinds.ts';
import { MOST_RUNS } from './ruleset.ts';
import { LARGEST_SIDE } from './setup.ts';
import { outputAt, runsLeft, type State } from './state.ts';

/** What is shot down: a projectile on its way to a cell, or a cub on one. */
interface Interceptable {
  readonly air: boolean;
  readonly armour: number;
}

/**
 * The hits left over from runs that the attack under way has already cost its defenders, by each defender's
 * place in its list. They last no longer than one attack, so they are no part of the state.
 */
const spareHits = new Int16Array(LARGEST_SIDE * LARGEST_SIDE * MOST_RUNS);

/** L21: the hits that were spare in the last attack are lost. */
export function beginAttack(state: State): void {
  spareHits.fill(0, 0, Math.max(state.spawnCount, state.guardCount));
}

function covers(state: State, defender: Cell, target: Cell, air: boolean): boolean {
  if (state.kind[defender] === EMPTY) return false;
  const { range, hitsAir, stopsGround } = state.rules.specs[state.kind[defender]];
  return (air ? hitsAir : stopsGround) && gridOf(state).distance(defender, target) <= range;
}

/** The hits that the spawn on `cell` still has against a shot at `target`. */
export function lairDefence(state: State, cell: Cell, target: Cell, air: boolean): number {
  return lairCovers(state, cell, target, air) ? runsLeft(state, cell) * hitsOfRun(state, cell) : 0;
}

function hitsOfRun(state: State, lair: Cell): number {
  return outputAt(state, lair) * state.rules.creatureHits;
}

function lairCovers(state: State, cell: Cell, target: Cell, air: boolean): boolean {
  return isLair(state.kind[cell]) && !state.dormant[cell] && covers(state, cell, target, air);
}

/** L21, L22. True if hives and nests destroy `quarry`; `defenders` then gets those that took part. */
export function lairsIntercept(
  state: State,
  incoming: Interceptable,
  target: Cell,
  defenders?: Cell[],
): boolean {
  let pooled = 0;
  for (let index = 0; index < state.spawnCount; index++) {
    const cell = state.spawn[index];
    if (lairCovers(state, cell, target, incoming.air)) {
      pooled += spareHits[index] + lairDefence(state, cell, target, incoming.air);
    }
  }
  if (pooled < incoming.armour) return false;

  for (let index = 0, needed = incoming.armour; needed > 0; index++) {
    const cell = state.spawn[index];
    if (!lairCovers(state, cell, target, incoming.air)) continue;
    while (spareHits[index] < needed && runsLeft(state, cell) > 0) {
      state.runs[cell]++;
      spareHits[index] += hitsOfRun(state, cell);
    }
    needed -= spend(index, needed, cell, defenders);
  }
  return true;
}

/** L21, L23. The same for the player's guards, each of which is a single run. */
export function guardsIntercept(
  state: State,
  incoming: Interceptable,
  target: Cell,
  defenders?: Cell[],
): boolean {
  let pooled = 0;
  for (let index = 0; index < state.guardCount; index++) {
    if (covers(state, state.guardCells[index], target, incoming.air)) {
      pooled += spareHits[index] + state.guardShots[index] * state.rules.shotHits;
    }
  }
  if (pooled < incoming.armour) return false;

  for (let index = 0, needed = incoming.armour; needed > 0; index++) {
    const cell = state.guardCells[index];
    if (!covers(state, cell, target, incoming.air)) continue;
    spareHits[index] += state.guardShots[index] * state.rules.shotHits;
    state.guardShots[index] = 0;
    needed -= spend(index, needed, cell, defenders);
  }
  return true;
}

function spend(index: number, needed: number, cell: Cell, defenders?: Cell[]): number {
  const spent = Math.min(spareHits[index], needed);
  spareHits[index] -= spent;
  if (spent > 0) defenders?.push(cell);
  return spent;
}
