import type { Phrase } from '#worker/core/phrase.ts';
import { average, byWeapon, KNOCKOUT, LAYOUTS, minutesRu, percent, SHOTS } from './parts.ts';

export const pieceWords = {
  squad: { en: 'Look at squad {number} {at}.', ru: 'Посмотрите на отряд {number} {at}.' },
  place: { en: 'Look at what can be done {at}.', ru: 'Посмотрите, что можно сделать {at}.' },
} satisfies Record<string, Phrase>;

export const concernWords = {
  hiding: {
    en: 'The enemy learns from each find, so any pattern in your layout helps it.',
    ru: 'Противник делает выводы из каждой находки, и любая закономерность в расстановке ему на руку.',
  },
  lastTurn: {
    en: 'This is your last turn: whatever is not fired now is lost.',
    ru: 'Это ваш последний ход: что не выстрелит сейчас, пропадёт.',
  },
  quiet: {
    en: 'Nothing is urgent. Check that each squad stands where it is needed next turn.',
    ru: 'Срочных дел нет. Проверьте, стоит ли каждый отряд там, где понадобится в следующий ход.',
  },
} satisfies Record<string, Phrase>;

export const stepWords = {
  hide: {
    en: 'Hide the objects as shown. They are placed at random, so one find says nothing of where the others are.',
    ru: 'Спрячьте объекты, как показано. Они расставлены случайно, и по одному не угадать, где остальные.',
  },
  fire: {
    en: byWeapon(
      `Fire the rocket at {cell}: its cross makes ${average('worth')} new hits on average, over ${LAYOUTS.en}.`,
      `Fire a shell at {cell}: it scores in ${percent('worth')} of ${LAYOUTS.en}.`,
    ),
    ru: byWeapon(
      `Пустите ракету по {cell}: если перебрать возможные расстановки, её крест даёт в среднем ${average('worth')} нового попадания.`,
      `Выстрелите миной по {cell}: она приносит очки в ${percent('worth')} ${LAYOUTS.ru}.`,
    ),
  },
  strike: {
    en: `Fire ${SHOTS.en} at {site}{left, plural, =0 {, to knock it out ${KNOCKOUT.en}} other {: # more in a row will knock it out}}.`,
    ru: `Направьте ${SHOTS.ru} на {site}{left, plural, =0 {, чтобы вывести точку из строя ${KNOCKOUT.ru}} other {: ещё # подряд, и точка выйдет из строя}}.`,
  },
  ask: {
    en: `Ask the radar about {cell}, which is occupied in ${percent('chance')} of ${LAYOUTS.en}. The answer takes {radarMinutes} minutes, and no shell.`,
    ru: `Запросите у радара клетку {cell}: она занята в ${percent('chance')} ${LAYOUTS.ru}. Ответ придёт через ${minutesRu('radarMinutes')} и не стоит ни одной мины.`,
  },
  more: {
    en: 'See how it turns out before you plan the rest of the turn.',
    ru: 'Остаток хода планируйте, когда увидите результат.',
  },
  end: {
    en: 'End the turn, with the score at {own} to {enemy}{turns, plural, =0 {: it is your last} other { and {shells, plural, =0 {no shells} one {# shell} other {# shells}} in stock}}.',
    ru: 'Завершите ход при счёте {own}:{enemy}{turns, plural, =0 {. Он у вас последний} other {, {shells, plural, =0 {без мин} one {с # миной} other {с # минами}} в запасе}}.',
  },
  tooLate: {
    en: 'This late in the match, it changes nothing.',
    ru: 'В самом конце игры это уже ничего не меняет.',
  },
  duels: {
    en: `The dice then settle the fight {at}, which you can win with a chance of ${percent('odds')}.`,
    ru: `Стычку {at} решат кубики: вы можете победить с шансом ${percent('odds')}.`,
  },
  enemyFire: {
    en: `The enemy can fire ${SHOTS.en} in reply.`,
    ru: `В ответ противник может выпустить ${SHOTS.ru}.`,
  },
  enemyAttack: { en: 'Beware of an attack {at}.', ru: 'Берегитесь атаки {at}.' },
} satisfies Record<string, Phrase>;
