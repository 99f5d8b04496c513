import type { Phrase } from '#worker/core/phrase.ts';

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

/** In the order of the die's faces. */
export const SPAWN = [ENEMY_AMPLIFIER, HIVE, NEST, ACCELERATOR, METABOLISER, CUB];

/** Each kind as the record spells it. */
export const KIND_NAMES: readonly string[] = [
  ...[
    'empty',
    'base',
    'gun',
    'launcher',
    'silo',
    'generator',
    'factory',
    'amplifier',
    'cryo',
    'fort',
    'module',
  ],
  ...['enemy-amplifier', 'hive', 'nest', 'accelerator', 'metaboliser', 'cub'],
];

/** What an attack sends at its target. It can be shot down on the way (L21). */
export interface Projectile {
  readonly name: 'bullet' | 'rocket' | 'missile' | 'flyer' | 'beetle';
  readonly air: boolean;
  readonly armour: number;
}

export interface Spec {
  readonly cost: number;
  readonly power: number;
  readonly armour: number;
  readonly capacity: number;
  /** The number that amplifiers raise; 0 for a thing that is never amplified. */
  readonly output: number;
  readonly range: number;
  readonly hitsAir: boolean;
  /** Whether it intercepts what goes by ground (L22). */
  readonly stopsGround: boolean;
  readonly projectile: Projectile | null;
}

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

const names: Readonly<Record<string, Phrase>> = {
  empty: { en: 'Empty cell', ru: 'Пустая клетка' },
  base: { en: 'Base', ru: 'База' },
  gun: { en: 'Gun', ru: 'Пулемёт' },
  launcher: { en: 'Launcher', ru: 'Ракетный комплекс' },
  silo: { en: 'Silo', ru: 'Ракетная шахта' },
  generator: { en: 'Generator', ru: 'Генератор' },
  factory: { en: 'Factory', ru: 'Завод' },
  amplifier: { en: 'Amplifier', ru: 'Усилитель' },
  cryo: { en: 'Cryo chamber', ru: 'Криокамера' },
  fort: { en: 'Fort', ru: 'Укрепление' },
  module: { en: 'Module', ru: 'Строительный модуль' },
  'enemy-amplifier': { en: 'Enemy amplifier', ru: 'Вражеский усилитель' },
  hive: { en: 'Hive', ru: 'Улей' },
  nest: { en: 'Nest', ru: 'Гнездо' },
  accelerator: { en: 'Accelerator', ru: 'Ускоритель' },
  metaboliser: { en: 'Metaboliser', ru: 'Метаболизатор' },
  cub: { en: 'Cub', ru: 'Детёныш' },
};

/** Null names the Leviathan. */
export function nameOf(kind: Kind | null): Phrase {
  return kind === null ? { en: 'Leviathan', ru: 'Левиафан' } : names[KIND_NAMES[kind]];
}
