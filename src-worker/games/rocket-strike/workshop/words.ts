import type { Phrase } from '#worker/core/phrase.ts';
import { agreeing, pointsEn, pointsRu } from '../rules/number-words.ts';

export const endings = {
  points: { en: 'A lead on points', ru: 'Перевес в очках' },
  'equal-points': { en: 'Equal points', ru: 'Равный счёт' },
  goal: { en: 'Red’s goal reached', ru: 'Цель красных достигнута' },
  'goal-missed': { en: 'Red’s goal missed', ru: 'Цель красных не достигнута' },
  resignation: { en: 'Resignation', ru: 'Сдача' },
} satisfies Record<string, Phrase>;

export const pieces = {
  shell: { en: 'Shells at the grid', ru: 'Мины по полю' },
  rocket: { en: 'Rockets at the grid', ru: 'Ракеты по полю' },
  'shell-at-site': { en: 'Shells at sites', ru: 'Мины по точкам' },
  'rocket-at-site': { en: 'Rockets at sites', ru: 'Ракеты по точкам' },
  ask: { en: 'Radar requests', ru: 'Запросы радару' },
  informer: { en: 'The Informer’s tips', ru: 'Сведения осведомителя' },
  outpost: { en: 'Outposts held', ru: 'Удержанные заставы' },
} satisfies Record<string, Phrase>;

export const columns = {
  count: { en: 'Used in a game', ru: 'Применено за партию' },
  merit: { en: 'Points from each', ru: 'Очков за одно применение' },
} satisfies Record<string, Phrase>;

export const flawWords = {
  noSquads: {
    en: '{side} needs at least one squad.',
    ru: '{side} остались без отрядов: нужен хотя бы один.',
  },
  shared: {
    en: 'Both sides start {at}. Move one of them away.',
    ru: 'Обе стороны начинают {at}. Уведите одну из них.',
  },
  overloaded: {
    en: `{squad} is overloaded: by these rules a squad carries at most ${agreeing('squadShells', '# shell', '# shells')}.`,
    ru: `{squad} перегружен: по этим правилам отряд несёт не больше ${agreeing('squadShells', '# мины', '# мин')}.`,
  },
  uselessLoad: {
    en: '{squad} has no use for its load: the {isShells, select, true {mortar} other {launcher}} is wrecked.',
    ru: '{squad} несёт груз зря: {isShells, select, true {миномёт разбит} other {пусковая установка разбита}}.',
  },
  tooShort: {
    en: 'Without a goal, a match lasts at least {least} hours. Lengthen it, or give Red a goal.',
    ru: 'Без цели игра длится не меньше {least} часов. Удлините её или задайте красным цель.',
  },
  reached: {
    en: `{side} has the goal’s ${pointsEn('points')} from the start. Raise the goal, or cut the head start.`,
    ru: `{side} набирают ${pointsRu('points')} ещё до первого хода. Поднимите цель или уменьшите фору.`,
  },
  farMark: {
    en: `{side} will hardly reach ${pointsEn('points')}: hitting every object makes only {most}.`,
    ru: `{side} вряд ли наберут ${pointsRu('points')}: все объекты вместе доведут счёт лишь до {most}.`,
  },
  wreckedTarget: {
    en: '{site}: Red cannot knock out a site that is already wrecked.',
    ru: '{site}: красные не могут вывести из строя то, что уже разбито.',
  },
  safeTarget: {
    en: '{site}: no working weapon can fire at it, so Red cannot win.',
    ru: '{site}: по этой точке не из чего стрелять, и красные не смогут победить.',
  },
  noWeapons: {
    en: 'Both weapons are wrecked, so only outposts can score.',
    ru: 'Разбиты и пусковая установка, и миномёт: очки приносят только заставы.',
  },
} satisfies Record<string, Phrase>;
