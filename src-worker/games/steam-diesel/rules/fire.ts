import type { Action, Seat } from '#worker/core/game.ts';
import { aimedAction } from './actions.ts';
import {
  DIRECTIONS,
  directionTo,
  distance,
  neighbour,
  neighboursOf,
  NO_HEX,
  type Grid,
  type Hex,
} from './hex.ts';
import { Reach } from './movement.ts';
import { hasTrench, healthAt, isFree, kindAt, ownerAt, unitAt, type PieceKind } from './pieces.ts';
import { incomeOf } from './score.ts';
import {
  headquartersOf,
  hexOf,
  mayAct,
  NO_UNIT,
  passengerOf,
  stockOf,
  typeOf,
  unitsOf,
  type State,
  type Unit,
} from './state.ts';
import { affordableSteps, isVehicle, needsCleanGround, type UnitType } from './units.ts';

/** A line of fire: six to the neighbours, six along the rows to distance 2, then six diagonals. */
export type Line = number;
const FIRST_DIAGONAL = 2 * DIRECTIONS;
export const VEHICLE_LINES = 3 * DIRECTIONS;
export const NO_LINE: Line = -1;

export interface Target {
  readonly hex: Hex;
  readonly damage: number;
  readonly destroys: boolean;
  /** The hexes that prevent the shot; empty if it is clear. */
  readonly screenedBy: readonly Hex[];
  readonly action: Action;
}

/** S16: a unit fires along the lines below this number. */
export function linesOf(type: UnitType): number {
  return isVehicle(type) ? VEHICLE_LINES : DIRECTIONS;
}

/** Of the unit or turret on `hex`. */
export function linesAt(state: State, hex: Hex): number {
  const unit = unitAt(state, hex);
  return unit === NO_UNIT ? DIRECTIONS : linesOf(typeOf(state, unit));
}

/** NO_HEX off the map. */
export function lineEnd(grid: Grid, from: Hex, line: Line): Hex {
  const direction = line % DIRECTIONS;
  const near = neighbour(grid, from, direction);
  if (line < DIRECTIONS) return near;
  if (line < FIRST_DIAGONAL) return near === NO_HEX ? NO_HEX : neighbour(grid, near, direction);
  const turned = (direction + 1) % DIRECTIONS;
  if (near !== NO_HEX) return neighbour(grid, near, turned);
  const beside = neighbour(grid, from, turned);
  return beside === NO_HEX ? NO_HEX : neighbour(grid, beside, direction);
}

/** NO_LINE unless `to` is at distance 1 or 2. */
export function lineTo(grid: Grid, from: Hex, to: Hex): Line {
  for (let line = 0; line < VEHICLE_LINES; line++) if (lineEnd(grid, from, line) === to) return line;
  return NO_LINE;
}

/** S16, S17: all but infantry screens. */
function screens(state: State, hex: Hex, vacated: Hex): boolean {
  if (hex === NO_HEX || hex === vacated || isFree(state, hex)) return false;
  const unit = unitAt(state, hex);
  return unit === NO_UNIT ? state.rules.worksScreen : isVehicle(typeOf(state, unit));
}

/** S16, S17. For a shot planned after a move, `vacated` is the hex that the vehicle will have left. */
export function isScreened(state: State, from: Hex, line: Line, vacated = NO_HEX): boolean {
  if (line < DIRECTIONS) return false;
  const { grid } = state.map;
  const isClosed = screens(state, neighbour(grid, from, line % DIRECTIONS), vacated);
  // The first hex settles a diagonal if it is open and both must screen, or screens and one is enough.
  if (line < FIRST_DIAGONAL || isClosed === state.rules.oneScreenCloses) return isClosed;
  return screens(state, neighbour(grid, from, (line + 1) % DIRECTIONS), vacated);
}

/** The one or two hexes whose pieces close a line; none if it is open. */
export function screensOn(state: State, from: Hex, line: Line, vacated = NO_HEX): Hex[] {
  if (!isScreened(state, from, line, vacated)) return [];
  const sides = line < FIRST_DIAGONAL ? [line] : [line, line + 1];
  return sides
    .map((side) => neighbour(state.map.grid, from, side % DIRECTIONS))
    .filter((hex) => screens(state, hex, vacated));
}

/** S17: only enemies and blocks. */
export function isAttackable(state: State, seat: Seat, hex: Hex): boolean {
  return hex !== NO_HEX && !isFree(state, hex) && ownerAt(state, hex) !== seat;
}

/** S18–S20. */
export function unitDamage(type: UnitType, entrenched: boolean, target: PieceKind | null): number {
  if (target === 'headquarters') return type.damageToHeadquarters;
  return (target === 'block' ? type.damageToBlock : type.damage) * (entrenched ? type.trenchFactor : 1);
}

