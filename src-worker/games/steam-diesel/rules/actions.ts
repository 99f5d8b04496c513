import type { Action, Seat } from '#worker/core/game.ts';
import { DIRECTIONS, directionTo, neighbour, type Direction, type Grid, type Hex } from './hex.ts';
import { LONGEST_ROUTE, type Rules } from './ruleset.ts';
import type { UnitType } from './units.ts';

const VERBS = [
  'end',
  'lots',
  'headquarters',
  'deploy',
  'move',
  // A move whose waypoints no path of ten steps joins. It is never legal, and exists to be explained.
  'stray',
  'board',
  'unload',
  'fire',
  'capture',
  'dig',
  'block',
  'clear',
  'turret',
  'repair',
] as const;
export type Verb = (typeof VERBS)[number];

/** The orders that name the acting piece's hex and one other. */
export const AIMED_VERBS = ['board', 'unload', 'fire', 'block', 'clear', 'turret', 'repair'] as const;
export type AimedVerb = (typeof AIMED_VERBS)[number];

/** Up to ten directions, each stored plus one as a digit in base 7, the first step lowest. */
export type Route = number;
export const NO_STEPS: Route = 0;
const ROUTE_BASE = DIRECTIONS + 1;
const STEP_WEIGHTS = Int32Array.from({ length: LONGEST_ROUTE }, (_, step) => ROUTE_BASE ** step);

const VERB_BITS = 4;
const HEX_BITS = 14;
const ARGUMENT_WEIGHT = 2 ** (VERB_BITS + HEX_BITS);
const VERB_CODES = new Map(VERBS.map((verb, code) => [verb, code]));

function pack(verb: Verb, hex: Hex, argument: number): Action {
  return (VERB_CODES.get(verb) ?? 0) + (hex << VERB_BITS) + argument * ARGUMENT_WEIGHT;
}

export function verbOf(action: Action): Verb {
  return VERBS[action & ((1 << VERB_BITS) - 1)];
}

/** The hex of the piece that acts, or that is placed. */
export function originOf(action: Action): Hex {
  return (action >>> VERB_BITS) & ((1 << HEX_BITS) - 1);
}

/** The same action, with another number where it holds its piece's hex. */
export function withOrigin(action: Action, origin: number): Action {
  return action + ((origin - originOf(action)) << VERB_BITS);
}

/** The other hex of an aimed order, the route of a move, or the seat that won the lots. */
export function argumentOf(action: Action): number {
  return Math.floor(action / ARGUMENT_WEIGHT);
}

export function deployedType(rules: Rules, action: Action): UnitType {
  return rules.unitTypes[argumentOf(action)];
}

/** Ends the turn, or the side's deployment. */
export const END: Action = pack('end', 0, 0);

export function lotsAction(first: Seat): Action {
  return pack('lots', 0, first);
}

export function headquartersAction(hex: Hex): Action {
  return pack('headquarters', hex, 0);
}

/** Buys a unit and places it. */
export function deployAction(type: UnitType, hex: Hex): Action {
  return pack('deploy', hex, type.index);
}

export function moveAction(from: Hex, route: Route): Action {
  return pack('move', from, route);
}

export function strayAction(from: Hex, to: Hex): Action {
  return pack('stray', from, to);
}

/** `from` is the soldier's hex for `board`, and the vehicle's for `unload`. */
export function aimedAction(verb: AimedVerb, from: Hex, to: Hex): Action {
  return pack(verb, from, to);
}

export function standingAction(verb: 'capture' | 'dig', hex: Hex): Action {
  return pack(verb, hex, 0);
}

/** `route`, which is `steps` long, and one step more. */
export function extendRoute(route: Route, steps: number, direction: Direction): Route {
  return route + (direction + 1) * STEP_WEIGHTS[steps];
}

export function firstStep(route: Route): Direction {
  return (route % ROUTE_BASE) - 1;
}

export function laterSteps(route: Route): Route {
  return (route / ROUTE_BASE) | 0;
}

/** A move along `path`: the unit's own hex, then up to ten neighbouring ones. */
export function moveAlong(grid: Grid, path: readonly Hex[]): Action {
  let route = NO_STEPS;
  for (let step = 0; step < path.length - 1; step++) {
    route = extendRoute(route, step, directionTo(grid, path[step], path[step + 1]));
  }
  return moveAction(path[0], route);
}

/** The hexes of a move, from the unit's own. */
export function pathOf(grid: Grid, move: Action): Hex[] {
  const path = [originOf(move)];
  for (let route = argumentOf(move); route !== NO_STEPS; route = laterSteps(route)) {
    path.push(neighbour(grid, path[path.length - 1], firstStep(route)));
  }
  return path;
}
