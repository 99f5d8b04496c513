import type { Phrase } from '#worker/core/phrase.ts';
import { seatNames as usualNames } from '#worker/games/steam-diesel/rules/map.ts';
import type { Resource, UnitId, UnitType } from '#worker/games/steam-diesel/rules/units.ts';
import { say } from '#renderer/app/language.ts';
import { sidesCalled } from '#renderer/players/side-names.ts';

export { titleOf } from '#worker/games/steam-diesel/rules/units.ts';

export const seatNames = sidesCalled(usualNames);

export const resourceNames: Readonly<Record<Resource, Phrase>> = {
  fuel: { en: 'Fuel', ru: 'Топливо' },
  water: { en: 'Water', ru: 'Вода' },
};

const diesel = {
  en: 'Tough, but cannot cross contaminated ground.',
  ru: 'Прочная машина, но по заражённой земле не пройдёт.',
};
const steam = {
  en: 'Frail, but drives through contaminated ground.',
  ru: 'Броня слабее, зато заражённая земля не помеха.',
};

const unitRoles: Readonly<Record<UnitId, Phrase>> = {
  infantry: {
    en: 'Captures mines and wells. Deals {damageToHeadquarters} to a headquarters.',
    ru: 'Захватывает шахты и колодцы. Штабу наносит {damageToHeadquarters} урона.',
  },
  engineer: {
    en: 'Digs trenches, in which infantry deals {trenchFactor, plural, =1 {no more} =2 {double} other {# times as much}}.',
    ru: 'Роет окопы: из них пехота бьёт {trenchFactor, plural, =1 {не} =2 {вдвое} one {в # раз} few {в # раза} other {в # раз}} сильнее.',
  },
  builder: {
    en: 'Places blocks, and turrets beside the headquarters.',
    ru: 'Ставит блоки, а у штаба — турели.',
  },
  'diesel-mechanic': {
    en: 'Restores {repair} health to a diesel vehicle.',
    ru: 'Возвращает машине с ДВС {repair} здоровья.',
  },
  'steam-mechanic': {
    en: 'Restores {repair} health to a steam vehicle.',
    ru: 'Возвращает паровой машине {repair} здоровья.',
  },
  'diesel-car': diesel,
  'diesel-light': diesel,
  'diesel-medium': diesel,
  'diesel-heavy': diesel,
  'steam-car': steam,
  'steam-light': steam,
  'steam-medium': steam,
  'steam-heavy': steam,
};

/** What a kind of unit is for, in the language of the screen. */
export function roleOf({ id, damageToHeadquarters, trenchFactor, repair }: UnitType): string {
  return say(unitRoles[id], { damageToHeadquarters, trenchFactor, repair });
}
