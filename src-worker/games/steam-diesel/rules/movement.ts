import type { Action } from '#worker/core/game.ts';
import { moveAlong, pathOf, strayAction } from './action.ts';
import { directionTo, type Hex } from './hex.ts';
import { unitAt } from './pieces.ts';
import { Reach } from './reach.ts';
import {
  hexOf,
  isCarrying,
  mayMove,
  NO_UNIT,
  seatOf,
  stockOf,
  typeOf,
  type State,
  type Unit,
} from './state.ts';
import { affordableSteps, moveCost, needsCleanGround } from './units.ts';

export interface Destination {
  readonly hex: Hex;
  /** From the unit's own hex. */
  readonly path: readonly Hex[];
  /** In the unit's resource. */
  readonly cost: number;
  readonly action: Action;
}

const reach = new Reach();

/** How far the unit can go now: 0 if it has moved or acted, or its side cannot pay for a step. */
export function stepsLeft(state: State, unit: Unit): number {
  if (!mayMove(state, unit)) return 0;
  const type = typeOf(state, unit);
  const stock = type.resource ? stockOf(state, seatOf(state, unit), type.resource) : 0;
  return affordableSteps(type, stock, isCarrying(state, unit));
}

/** Where a unit on the map can go in `mostSteps`, nearest first, each by a shortest path. */
export function destinationsOf(state: State, unit: Unit, mostSteps = stepsLeft(state, unit)): Destination[] {
  const type = typeOf(state, unit);
  reach.explore(state, hexOf(state, unit), mostSteps, needsCleanGround(type));
  return Array.from({ length: reach.count - 1 }, (_, index) => {
    const hex = reach.hexAt(index + 1);
    const action = reach.moveTo(hex);
    const cost = moveCost(type, reach.stepsTo(hex), isCarrying(state, unit));
    return { hex, path: pathOf(state.map.grid, action), cost, action };
  });
}

/**
 * S13: the move from `from` through each of `waypoints` (one at least) in turn, by shortest paths.
 * It may be illegal; its refusal then says why.
 */
export function moveThrough(state: State, from: Hex, waypoints: readonly Hex[]): Action {
  const { grid } = state.map;
  const unit = unitAt(state, from);
  const cleanOnly = unit !== NO_UNIT && needsCleanGround(typeOf(state, unit));
  const path = [from];
  for (const waypoint of waypoints) {
    const last = path[path.length - 1];
    const spare = state.rules.vehicleSteps - (path.length - 1);
    if (spare > 0 && directionTo(grid, last, waypoint) >= 0) {
      path.push(waypoint);
      continue;
    }
    reach.explore(state, last, spare, cleanOnly);
    if (!reach.has(waypoint)) return strayAction(from, waypoint);
    path.push(...pathOf(grid, reach.moveTo(waypoint)).slice(1));
  }
  return path.length > 1 ? moveAlong(grid, path) : strayAction(from, from);
}
