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

export type Stat = 'speed' | 'toughness' | 'melee' | 'missile' | 'range' | 'volleys' | 'cost';

/** One man of a type, by some ruleset. */
export interface Troop extends Readonly<Record<Stat, number>> {
  readonly id: TroopId;
  readonly troopClass: TroopClass;
}

export const TROOP_CLASSES: Readonly<Record<TroopId, TroopClass>> = {
  clubmen: 'melee',
  spearmen: 'melee',
  swordsmen: 'melee',
  riders: 'melee',
  slingers: 'throwing',
  javelineers: 'throwing',
  archers: 'shooting',
  crossbowmen: 'shooting',
};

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

export const STAT_NAMES: Readonly<Record<Stat, Phrase>> = {
  cost: { en: 'Cost', ru: 'Цена' },
  speed: { en: 'Speed', ru: 'Скорость' },
  toughness: { en: 'Toughness', ru: 'Живучесть' },
  melee: { en: 'Melee', ru: 'Удар' },
  missile: { en: 'Missile', ru: 'Выстрел' },
  range: { en: 'Range', ru: 'Дальность' },
  volleys: { en: 'Volleys', ru: 'Залпы' },
};
