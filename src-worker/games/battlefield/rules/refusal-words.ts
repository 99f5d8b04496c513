import type { Phrase } from '#worker/core/phrase.ts';

export const refusalWords = {
  'off-field': {
    en: 'There is no cell {cell}: rows run from 0 to 6.',
    ru: 'Клетки {cell} нет: ряды идут от 0 до 6.',
  },
  'still-placing': {
    en: 'The battle has not begun: in round zero squads are only placed.',
    ru: 'Бой ещё не начался: в нулевом раунде отряды только расставляют.',
  },
  'placing-over': {
    en: 'Round zero is over: squads now enter from reserve, and withdraw, on the back column.',
    ru: 'Нулевой раунд окончен: теперь отряды вводят и выводят через свой крайний столбец.',
  },
  'nothing-placed': { en: 'Place at least one squad first.', ru: 'Сначала поставьте хотя бы один отряд.' },
  'no-such-squad': {
    en: 'There is no squad {number}: the roster has {count}.',
    ru: 'Отряда {number} нет: всего их в войске {count}.',
  },
  'not-in-reserve': { en: 'Squad {number} is not in reserve.', ru: 'Отряд {number} не в резерве.' },
  'field-full': {
    en: 'At most {max} squads of a side may be on the field at once.',
    ru: 'На поле может быть не больше {max} отрядов одной стороны.',
  },
  'outside-zone': { en: 'Cell {cell} is outside your zone.', ru: 'Клетка {cell} вне вашей зоны.' },
  'not-an-entry': {
    en: 'Reserves enter on your back column{ambush, select, true { or on rows 0 and 6 of your zone} other {}}, not at {cell}.',
    ru: 'Резерв входит через ваш крайний столбец{ambush, select, true { или ряды 0 и 6 вашей зоны} other {}}, а не через клетку {cell}.',
  },
  occupied: {
    en: 'Cell {cell} already holds a squad of yours.',
    ru: 'В клетке {cell} уже стоит ваш отряд.',
  },
  'no-squad': { en: 'You have no squad at {cell}.', ru: 'В клетке {cell} нет вашего отряда.' },
  'no-steps': {
    en: 'The squad at {cell} has no steps left this half.',
    ru: 'У отряда в клетке {cell} кончился запас хода.',
  },
  'not-adjacent': {
    en: 'A step goes one cell forward, back, up or down, and {to} is not next to {from}.',
    ru: 'Шаг делают на одну клетку вперёд, назад, вверх или вниз, а {to} не соседствует с {from}.',
  },
  'engaged-step': {
    en: 'The squad at {cell} is engaged: it may only stay or step back.',
    ru: 'Отряд в клетке {cell} связан боем: он может только стоять или отступить назад.',
  },
  'not-back-column': {
    en: 'A squad withdraws only from your back column, not from {cell}.',
    ru: 'Вывести отряд можно только со своего крайнего столбца, а не из клетки {cell}.',
  },
  'already-attacked': {
    en: 'The squad at {cell} has already attacked this half.',
    ru: 'Отряд в клетке {cell} уже атаковал в этот ход.',
  },
  'no-enemy': { en: 'There is no enemy at {cell}.', ru: 'В клетке {cell} нет противника.' },
  'no-melee': {
    en: '{name} cannot strike: their melee power is 0.',
    ru: '{name} не бьются врукопашную: их рукопашная сила равна нулю.',
  },
  'no-missiles': { en: '{name} have nothing to shoot or throw.', ru: '{name} не стреляют и не метают.' },
  'no-volleys': {
    en: 'The squad at {cell} has no volleys left.',
    ru: 'У отряда в клетке {cell} не осталось залпов.',
  },
  'engaged-volley': {
    en: 'The squad at {cell} is engaged, so it cannot shoot or throw.',
    ru: 'Отряд в клетке {cell} связан боем и не может ни стрелять, ни метать.',
  },
  'out-of-range': {
    en: 'The target is {distance} cells away, and the range is {range}.',
    ru: 'До цели {distance, plural, one {# клетка} few {# клетки} other {# клеток}}, а дальность — {range}.',
  },
  'friend-in-target': {
    en: 'A volley at {cell} would hit your own squad.',
    ru: 'Залп по клетке {cell} задел бы ваш отряд.',
  },
} satisfies Record<string, Phrase>;
