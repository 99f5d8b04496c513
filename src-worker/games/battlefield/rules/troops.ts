import type { Phrase } from '#worker/core/phrase.ts';

export const TROOP_IDS = [
  'clubmen',
  'spearmen',
  'swordsmen',
  'riders',
  'slingers',
  'javelineers',
  'archers',
  'crossbowmen',
] as const;

export type TroopId = (typeof TROOP_IDS)[number];
export type TroopClass = 'melee' | 'throwing' | 'shooting';

export interface Troop {
  readonly id: TroopId;
  readonly troopClass: TroopClass;
  readonly speed: number;
  readonly toughness: number;
  readonly melee: number;
  readonly missile: number;
  readonly range: number;
  readonly volleys: number;
  /** Of one man. */
  readonly cost: number;
}

type Row = [TroopClass, number, number, number, number, number, number, number];

/** B7: class, speed, toughness, melee, missile, range, volleys, cost. */
const TABLE: Readonly<Record<TroopId, Row>> = {
  clubmen: ['melee', 3, 5, 2, 0, 0, 0, 3],
  spearmen: ['melee', 2, 9, 3, 0, 0, 0, 4],
  swordsmen: ['melee', 2, 9, 5, 0, 0, 0, 6],
  riders: ['melee', 5, 8, 4, 0, 0, 0, 7],
  slingers: ['throwing', 3, 4, 1, 1, 3, 3, 3],
  javelineers: ['throwing', 3, 5, 1, 3, 2, 4, 5],
  archers: ['shooting', 2, 5, 1, 2, 4, 8, 5],
  crossbowmen: ['shooting', 1, 5, 0, 3, 4, 5, 5],
};

export const TROOPS: readonly Troop[] = TROOP_IDS.map((id) => {
  const [troopClass, speed, toughness, melee, missile, range, volleys, cost] = TABLE[id];
  return { id, troopClass, speed, toughness, melee, missile, range, volleys, cost };
});

export const TROOP_NAMES: Readonly<Record<TroopId, Phrase>> = {
  clubmen: { en: 'Clubmen', ru: 'Дубинщики' },
  spearmen: { en: 'Spearmen', ru: 'Копейщики' },
  swordsmen: { en: 'Swordsmen', ru: 'Мечники' },
  riders: { en: 'Riders', ru: 'Всадники' },
  slingers: { en: 'Slingers', ru: 'Пращники' },
  javelineers: { en: 'Javelineers', ru: 'Дротикометатели' },
  archers: { en: 'Archers', ru: 'Лучники' },
  crossbowmen: { en: 'Crossbowmen', ru: 'Арбалетчики' },
};

export function troopNamed(id: TroopId): Troop {
  return TROOPS[TROOP_IDS.indexOf(id)];
}

const SPEARMEN = troopNamed('spearmen');
const SWORDSMEN = troopNamed('swordsmen');
const RIDERS = troopNamed('riders');

/** B5: a wounded man still counts. */
export function menWith(troop: Troop, health: number): number {
  return ((health + troop.toughness - 1) / troop.toughness) | 0;
}

/** B16, with the spearmen's trait. */
export function strikeDamage(troop: Troop, men: number, target: Troop): number {
  const damage = men * troop.melee;
  return troop === SPEARMEN && target === RIDERS ? damage * 2 : damage;
}

/** B17, with the swordsmen's trait. */
export function volleyDamage(troop: Troop, men: number, target: Troop): number {
  const damage = men * troop.missile;
  return target === SWORDSMEN ? damage >> 1 : damage;
}
