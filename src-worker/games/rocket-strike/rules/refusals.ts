import type { Refusal } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { agreeing, OBJECTS_RU, spelt } from './number-words.ts';
import { rangeRefusalWords } from './range/refusals.ts';
import { SQUADS_A_SIDE } from './squad.ts';
import { placeNames } from './terrain.ts';

export const refusalWords = {
  ...rangeRefusalWords,
  'hide-first': {
    en: `All ${spelt('objects')} objects must be hidden first.`,
    ru: `Сначала расставьте все ${OBJECTS_RU}.`,
  },
  'all-hidden': { en: 'The objects are already hidden.', ru: 'Объекты уже расставлены.' },
  'size-used': {
    en: 'No object of {size} cells is left to hide.',
    ru: 'Объектов из {size} клеток больше не осталось.',
  },
  touching: {
    en: 'Objects may not touch, even at a corner.',
    ru: 'Объекты не должны соприкасаться, даже углами.',
  },
  'draw-due': { en: 'Expected “{expected}” here.', ru: 'Здесь ожидается «{expected}».' },
  'no-draw-due': { en: 'No die or lot is due.', ru: 'Сейчас не нужен ни кубик, ни жребий.' },
  'impossible-draw': { en: 'The draw cannot give that result.', ru: 'Такой результат выпасть не может.' },
  'no-squad': { en: 'This side has no such squad.', ru: 'У этой стороны нет такого отряда.' },
  resting: { en: 'This squad sits out this turn.', ru: 'Этот отряд пропускает ход.' },
  walked: { en: 'This squad has already walked this turn.', ru: 'В этот ход отряд уже перемещался.' },
  worked: { en: 'This squad has already done its task.', ru: 'В этот ход отряд уже выполнил действие.' },
  'no-path': { en: 'No path joins {from} and {to}.', ru: 'Между точками «{from}» и «{to}» нет тропы.' },
  closed: { en: 'The enemy’s respawn is closed to you.', ru: 'В чужой мертвяк входить нельзя.' },
  'not-held': {
    en: '{place}: you need a squad there, and no enemy.',
    ru: '{place}: здесь нужен ваш отряд и ни одного чужого.',
  },
  'not-there': { en: 'The squad must be at: {place}.', ru: 'Отряд должен быть в точке «{place}».' },
  unladen: { en: 'This squad carries nothing.', ru: 'Этот отряд ничего не несёт.' },
  laden: { en: 'This squad has no room for it.', ru: 'Отряду некуда это взять.' },
  'not-lying': { en: 'No such load of yours lies here.', ru: 'Такого вашего груза здесь нет.' },
  gas: { en: 'The arsenal is full of gas.', ru: 'В арсенале газ.' },
  'shell-taken': {
    en: `Your side has already taken its ${spelt('count')} ${agreeing('count', 'shell', 'shells')} this turn.`,
    ru: `В этот ход ваша сторона уже взяла ${agreeing('count', 'свою мину', 'свои # мины')}.`,
  },
  'hull-not-lost': { en: 'There is no hull to search for.', ru: 'Корпус искать не нужно.' },
  'no-crate': { en: 'Only a squad with the crate may search.', ru: 'Искать может только отряд с ящиком.' },
  assembled: { en: 'The rocket is already assembled.', ru: 'Ракета уже собрана.' },
  'no-hull': {
    en: 'The hull must be at the launcher, in its crate.',
    ru: 'Корпус в ящике должен быть на пусковой установке.',
  },
  'no-engine': { en: 'An engine must be at the launcher.', ru: 'На пусковой установке нет двигателя.' },
  'no-rocket': { en: 'The rocket is not assembled.', ru: 'Ракета не собрана.' },
  'no-shell': { en: 'You have no shell at the mortar.', ru: 'У миномёта нет ваших мин.' },
  'no-gunsmith': { en: 'The Gunsmith is not here.', ru: 'Оружейника здесь нет.' },
  'no-task': { en: 'There is nothing to claim here.', ru: 'Здесь нечего получать.' },
  'nothing-to-tell': {
    en: 'Every object is hit, so the Informer has nothing to tell.',
    ru: 'Все объекты поражены, осведомителю нечего сообщить.',
  },
} satisfies Record<string, Phrase>;

type Kind = keyof typeof refusalWords;
export type Why = Refusal & { readonly kind: Kind };

/** The refusals without blanks, made once, because a search meets them at every node. */
export const refuse = Object.fromEntries(Object.keys(refusalWords).map((kind) => [kind, { kind }])) as Record<
  Kind,
  Why
>;

/** By the number taken. A squad takes one a turn. */
export const SHELLS_TAKEN: readonly Why[] = Array.from({ length: SQUADS_A_SIDE + 1 }, (_, count) => ({
  kind: 'shell-taken',
  count,
}));
export const NOT_HELD: readonly Why[] = placeNames.map((place) => ({ kind: 'not-held', place }));
export const NOT_THERE: readonly Why[] = placeNames.map((place) => ({ kind: 'not-there', place }));
