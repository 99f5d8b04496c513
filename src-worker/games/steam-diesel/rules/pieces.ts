import type { Seat } from '#worker/core/game.ts';
import { NO_HEX, type Hex } from './hex.ts';
import { NEUTRAL } from './map.ts';
import {
  EMPTY,
  headquartersHealth,
  healthOf,
  NO_UNIT,
  seatOf,
  setHeadquartersHex,
  typeOf,
  type State,
  type Unit,
} from './state.ts';
import type { PieceId } from './units.ts';

// A hex holds a unit's number, EMPTY, or one of these codes less a seat or a block's health.
const HEADQUARTERS = -2;
const TURRET = -4;
const BLOCK = -6;

export type PieceKind = 'unit' | 'headquarters' | 'turret' | 'block';

/** What stands on a hex, as plain data. */
export interface Piece {
  readonly kind: PieceKind;
  /** A unit's type, or else the same as `kind`. */
  readonly id: PieceId;
  /** NEUTRAL for a block. */
  readonly seat: Seat;
  readonly health: number;
  /** NO_UNIT unless it is a unit. */
  readonly unit: Unit;
}

/** S13. False for NO_HEX. */
export function isFree(state: State, hex: Hex): boolean {
  return hex !== NO_HEX && state.pieces[hex] === EMPTY;
}

/** NO_UNIT if there is none, or for NO_HEX. */
export function unitAt(state: State, hex: Hex): Unit {
  return hex === NO_HEX ? NO_UNIT : Math.max(state.pieces[hex], NO_UNIT);
}

/** Null for a free hex. */
export function kindAt(state: State, hex: Hex): PieceKind | null {
  const code = state.pieces[hex];
  if (code === EMPTY) return null;
  if (code > EMPTY) return 'unit';
  if (code > TURRET) return 'headquarters';
  return code > BLOCK ? 'turret' : 'block';
}

/** NEUTRAL for a block or a free hex. */
export function ownerAt(state: State, hex: Hex): Seat {
  const code = state.pieces[hex];
  if (code > EMPTY) return seatOf(state, code);
  if (code === EMPTY || code <= BLOCK) return NEUTRAL;
  return (code > TURRET ? HEADQUARTERS : TURRET) - code;
}

/** Of a hex that is not free. */
export function healthAt(state: State, hex: Hex): number {
  const code = state.pieces[hex];
  if (code > EMPTY) return healthOf(state, code);
  if (code > TURRET) return headquartersHealth(state, HEADQUARTERS - code);
  return code > BLOCK ? state.rules.turretHealth : BLOCK - code;
}

export function hasTrench(state: State, hex: Hex): boolean {
  return state.trenches[hex] === 1;
}

export function putHeadquarters(state: State, seat: Seat, hex: Hex): void {
  state.pieces[hex] = HEADQUARTERS - seat;
  setHeadquartersHex(state, seat, hex);
}

export function putTurret(state: State, seat: Seat, hex: Hex): void {
  state.pieces[hex] = TURRET - seat;
}

export function putBlock(state: State, hex: Hex, health: number): void {
  state.pieces[hex] = BLOCK - health;
}

export function describeUnit(state: State, unit: Unit): Piece {
  const { id } = typeOf(state, unit);
  return { kind: 'unit', id, seat: seatOf(state, unit), health: healthOf(state, unit), unit };
}

/** Of a hex that is not free. */
export function describePiece(state: State, hex: Hex): Piece {
  const kind = kindAt(state, hex) ?? 'unit';
  if (kind === 'unit') return describeUnit(state, unitAt(state, hex));
  return { kind, id: kind, seat: ownerAt(state, hex), health: healthAt(state, hex), unit: NO_UNIT };
}
