import { CHANCE, type Seat } from '#worker/core/game.ts';
import { NO_HEX, type Hex } from './hex.ts';
import { NEUTRAL, SEATS, type GameMap } from './map.ts';
import { rulesOf, type Rules } from './ruleset.ts';
import { startingUnits } from './scenario.ts';
import type { Setup } from './setup.ts';
import type { Resource, UnitType } from './units.ts';

/** A unit's number. It lasts the whole game, and is never given to another. */
export type Unit = number;
export const NO_UNIT: Unit = -1;

export type Phase = 'lots' | 'deployment' | 'battle' | 'over';
export type Cause = 'headquarters' | 'army' | 'turn-limit' | 'objective' | 'objective-failed' | 'resignation';

export interface State {
  readonly setup: Setup;
  readonly rules: Rules;
  readonly map: GameMap;
  /** West's units are numbered from 0, and East's from this. */
  readonly unitsPerSide: number;
  phase: Phase;
  actor: Seat;
  /** Who won the lots. */
  first: Seat;
  /** Grows when the first player's turn starts. */
  turn: number;
  winner: Seat | null;
  cause: Cause | null;
  /** A bit for each direction from the actor's headquarters in which a turret has fired this turn. */
  firedTurrets: number;
  /** For each hex; see pieces.ts. */
  readonly pieces: Int16Array;
  /** 1 or 0 for each hex. */
  readonly trenches: Uint8Array;
  /** A seat or NEUTRAL for each of the map's sites. */
  readonly siteOwners: Int8Array;
  readonly sides: Int32Array;
  readonly units: Int16Array;
}

/** The piece of a free hex. */
export const EMPTY = -1;

const FUEL = 0;
const WATER = 1;
const HEADQUARTERS_HEX = 2;
const HEADQUARTERS_LEFT = 3;
const UNITS_RAISED = 4;
const SIDE_FIELDS = 5;

const TYPE = 0;
const HEX = 1;
const HEALTH = 2;
const PASSENGER = 3;
const DEEDS = 4;
const UNIT_FIELDS = 5;

/** What a unit has done this turn, as bits. */
export const MOVED = 1;
export const ACTED = 2;
export const LOADED = 4;

/** With nothing on the map, even in a scenario; see start.ts. */
export function createState(setup: Setup): State {
  const { map } = setup;
  const rules = rulesOf(setup.ruleset);
  const given = Math.max(
    ...SEATS.map((seat) => startingUnits(setup.scenario?.placements ?? [], seat).length),
  );
  const unitsPerSide = given + setup.infantryCap + Math.floor(setup.budget / rules.cheapestVehicle);
  const sides = new Int32Array(2 * SIDE_FIELDS);
  sides[HEADQUARTERS_HEX] = sides[SIDE_FIELDS + HEADQUARTERS_HEX] = NO_HEX;
  sides[HEADQUARTERS_LEFT] = sides[SIDE_FIELDS + HEADQUARTERS_LEFT] = rules.headquartersHealth;
  return {
    setup,
    rules,
    map,
    unitsPerSide,
    phase: 'lots',
    actor: CHANCE,
    first: NEUTRAL,
    turn: 0,
    winner: null,
    cause: null,
    firedTurrets: 0,
    pieces: new Int16Array(map.grid.size).fill(EMPTY),
    trenches: new Uint8Array(map.grid.size),
    siteOwners: Int8Array.from(map.sites, (site) => site.firstOwner),
    sides,
    units: new Int16Array(2 * unitsPerSide * UNIT_FIELDS),
  };
}

export function copyState(from: State, to: State): void {
  to.phase = from.phase;
  to.actor = from.actor;
  to.first = from.first;
  to.turn = from.turn;
  to.winner = from.winner;
  to.cause = from.cause;
  to.firedTurrets = from.firedTurrets;
  to.pieces.set(from.pieces);
  to.trenches.set(from.trenches);
  to.siteOwners.set(from.siteOwners);
  to.sides.set(from.sides);
  to.units.set(from.units);
}

export function cloneState(state: State): State {
  const copy = createState(state.setup);
  copyState(state, copy);
  return copy;
}

export function stockOf(state: State, seat: Seat, resource: Resource): number {
  return state.sides[seat * SIDE_FIELDS + (resource === 'fuel' ? FUEL : WATER)];
}

