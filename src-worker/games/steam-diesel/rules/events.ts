import type { Seat } from '#worker/core/game.ts';
import type { Hex } from './hex.ts';
import type { Piece } from './pieces.ts';
import type { Cause } from './state.ts';
import type { Resource } from './units.ts';

/** Each piece is described as it was just before the event, or as it appears. */
export type GameEvent =
  /** The other side gets `bonus` of each resource. */
  | { kind: 'lots'; first: Seat; bonus: number }
  /** A headquarters or a unit, while setting up. */
  | { kind: 'deployed'; piece: Piece; hex: Hex }
  /** A side's turn starts, and its income is paid. */
  | { kind: 'turn'; seat: Seat; turn: number; fuel: number; water: number }
  /** `path` starts at the hex that it left. */
  | { kind: 'moved'; piece: Piece; path: Hex[]; cost: number; resource: Resource | null; carrying: boolean }
  | { kind: 'boarded' | 'unloaded'; piece: Piece; vehicle: Piece; from: Hex; to: Hex }
  /** `damage` may exceed the target's health. */
  | { kind: 'fired'; piece: Piece; target: Piece; from: Hex; to: Hex; damage: number; healthLeft: number }
  /** A passenger's follows its vehicle's. */
  | { kind: 'destroyed'; piece: Piece; hex: Hex; aboard: boolean }
  /** `owner` is NEUTRAL when an enemy site is only half taken. */
  | { kind: 'captured'; piece: Piece; hex: Hex; resource: Resource; owner: Seat; formerOwner: Seat }
  | { kind: 'dug'; piece: Piece; hex: Hex }
  | { kind: 'trench-lost'; hex: Hex }
  /** The target is a block or a turret. */
  | { kind: 'built' | 'cleared'; piece: Piece; target: Piece; from: Hex; to: Hex }
  | { kind: 'repaired'; piece: Piece; target: Piece; from: Hex; to: Hex; amount: number }
  | { kind: 'over'; winner: Seat | null; cause: Cause };
