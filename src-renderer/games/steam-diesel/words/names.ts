import type { Phrase } from '#worker/core/phrase.ts';
import type { Piece } from '#worker/games/steam-diesel/rules/pieces.ts';
import {
  pieceNames,
  type Resource,
  type UnitId,
  type UnitType,
} from '#worker/games/steam-diesel/rules/units.ts';
import { say } from '#renderer/app/language.ts';
import { sidesCalled } from '#renderer/players/side-names.ts';

export const seatNames = sidesCalled([
  { en: 'West', ru: 'Запад' },
  { en: 'East', ru: 'Восток' },
]);

export const resourceNames: Readonly<Record<Resource, Phrase>> = {
  fuel: { en: 'Fuel', ru: 'Топливо' },
  water: { en: 'Water', ru: 'Вода' },
};

/** A piece's name as a sentence starts with it. */
export function titleOf(id: Piece['id']): Phrase {
  const capital = (name: string): string => name[0].toUpperCase() + name.slice(1);
  return { en: capital(pieceNames[id].en), ru: capital(pieceNames[id].ru) };
}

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