export function addStock(state: State, seat: Seat, resource: Resource, amount: number): void {
  state.sides[seat * SIDE_FIELDS + (resource === 'fuel' ? FUEL : WATER)] += amount;
}

/** NO_HEX until it is placed. */
export function headquartersOf(state: State, seat: Seat): Hex {
  return state.sides[seat * SIDE_FIELDS + HEADQUARTERS_HEX];
}

export function setHeadquartersHex(state: State, seat: Seat, hex: Hex): void {
  state.sides[seat * SIDE_FIELDS + HEADQUARTERS_HEX] = hex;
}

export function headquartersHealth(state: State, seat: Seat): number {
  return state.sides[seat * SIDE_FIELDS + HEADQUARTERS_LEFT];
}

export function setHeadquartersHealth(state: State, seat: Seat, health: number): void {
  state.sides[seat * SIDE_FIELDS + HEADQUARTERS_LEFT] = health;
}

/** A side's units, dead ones included, run from `firstUnit` up to, but not including, `unitsEnd`. */
export function firstUnit(state: State, seat: Seat): Unit {
  return seat * state.unitsPerSide;
}

export function unitsEnd(state: State, seat: Seat): Unit {
  return firstUnit(state, seat) + state.sides[seat * SIDE_FIELDS + UNITS_RAISED];
}

/** The living ones, passengers included. */
export function unitsOf(state: State, seat: Seat): Unit[] {
  const units: Unit[] = [];
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) {
    if (healthOf(state, unit) > 0) units.push(unit);
  }
  return units;
}

export function addUnit(state: State, seat: Seat, type: UnitType, hex: Hex): Unit {
  const unit = unitsEnd(state, seat);
  state.sides[seat * SIDE_FIELDS + UNITS_RAISED]++;
  state.units[unit * UNIT_FIELDS + TYPE] = type.index;
  state.units[unit * UNIT_FIELDS + HEX] = NO_HEX;
  setHealth(state, unit, type.health);
  setPassenger(state, unit, NO_UNIT);
  relocate(state, unit, hex);
  return unit;
}

export function seatOf(state: State, unit: Unit): Seat {
  return unit < state.unitsPerSide ? 0 : 1;
}

export function typeOf(state: State, unit: Unit): UnitType {
  return state.rules.unitTypes[state.units[unit * UNIT_FIELDS + TYPE]];
}

/** NO_HEX for a passenger or a dead unit. */
export function hexOf(state: State, unit: Unit): Hex {
  return state.units[unit * UNIT_FIELDS + HEX];
}

/** NO_HEX takes the unit off the map. */
export function relocate(state: State, unit: Unit, hex: Hex): void {
  const from = hexOf(state, unit);
  if (from !== NO_HEX) state.pieces[from] = EMPTY;
  if (hex !== NO_HEX) state.pieces[hex] = unit;
  state.units[unit * UNIT_FIELDS + HEX] = hex;
}

/** 0 once it is dead. */
export function healthOf(state: State, unit: Unit): number {
  return state.units[unit * UNIT_FIELDS + HEALTH];
}

export function setHealth(state: State, unit: Unit, health: number): void {
  state.units[unit * UNIT_FIELDS + HEALTH] = health;
}

/** NO_UNIT if it carries nobody. */
export function passengerOf(state: State, unit: Unit): Unit {
  return state.units[unit * UNIT_FIELDS + PASSENGER];
}

export function setPassenger(state: State, unit: Unit, passenger: Unit): void {
  state.units[unit * UNIT_FIELDS + PASSENGER] = passenger;
}

export function isCarrying(state: State, unit: Unit): boolean {
  return passengerOf(state, unit) !== NO_UNIT;
}

/** True if the unit has done any of `deeds` this turn. */
export function hasDone(state: State, unit: Unit, deeds: number): boolean {
  return (state.units[unit * UNIT_FIELDS + DEEDS] & deeds) !== 0;
}

export function markDone(state: State, unit: Unit, deeds: number): void {
  state.units[unit * UNIT_FIELDS + DEEDS] |= deeds;
}

export function forgetDeeds(state: State, unit: Unit): void {
  state.units[unit * UNIT_FIELDS + DEEDS] = 0;
}

/** S12. */
export function mayMove(state: State, unit: Unit): boolean {
  return !hasDone(state, unit, MOVED | ACTED);
}

/** S12: it may still fire, or do one thing instead. */
export function mayAct(state: State, unit: Unit): boolean {
  return !hasDone(state, unit, ACTED);
}
