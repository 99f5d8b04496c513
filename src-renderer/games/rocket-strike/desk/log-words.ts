import type { Phrase } from '../../../../src-worker/rules/phrase.ts';

/** What the log, the alerts and the report say. */
export const logWords = {
  start: { en: 'The match starts', ru: 'Игра началась' },
  pause: { en: 'Paused', ru: 'Пауза' },
  resume: { en: 'Resumed', ru: 'Игра продолжается' },
  finish: { en: 'The match is ended early', ru: 'Игра завершена досрочно' },
  gridShot: { en: '{weapon} at {cell}', ru: '{weapon} по {cell}' },
  siteShot: {
    en: '{weapon} at the {site, select, 0 {radar} 1 {launcher} other {mortar}}',
    ru: '{weapon} по {site, select, 0 {радару} 1 {пусковой установке} other {миномёту}}',
  },
  ask: { en: 'Radar request for {cell}', ru: 'Запрос радара: {cell}' },
  holds: { en: 'Radar taken', ru: 'Радар занят' },
  nobodyHolds: { en: 'Nobody holds the radar', ru: 'Радар никто не держит' },
  gas: { en: 'Gas in the arsenal for {minutes} min', ru: 'Газ в арсенале на {minutes} мин' },
  task: { en: 'Extra task', ru: 'Дополнительная задача' },
  penalty: { en: 'Penalty', ru: 'Штраф' },

  hit: { en: 'Hit', ru: 'Попадание' },
  miss: { en: 'Miss', ru: 'Мимо' },
  hits: { en: 'Hit: {cells}', ru: 'Попадание: {cells}' },
  misses: { en: 'Miss: {cells}', ru: 'Мимо: {cells}' },
  points: {
    en: '{sign}{points, plural, one {# point} other {# points}}',
    ru: '{sign}{points, plural, one {# очко} few {# очка} other {# очков}}',
  },
  hitBefore: { en: 'No points: hit before', ru: 'Без очков: повторное попадание' },
  volley: { en: '{count} of {most} in a row', ru: '{count} из {most} подряд' },
  disabled: {
    en: '{site, select, 0 {Radar} 1 {Launcher} other {Mortar}} disabled',
    ru: '{site, select, 0 {Радар выведен} 1 {Пусковая выведена} other {Миномёт выведен}} из строя',
  },
  flag: { en: 'Flag up for {minutes} min', ru: 'Флаг на {minutes} мин' },
  answerIn: { en: 'Answer in {minutes} min', ru: 'Ответ через {minutes} мин' },
  cancelled: {
    en: '{name}: {count, plural, one {radar request} other {# radar requests}} cancelled',
    ru: '{name}: {count, plural, one {запрос радара отменён} other {# запроса радара отменены}}',
  },
  struck: { en: 'Struck out', ru: 'Вычеркнуто' },
  flagged: { en: 'Does not count', ru: 'Не засчитано' },

  answer: { en: 'The radar answers', ru: 'Ответ радара' },
  occupied: { en: '{cell} is occupied', ru: 'Клетка {cell} занята' },
  empty: { en: '{cell} is empty', ru: 'Клетка {cell} пуста' },
  repaired: { en: '{site} works again', ru: '{site} снова работает' },
  flagDown: { en: 'Flag down', ru: 'Снимите флаг' },
  exposed: { en: '{site} can be targeted again', ru: '{site} снова под ударом' },
  'gas-cleared': { en: 'The gas has cleared', ru: 'Газ рассеялся' },
  gunsmith: { en: 'The Gunsmith calls both sides', ru: 'Оружейник выходит на связь' },
  'time-up': { en: 'Time is up', ru: 'Время вышло' },
} satisfies Record<string, Phrase>;
