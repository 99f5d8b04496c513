import type { Phrase } from '#worker/core/phrase.ts';
import { OBJECT_COUNTS, OBJECTS_RU, spelt } from '../rules/number-words.ts';

/** What is wrong with typed text. */
export const slipWords = {
  notCell: {
    en: '“{text}” is not a cell. Give a letter and a number, such as {first}7.',
    ru: '«{text}» — не клетка. Нужны буква и число, например {first}7.',
  },
  offGrid: {
    en: '“{text}” is off the grid: columns run {first}–{last}, rows 1–{rows}.',
    ru: 'Клетки «{text}» на поле нет: столбцы {first}–{last}, строки 1–{rows}.',
  },
  latinLetter: {
    en: '“{text}” has a Latin letter, and the columns are Cyrillic, {first}–{last}.',
    ru: 'В «{text}» латинская буква, а столбцы подписаны русскими, {first}–{last}.',
  },
  notObject: {
    en: '“{text}” is not a straight object of 2 to 4 cells, given by its ends.',
    ru: '«{text}» — не объект: нужны концы прямой линии из 2–4 клеток.',
  },
  wrongObjects: {
    en: `A layout has ${spelt('objects')} objects: ${OBJECT_COUNTS.en}.`,
    ru: `Нужно ${OBJECTS_RU}: ${OBJECT_COUNTS.ru}.`,
  },
  touching: {
    en: 'Objects may not touch, even at a corner: {text}.',
    ru: 'Объекты не могут соприкасаться, даже углами: {text}.',
  },
  noSide: { en: 'Begin with the side: 1 or 2.', ru: 'Начните со стороны: 1 или 2.' },
  noVerb: {
    en: 'Now s for a shell, r for a rocket, ? for the radar, or + for points.',
    ru: 'Теперь м — мина, р — ракета, ? — радар или + — очки.',
  },
  noTarget: {
    en: 'Now a cell, or a site: radar, launcher or mortar.',
    ru: 'Теперь клетка или точка: радар, пусковая, миномёт.',
  },
  noCell: { en: 'Now the cell to ask about.', ru: 'Теперь клетка, о которой спрашивают.' },
  surplus: { en: '“{text}” does not belong here.', ru: '«{text}» здесь лишнее.' },
  badPoints: {
    en: 'Give the points, from 1 to {most}, and then a note if you like.',
    ru: 'Укажите очки, от 1 до {most}, и при желании — за что.',
  },
  longNote: {
    en: 'A note may have at most {most} characters.',
    ru: 'В примечании может быть не больше {most} знаков.',
  },
  badMinutes: {
    en: 'Gas lasts from {least} to {most} minutes.',
    ru: 'Газ держится от {least} до {most} минут.',
  },
} satisfies Record<string, Phrase>;

/** Why an entry is impossible, beyond what the range itself refuses. */
export const deskRefusalWords = {
  ready: { en: 'The match has not started.', ru: 'Игра ещё не началась.' },
  running: { en: 'The clock is already running.', ru: 'Часы уже идут.' },
  paused: { en: 'The match is paused.', ru: 'Игра на паузе.' },
  over: { en: 'The match is over.', ru: 'Игра окончена.' },
  noLayouts: { en: 'Both layouts must be handed in first.', ru: 'Сначала нужны расстановки обеих сторон.' },
  notHolder: {
    en: 'Only the side that holds the radar may ask it.',
    ru: 'Запрос может сделать только сторона, которая держит радар.',
  },
  sameHolder: { en: 'That is how the radar stands already.', ru: 'Про радар это уже записано.' },
  gasAlready: { en: 'The arsenal is already full of gas.', ru: 'В арсенале уже газ.' },
} satisfies Record<string, Phrase>;
