import type { Phrase } from '#worker/core/phrase.ts';

export const termsWords = {
  clock: { en: 'Game clock', ru: 'Часы партии' },
  noClock: { en: 'No game clock', ru: 'Без часов' },
  timeControl: { en: '{minutes} min + {increment} s', ru: '{minutes} мин + {increment} с' },
  clockNote: {
    en: 'Each turn adds {increment} s. A person who runs out of time loses.',
    ru: 'Каждый ход добавляет {increment} с. Кто не уложится, проигрывает.',
  },
  timeLeft: { en: 'Time left: {side}', ru: 'Осталось времени: {side}' },
  outOfTime: { en: '{side} ran out of time.', ru: '{side}: время истекло.' },

  handicap: { en: 'Handicap', ru: 'Фора' },
  noHandicap: { en: 'No handicap', ru: 'Без форы' },
  helped: { en: 'It helps', ru: 'Кому фора' },
  handicapFor: { en: 'Handicap in favour of {side}', ru: 'Фору получает: {side}' },
  handicapStep: {
    en: '{step, select, 1 {Small} 2 {Medium} other {Large}} handicap',
    ru: '{step, select, 1 {Малая} 2 {Средняя} other {Большая}} фора',
  },
  notRated: { en: 'The game is not rated.', ru: 'Партия идёт без рейтинга.' },

  attacksNow: {
    en: 'In the rematch you change sides, and {side} attacks.',
    ru: 'В реванше вы меняетесь сторонами: атакует {side}.',
  },
  sidesChange: {
    en: 'In the rematch you change sides, and the defender attacks.',
    ru: 'В реванше вы меняетесь сторонами: атакует тот, кто оборонялся.',
  },
  attacksAgain: { en: 'In the rematch {side} attacks again.', ru: 'В реванше снова атакует {side}.' },
  youAttack: { en: 'In the rematch you attack again.', ru: 'В реванше снова атакуете вы.' },
  computerAttacks: {
    en: 'In the rematch the computer attacks again.',
    ru: 'В реванше снова атакует компьютер.',
  },
  movesFirst: { en: 'In the rematch {side} moves first.', ru: 'Первый ход в реванше: {side}.' },
  byLots: {
    en: 'In the rematch, lots decide who moves first.',
    ru: 'Кто ходит первым в реванше, решит жребий.',
  },
} satisfies Record<string, Phrase>;