/** What the unit or turret on `from` deals to the piece on `to`. */
export function damageOf(state: State, from: Hex, to: Hex): number {
  const unit = unitAt(state, from);
  if (unit === NO_UNIT) return state.rules.turretDamage;
  return unitDamage(typeOf(state, unit), hasTrench(state, from), kindAt(state, to));
}

/** The bit of `firedTurrets` for the actor's turret on `hex`. */
export function turretBit(state: State, hex: Hex): number {
  return 1 << directionTo(state.map.grid, headquartersOf(state, state.actor), hex);
}

/** True if the actor's unit or turret on `hex` has neither fired this turn nor done something instead. */
export function mayFire(state: State, hex: Hex): boolean {
  const unit = unitAt(state, hex);
  return unit === NO_UNIT ? (state.firedTurrets & turretBit(state, hex)) === 0 : mayAct(state, unit);
}

/** All that the unit or turret on `from` has in range, screened or not, and whether or not it has fired. */
export function targetsFrom(state: State, from: Hex): Target[] {
  const { grid } = state.map;
  const targets: Target[] = [];
  for (let line = 0; line < linesAt(state, from); line++) {
    const hex = lineEnd(grid, from, line);
    if (!isAttackable(state, ownerAt(state, from), hex)) continue;
    const damage = damageOf(state, from, hex);
    targets.push({
      hex,
      damage,
      destroys: damage >= healthAt(state, hex),
      screenedBy: screensOn(state, from, line),
      action: aimedAction('fire', from, hex),
    });
  }
  return targets;
}

const reach = new Reach();

/** Where the unit could stand after next turn's move, if it had its side's whole stock and income. */
function standsOf(state: State, seat: Seat, unit: Unit, carrying: boolean): Hex[] {
  const type = typeOf(state, unit);
  const { resource } = type;
  const stock = resource ? stockOf(state, seat, resource) + incomeOf(state, seat, resource) : 0;
  reach.explore(state, hexOf(state, unit), affordableSteps(type, stock, carrying), needsCleanGround(type));
  return Array.from({ length: reach.count }, (_, index) => reach.hexAt(index));
}

/** Where `vehicle` could set `soldier` down, who may board before or after it drives. */
function landingsOf(state: State, seat: Seat, vehicle: Unit, soldier: Unit): Hex[] {
  const { grid } = state.map;
  const hex = hexOf(state, soldier);
  const isBeside = (stand: Hex): boolean => hex !== NO_HEX && distance(grid, hex, stand) === 1;
  const ridesAlong = passengerOf(state, vehicle) === soldier || isBeside(hexOf(state, vehicle));
  const stands = [
    ...(ridesAlong ? standsOf(state, seat, vehicle, true) : []),
    ...standsOf(state, seat, vehicle, false).filter(isBeside),
  ];
  return stands.flatMap((stand) => neighboursOf(grid, stand)).filter((landing) => isFree(state, landing));
}

/**
 * The damage that `seat` could deal on each hex in its next turn, were the other pieces to stay as they are.
 * Every unit counts as though all the stock were its own, so a sum is an upper bound.
 */
export function threatsOf(state: State, seat: Seat): Uint16Array {
  const { grid } = state.map;
  const threats = new Uint16Array(grid.size);
  const units = unitsOf(state, seat);
  const vehicles = units.filter((unit) => isVehicle(typeOf(state, unit)));
  for (const unit of units) {
    const type = typeOf(state, unit);
    const stands = hexOf(state, unit) === NO_HEX ? [] : standsOf(state, seat, unit, false);
    const landings = isVehicle(type)
      ? []
      : vehicles.flatMap((vehicle) => landingsOf(state, seat, vehicle, unit));
    const hits = new Map<Hex, number>();
    for (const stand of new Set([...stands, ...landings])) {
      for (let line = 0; line < linesOf(type); line++) {
        const hex = lineEnd(grid, stand, line);
        if (hex === NO_HEX || isScreened(state, stand, line, hexOf(state, unit))) continue;
        hits.set(
          hex,
          Math.max(hits.get(hex) ?? 0, unitDamage(type, hasTrench(state, stand), kindAt(state, hex))),
        );
      }
    }
    for (const [hex, damage] of hits) threats[hex] += damage;
  }
  const headquarters = headquartersOf(state, seat);
  for (const post of headquarters === NO_HEX ? [] : neighboursOf(grid, headquarters)) {
    if (kindAt(state, post) === 'turret')
      for (const hex of neighboursOf(grid, post)) threats[hex] += state.rules.turretDamage;
  }
  return threats;
}
