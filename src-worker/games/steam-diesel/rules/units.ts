/** Diesel burns fuel, and steam boils water. */
export type Resource = 'fuel' | 'water';
export const RESOURCES: readonly Resource[] = ['fuel', 'water'];

export type UnitId =
  | 'infantry'
  | 'engineer'
  | 'builder'
  | `${'diesel' | 'steam'}-${'mechanic' | 'car' | 'light' | 'medium' | 'heavy'}`;

export interface UnitType {
  /** Also its word in a record. */
  readonly id: UnitId;
  readonly health: number;
  readonly damage: number;
  /** What a vehicle runs on; null for infantry, specialists included. */
  readonly resource: Resource | null;
  /** Of its resource, for each hex. */
  readonly use: number;
  readonly points: number;
  /** The vehicles that a mechanic repairs, by what they run on. */
  readonly repairs: Resource | null;
}

function soldier(id: UnitId, points: number, repairs: Resource | null = null): UnitType {
  return { id, health: 1, damage: 1, resource: null, use: 0, points, repairs };
}

function vehicle(
  id: UnitId,
  resource: Resource,
  { health, damage, use, points }: Pick<UnitType, 'health' | 'damage' | 'use' | 'points'>,
): UnitType {
  return { id, health, damage, resource, use, points, repairs: null };
}

/** S1, S2. */
export const UNIT_TYPES: readonly UnitType[] = [
  soldier('infantry', 1),
  soldier('engineer', 5),
  soldier('builder', 5),
  soldier('diesel-mechanic', 5, 'fuel'),
  soldier('steam-mechanic', 5, 'water'),
  vehicle('diesel-car', 'fuel', { health: 8, damage: 2, use: 1, points: 10 }),
  vehicle('diesel-light', 'fuel', { health: 12, damage: 8, use: 2, points: 15 }),
  vehicle('diesel-medium', 'fuel', { health: 14, damage: 10, use: 2, points: 20 }),
  vehicle('diesel-heavy', 'fuel', { health: 18, damage: 12, use: 2, points: 30 }),
  vehicle('steam-car', 'water', { health: 4, damage: 2, use: 1, points: 10 }),
  vehicle('steam-light', 'water', { health: 6, damage: 8, use: 2, points: 15 }),
  vehicle('steam-medium', 'water', { health: 7, damage: 10, use: 2, points: 20 }),
  vehicle('steam-heavy', 'water', { health: 9, damage: 12, use: 2, points: 30 }),
];

/** S22: the health that a mechanic restores. */
export const REPAIR: Readonly<Record<Resource, number>> = { fuel: 8, water: 6 };

export const HEADQUARTERS_HEALTH = 80;
export const BLOCK_HEALTH = 8;
export const TURRET_HEALTH = 1;
export const TURRET_DAMAGE = 2;

export function unitType(id: UnitId): UnitType {
  return UNIT_TYPES[UNIT_TYPES.findIndex((type) => type.id === id)];
}

export function isVehicle(type: UnitType): boolean {
  return type.resource !== null;
}

/** S14. */
export function needsCleanGround(type: UnitType): boolean {
  return type.resource === 'fuel';
}
