import type { Action } from '#worker/core/game.ts';
import { extendRoute, moveAction, moveAlong, NO_STEPS, pathOf, strayAction } from './actions.ts';
import { DIRECTIONS, directionTo, neighbour, NO_HEX, type Hex } from './hex.ts';
import { MOST_HEXES } from './map.ts';
import { unitAt } from './pieces.ts';
import {
  EMPTY,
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

const UNSEEN = -1;

interface Bound {
  /** No more than the steps from `hex` to the nearest goal, and at most one more than from any neighbour. */
  stepsFrom(hex: Hex): number;
}

/** The shortest paths from one hex through free ones (S13, S14). It is reusable, and allocates nothing. */
export class Reach {
  /** How many hexes were reached, the start included. */
  count = 0;
  readonly #hexes = new Int16Array(MOST_HEXES);
  readonly #steps = new Int8Array(MOST_HEXES).fill(UNSEEN);
  readonly #routes = new Int32Array(MOST_HEXES);

  /** `mostSteps` is ten at most. With `bound`, it goes no farther from a hex that cannot lead to a goal in time. */
  explore(state: State, start: Hex, mostSteps: number, cleanOnly: boolean, bound?: Bound): void {
    const { grid, contaminated } = state.map;
    const hexes = this.#hexes;
    const steps = this.#steps;
    const routes = this.#routes;
    for (let index = 0; index < this.count; index++) steps[hexes[index]] = UNSEEN;
    hexes[0] = start;
    steps[start] = 0;
    routes[start] = NO_STEPS;
    let count = 1;
    for (let index = 0; index < count && steps[hexes[index]] < mostSteps; index++) {
      const hex = hexes[index];
      if (bound && steps[hex] + bound.stepsFrom(hex) > mostSteps) continue;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const next = neighbour(grid, hex, direction);
        if (next === NO_HEX || steps[next] !== UNSEEN || state.pieces[next] !== EMPTY) continue;
        if (cleanOnly && contaminated[next]) continue;
        steps[next] = steps[hex] + 1;
        routes[next] = extendRoute(routes[hex], steps[hex], direction);
        hexes[count++] = next;
      }
    }
    this.count = count;
  }

  /** Nearest first; index 0 is the start. */
  hexAt(index: number): Hex {
    return this.#hexes[index];
  }

  has(hex: Hex): boolean {
    return this.#steps[hex] !== UNSEEN;
  }

  stepsTo(hex: Hex): number {
    return this.#steps[hex];
  }

  moveTo(hex: Hex): Action {
    return moveAction(this.#hexes[0], this.#routes[hex]);
  }
}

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
