/** What stands on a cell: nothing, one of the player's buildings, or spawn. */
export type Kind = number;

export const EMPTY = 0;
export const BASE = 1;
export const GUN = 2;
export const LAUNCHER = 3;
export const SILO = 4;
export const GENERATOR = 5;
export const FACTORY = 6;
export const AMPLIFIER = 7;
export const CRYO = 8;
export const FORT = 9;
export const MODULE = 10;
export const ENEMY_AMPLIFIER = 11;
export const HIVE = 12;
export const NEST = 13;
export const ACCELERATOR = 14;
export const METABOLISER = 15;
export const CUB = 16;

export const BUILDABLE = [GENERATOR, FACTORY, AMPLIFIER, CRYO, GUN, LAUNCHER, SILO, FORT, MODULE];

export const LEVIATHAN_ARMOUR = 25;
export const LEVIATHAN_SPEED = 3;
export const CRYOS_TO_WIN = 5;

/** L15: what each face of the d10 spawns, from 1 up. */
export const SPAWN_BY_FACE: readonly Kind[] = [
  ...[ENEMY_AMPLIFIER, ENEMY_AMPLIFIER, HIVE, HIVE, NEST, NEST],
  ...[ACCELERATOR, ACCELERATOR, METABOLISER, CUB],
];

/** What an attack sends at its target. It can be shot down on the way (L21). */
export interface Projectile {
  readonly name: 'bullet' | 'rocket' | 'missile' | 'flyer' | 'beetle';
  readonly air: boolean;
  readonly armour: number;
}

export interface Spec {
  /** As the record spells it. */
  readonly name: string;
  readonly cost: number;
  readonly power: number;
  readonly armour: number;
  readonly capacity: number;
  /** The number that amplifiers raise; 0 for a thing that is never amplified. */
  readonly output: number;
  readonly range: number;
  readonly hitsAir: boolean;
  readonly projectile: Projectile | null;
}

function spec(name: string, figures: Partial<Spec>): Spec {
  const plain = { cost: 0, power: 0, armour: 1, capacity: 1, output: 0, range: 0 };
  return { name, ...plain, hitsAir: false, projectile: null, ...figures };
}

const BULLET: Projectile = { name: 'bullet', air: false, armour: 1 };
const ROCKET: Projectile = { name: 'rocket', air: true, armour: 1 };
const MISSILE: Projectile = { name: 'missile', air: true, armour: 2 };
const FLYER: Projectile = { name: 'flyer', air: true, armour: 1 };
const BEETLE: Projectile = { name: 'beetle', air: false, armour: 2 };

/** The tables of L8 and L15, by kind. */
export const SPECS: readonly Spec[] = [
  spec('empty', { armour: 0, capacity: 0 }),
  spec('base', {}),
  spec('gun', { cost: 1, power: 1, capacity: 3, output: 2, range: 2, projectile: BULLET }),
  spec('launcher', {
    ...{ cost: 2, power: 2, armour: 2, capacity: 3, output: 1 },
    ...{ range: 2, hitsAir: true, projectile: ROCKET },
  }),
  spec('silo', { cost: 2, power: 4, armour: 3, output: 5, range: Infinity, projectile: MISSILE }),
  spec('generator', { cost: 1, output: 1 }),
  spec('factory', { cost: 1, power: 2, capacity: 2, output: 1 }),
  spec('amplifier', { cost: 2, power: 1, capacity: Infinity }),
  spec('cryo', { cost: 3, power: 2, output: 1 }),
  spec('fort', { cost: 1, armour: 2, capacity: 0 }),
  spec('module', { cost: 1, capacity: Infinity, output: 3 }),
  spec('enemy-amplifier', { power: 1, capacity: Infinity }),
  spec('hive', { capacity: 2, output: 1, range: 2, hitsAir: true, projectile: FLYER }),
  spec('nest', { capacity: 3, output: 1, range: 1, projectile: BEETLE }),
  spec('accelerator', { output: 1 }),
  spec('metaboliser', { armour: 2 }),
  spec('cub', { armour: 3 }),
];

export function isBuilding(kind: Kind): boolean {
  return kind >= BASE && kind <= MODULE;
}

/** Cubs included. */
export function isSpawn(kind: Kind): boolean {
  return kind >= ENEMY_AMPLIFIER;
}

export function isWeapon(kind: Kind): boolean {
  return kind === GUN || kind === LAUNCHER || kind === SILO;
}

export function isAmplifier(kind: Kind): boolean {
  return kind === AMPLIFIER || kind === ENEMY_AMPLIFIER;
}

/** A hive or a nest. */
export function isLair(kind: Kind): boolean {
  return kind === HIVE || kind === NEST;
}

export function canGuard(kind: Kind): boolean {
  return kind === GUN || kind === LAUNCHER;
}
