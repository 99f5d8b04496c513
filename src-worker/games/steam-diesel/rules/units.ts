import type { Phrase } from '#worker/core/phrase.ts';

/** Diesel burns fuel, and steam boils water. */
export type Resource = 'fuel' | 'water';
export const RESOURCES: readonly Resource[] = ['fuel', 'water'];

export const SOLDIER_IDS = ['infantry', 'engineer', 'builder', 'diesel-mechanic', 'steam-mechanic'] as const;
export type SoldierId = (typeof SOLDIER_IDS)[number];

export const VEHICLE_IDS = [
  'diesel-car',
  'diesel-light',
  'diesel-medium',
  'diesel-heavy',
  'steam-car',
  'steam-light',
  'steam-medium',
  'steam-heavy',
] as const;
export type VehicleId = (typeof VEHICLE_IDS)[number];

/** The units' words in a record. Actions, states and the network know a type by its place here. */
export const UNIT_IDS = [...SOLDIER_IDS, ...VEHICLE_IDS] as const;
export type UnitId = (typeof UNIT_IDS)[number];

export type PieceId = UnitId | 'headquarters' | 'turret' | 'block';

/** A kind of unit under one ruleset. */
export interface UnitType {
  readonly id: UnitId;
  /** Into `UNIT_IDS`. */
  readonly index: number;
  readonly points: number;
  readonly health: number;
  readonly damage: number;
  readonly damageToHeadquarters: number;
  readonly damageToBlock: number;
  /** What a trench multiplies its damage by. */
  readonly trenchFactor: number;
  /** Its longest move. */
  readonly steps: number;
  /** What a vehicle runs on; null for infantry, specialists included. */
  readonly resource: Resource | null;
  /** Of its resource, for each hex: empty, and with a passenger. */
  readonly use: number;
  readonly ladenUse: number;
  /** The vehicles that a mechanic repairs, by what they run on, and the health that it restores. */
  readonly repairs: Resource | null;
  readonly repair: number;
}

/** S1: what a vehicle runs on, or what the vehicles of a mechanic do. */
export function engineOf(id: UnitId): Resource | null {
  if (id.startsWith('diesel')) return 'fuel';
  return id.startsWith('steam') ? 'water' : null;
}

export function isVehicle(type: UnitType): boolean {
  return type.resource !== null;
}

/** S14. */
export function needsCleanGround(type: UnitType): boolean {
  return type.resource === 'fuel';
}

/** S13, S15: in the vehicle's own resource. Infantry pays nothing. */
export function moveCost(type: UnitType, steps: number, carrying: boolean): number {
  return steps * (carrying ? type.ladenUse : type.use);
}

/** The longest move that `stock` of the unit's resource pays for. */
export function affordableSteps(type: UnitType, stock: number, carrying: boolean): number {
  if (!isVehicle(type)) return type.steps;
  return Math.min(type.steps, Math.floor(stock / moveCost(type, 1, carrying)));
}

/** In lower case, and in Russian in the nominative. */
export const pieceNames: Readonly<Record<PieceId, Phrase>> = {
  infantry: { en: 'infantry', ru: 'пехота' },
  engineer: { en: 'engineer', ru: 'инженер' },
  builder: { en: 'builder', ru: 'строитель' },
  'diesel-mechanic': { en: 'diesel mechanic', ru: 'механик ДВС' },
  'steam-mechanic': { en: 'steam mechanic', ru: 'механик по пару' },
  'diesel-car': { en: 'diesel armoured car', ru: 'бронемобиль ДВС' },
  'diesel-light': { en: 'diesel light tank', ru: 'лёгкий танк ДВС' },
  'diesel-medium': { en: 'diesel medium tank', ru: 'средний танк ДВС' },
  'diesel-heavy': { en: 'diesel heavy tank', ru: 'тяжёлый танк ДВС' },
  'steam-car': { en: 'steam armoured car', ru: 'паровой бронемобиль' },
  'steam-light': { en: 'steam light tank', ru: 'лёгкий паротанк' },
  'steam-medium': { en: 'steam medium tank', ru: 'средний паротанк' },
  'steam-heavy': { en: 'steam heavy tank', ru: 'тяжёлый паротанк' },
  headquarters: { en: 'headquarters', ru: 'штаб' },
  turret: { en: 'turret', ru: 'турель' },
  block: { en: 'block', ru: 'блок' },
};

/** A piece's name as a sentence starts with it. */
export function titleOf(id: PieceId): Phrase {
  const capital = (name: string): string => name[0].toUpperCase() + name.slice(1);
  return { en: capital(pieceNames[id].en), ru: capital(pieceNames[id].ru) };
}
