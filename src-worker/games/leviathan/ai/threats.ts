import { blocksCub, cubStep } from '../rules/cubs.ts';
import { gridOf, NO_CELL, type Cell } from '../rules/grid.ts';
import { ACCELERATOR, CUB, HIVE, isBuilding, isLair, METABOLISER, SILO, type Kind } from '../rules/kinds.ts';
import { preyOf } from '../rules/lairs.ts';
import { isInRange } from '../rules/legality.ts';
import { armourAt, runsLeft, type State } from '../rules/state.ts';
import { defenceOf } from './features.ts';
import type { Weights } from './weights.ts';

/** Outweighs every ordinary score. */
export const FATAL_THREAT = 1000;

/** Where the cub would explode, as the map stands. */
export function blastCentre(state: State, cub: Cell): Cell {
  let cell = cub;
  while (!blocksCub(state, cubStep(state, cell))) cell = cubStep(state, cell);
  return cell;
}

function cubThreat(state: State, cub: Cell, weights: Weights): number {
  const grid = gridOf(state);
  const centre = blastCentre(state, cub);
  if (grid.distance(cub, centre) >= state.rules.cubSpeed) return weights.distantCub;
  if (grid.distance(centre, state.base) === 1) return FATAL_THREAT;
  let victims = 0;
  for (const cell of grid.neighbours[centre]) if (isBuilding(state.kind[cell])) victims++;
  return victims * weights.cubVictim;
}

function lairThreat(state: State, lair: Cell, weights: Weights): number {
  const isHive = state.kind[lair] === HIVE;
  if (preyOf(state, lair) === NO_CELL) return isHive ? weights.idleHive : weights.idleNest;
  if (isInRange(state, lair, state.base) && !state.fortified[state.base]) return FATAL_THREAT;
  return weights.hungryLair;
}

/** What it is worth to be rid of the spawn on `cell`. */
export function threatOf(state: State, cell: Cell, weights: Weights): number {
  const kind = state.kind[cell];
  if (kind === CUB) return cubThreat(state, cell, weights);
  if (isLair(kind)) return lairThreat(state, cell, weights);
  if (kind === ACCELERATOR) return weights.accelerator;
  return kind === METABOLISER ? weights.metaboliser : weights.enemyAmplifier;
}

/** The runs of a `weapon` that it takes to destroy `target` through all that defends it; Infinity if none do. */
export function runsToKill(state: State, weapon: Kind, target: Cell): number {
  const { projectile, output } = state.rules.specs[weapon];
  if (!projectile) return Infinity;
  const defence = defenceOf(state, target, projectile.air);
  const intercepted = Math.floor(defence / projectile.armour);
  const hits = armourAt(state, target) - state.hits[target];
  if (weapon === SILO) return intercepted === 0 && output >= hits ? 1 : Infinity;
  return Math.ceil((Math.ceil(hits / state.rules.shotHits) + intercepted) / output);
}

export function runsInRange(state: State, weapon: Kind, target: Cell): number {
  let runs = 0;
  for (let index = 0; index < state.buildingCount; index++) {
    const cell = state.buildings[index];
    if (state.kind[cell] === weapon && isInRange(state, cell, target)) runs += runsLeft(state, cell);
  }
  return runs;
}
