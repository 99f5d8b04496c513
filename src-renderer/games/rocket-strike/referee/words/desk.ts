import type { Phrase } from '#worker/core/phrase.ts';
import type { Phase } from '#worker/games/rocket-strike/referee/clock.ts';
import type { Duration } from '#worker/games/rocket-strike/referee/journal.ts';
import type { Verb } from '#worker/games/rocket-strike/referee/shorthand.ts';
import {
  agreeing,
  OBJECT_COUNTS,
  OBJECTS_RU,
  pointsRu,
  spelt,
} from '#worker/games/rocket-strike/rules/number-words.ts';

export const words = {
  name: { en: 'Rocket Strike', ru: 'Ракетный удар' },
  purpose: {
    en: 'Run a real outdoor event: the secret grids, the clock and timers, a board for the players, and a final report.',
    ru: 'Проведите игру на полигоне: тайные расстановки, часы и таймеры, табло для игроков и итоговый протокол.',
  },
  newEvent: { en: 'New event', ru: 'Новая игра' },
  summary: { en: '{phase} · {first} : {second}', ru: '{phase} · {first} : {second}' },

  firstSide: { en: 'Side 1', ru: 'Сторона 1' },
  secondSide: { en: 'Side 2', ru: 'Сторона 2' },
  alphabet: { en: 'Column letters', ru: 'Буквы столбцов' },
  latin: { en: 'Latin, A–O', ru: 'Латинские, A–O' },
  cyrillic: { en: 'Cyrillic, А–П', ru: 'Русские, А–П' },
  minutesCaption: { en: 'Times, in minutes', ru: 'Время в минутах' },
  hoursAndMinutes: { en: '{hours} h {minutes} min', ru: '{hours} ч {minutes} мин' },
  toLayouts: { en: 'On to the layouts', ru: 'К расстановкам' },

  briefing: {
    en: 'Hand the laptop to each commander in turn, or copy in their paper grids.',
    ru: 'Передайте ноутбук каждому командиру по очереди или перенесите расстановки с бланков.',
  },
  awaited: { en: 'No layout yet', ru: 'Расстановки пока нет' },
  sealed: { en: 'Layout sealed', ru: 'Расстановка принята и скрыта' },
  enterLayout: { en: 'Enter the layout', ru: 'Расставить объекты' },
  replaceLayout: { en: 'Enter another', ru: 'Расставить заново' },
  layoutOf: { en: '{name}: secret layout', ru: '{name}: тайная расстановка' },
  hidingNote: {
    en: `Keep the other side away from the screen. Arrange the ${spelt('objects')} objects, or type them in from a paper grid.`,
    ru: `Противник не должен видеть экран. Расставьте ${OBJECTS_RU} или введите их с бланка.`,
  },
  typedLayout: { en: 'Objects by their ends', ru: 'Концы объектов' },
  seal: { en: 'Seal the layout', ru: 'Принять и скрыть' },
  start: { en: 'Start the match', ru: 'Начать игру' },
  putStartBack: { en: 'Put the start back', ru: 'Вернуть старт' },
  startAfresh: { en: 'Start afresh', ru: 'Начать заново' },
  startAfreshText: {
    en: 'The clock starts from zero and the score from 0 : 0. The entries so far stay in the log, and do not count.',
    ru: 'Часы пойдут с нуля, счёт станет 0 : 0. Прежние записи останутся в журнале, но засчитаны не будут.',
  },
  mend: { en: 'Mend the layout: {name}', ru: 'Исправить расстановку: {name}' },
  mendNote: {
    en: 'Keep the players away from the screen. The clock runs on, and every shot so far is judged again.',
    ru: 'Игроки не должны видеть экран. Часы не останавливаются, а все выстрелы будут пересчитаны.',
  },
  mendedScore: {
    en: 'The score is {before}, and will be {after}.',
    ru: 'Сейчас счёт {before}, а станет {after}.',
  },

  pause: { en: 'Pause', ru: 'Пауза' },
  resume: { en: 'Resume', ru: 'Продолжить' },
  left: { en: '{time} left', ru: 'осталось {time}' },
  finish: { en: 'End the match now', ru: 'Завершить игру досрочно' },
  finishText: {
    en: 'The clock and all timers stop. Strike the entry out to carry on.',
    ru: 'Часы и все таймеры остановятся. Чтобы продолжить игру, вычеркните эту запись.',
  },
  wins: { en: 'Winner: {name}', ru: 'Победа: {name}' },
  draw: { en: 'A draw', ru: 'Ничья' },
  more: { en: 'More', ru: 'Ещё' },
  showLayouts: { en: 'Show the layouts', ru: 'Показать расстановки' },
  hideLayouts: { en: 'Hide the layouts', ru: 'Скрыть расстановки' },
  gridOf: { en: 'Grid: {name}', ru: 'Поле: {name}' },

  working: { en: 'Working', ru: 'Работает' },
  disabledFor: { en: 'Disabled {time}', ru: 'Ремонт {time}' },
  immuneFor: { en: 'Immune {time}', ru: 'Защита {time}' },
  volley: { en: '{name}: {count} of {most} shells in a row', ru: '{name}: мин подряд — {count} из {most}' },
  arsenal: { en: 'Arsenal', ru: 'Арсенал' },
  clear: { en: 'Clear', ru: 'Чисто' },
  gasFor: { en: 'Gas {time}', ru: 'Газ {time}' },
  gunsmith: { en: 'Gunsmith', ru: 'Оружейник' },
  callsIn: { en: 'In {time}', ru: 'Через {time}' },
  noMoreCalls: { en: 'No more calls', ru: 'Не появится' },
  stopped: { en: 'Match over', ru: 'Игра окончена' },
  request: { en: 'Radar request', ru: 'Запрос радара' },

  entry: { en: 'Entry', ru: 'Запись' },
  entryExample: { en: '1 s {letter}7', ru: '1 м {letter}7' },
  entryHelp: {
    en: 'Side, weapon, target: “1 s {letter}7”, “2 r radar”, “1 +5 outpost”, “gas”.',
    ru: 'Сторона, оружие, цель: «1 м {letter}7», «2 р радар», «1 +5 форпост», «газ».',
  },
  toEntry: { en: 'Go to the entry line', ru: 'Перейти к строке ввода' },
  beginEntry: { en: 'Begin an entry for that side', ru: 'Начать запись за эту сторону' },
  submit: { en: 'Enter', ru: 'Записать' },
  holder: { en: 'Radar held by', ru: 'Радар держат' },
  nobody: { en: 'Nobody', ru: 'Никто' },
  gas: { en: 'Gas', ru: 'Газ' },
  repeated: { en: 'Already fired at: {cells}.', ru: 'Сюда уже стреляли: {cells}.' },
  repeatedTitle: { en: '{cell} has been fired at', ru: 'По {cell} уже стреляли' },
  repeatedText: {
    en: 'A cell scores only once. Check that you heard the call right.',
    ru: 'Клетка приносит очки только один раз. Проверьте, верно ли вы расслышали.',
  },
  askedAgain: { en: '{cell} has been asked about', ru: 'О клетке {cell} уже спрашивали' },
  askedAgainText: {
    en: 'The radar will give the same answer. Check that you heard the call right.',
    ru: 'Радар ответит то же самое. Проверьте, верно ли вы расслышали.',
  },
  enterAnyway: { en: 'Enter it anyway', ru: 'Всё равно записать' },

  alerts: { en: 'Alerts', ru: 'Оповещения' },
  alertCount: { en: 'Alerts: {count}', ru: 'Оповещения: {count}' },
  toDesk: { en: 'To the desk', ru: 'К судейскому столу' },
  dismiss: { en: 'Done', ru: 'Готово' },
  dismissAll: { en: 'All done', ru: 'Всё готово' },
  strike: { en: 'Strike out', ru: 'Вычеркнуть' },
  putBack: { en: 'Put back', ru: 'Вернуть' },
  flagCount: { en: '{count} flagged', ru: 'не засчитано: {count}' },

  report: { en: 'Report', ru: 'Протокол' },
  blanks: { en: 'Blank grids', ru: 'Бланки' },
  finalReport: { en: 'Final report', ru: 'Итоговый протокол' },
  interimReport: { en: 'Log so far', ru: 'Промежуточный протокол' },
  interimNote: {
    en: 'For the referee only: it holds radar answers. The layouts are added once the match is over.',
    ru: 'Только для судьи: здесь есть ответы радара. Расстановки появятся после конца игры.',
  },
  terms: {
    en: 'In minutes: match {match}, radar answer {radar}, repair {repair}, immunity {immunity}, gas {gas}, Gunsmith every {gunsmith}.',
    ru: 'В минутах: игра — {match}, ответ радара — {radar}, ремонт — {repair}, защита — {immunity}, газ — {gas}, период Оружейника — {gunsmith}.',
  },
  timeline: { en: 'Timeline', ru: 'Ход игры' },
  clock: { en: 'Clock', ru: 'От старта' },
  timeOfDay: { en: 'Time', ru: 'Время' },
  side: { en: 'Side', ru: 'Сторона' },
  event: { en: 'Event', ru: 'Событие' },
  result: { en: 'Result', ru: 'Итог' },
  ownGrid: { en: 'Our objects', ru: 'Наши объекты' },
  ownGridNote: {
    en: `Draw ${spelt('objects')} straight objects: ${OBJECT_COUNTS.en}. They may not touch, even at a corner. Show this grid to the referee alone.`,
    ru: `Нарисуйте ${spelt('objects', 'masculine')} прямых ${agreeing('objects', 'объект', 'объектов', 'объекта')}: ${OBJECT_COUNTS.ru}. Они не должны соприкасаться даже углами. Это поле показывайте только судье.`,
  },
  enemyGrid: { en: 'Our shots', ru: 'Наши выстрелы' },
  enemyGridNote: {
    en: `A shell strikes one cell, and a rocket a cross of ${spelt('rocketCells')}. Each cell hit scores {hitPoints}.`,
    ru: `Мина поражает одну клетку, ракета — крест из ${spelt('rocketCells', 'feminineGenitive')}. Каждая поражённая клетка объекта — ${pointsRu('hitPoints')}.`,
  },
} satisfies Record<string, Phrase>;

export const phaseNames: Readonly<Record<Phase, Phrase>> = {
  ready: { en: 'Not started', ru: 'Не начата' },
  running: { en: 'Under way', ru: 'Идёт' },
  paused: { en: 'Paused', ru: 'На паузе' },
  over: { en: 'Over', ru: 'Окончена' },
};

export const durationNames: Readonly<Record<Duration, Phrase>> = {
  match: { en: 'Match length', ru: 'Длительность игры' },
  radar: { en: 'The radar answers after', ru: 'Радар отвечает через' },
  repair: { en: 'A site stays disabled for', ru: 'Ремонт точки' },
  immunity: { en: 'A repaired site is immune for', ru: 'Защита точки после ремонта' },
  gas: { en: 'Gas lasts', ru: 'Газ держится' },
  gunsmith: { en: 'The Gunsmith calls every', ru: 'Период выхода Оружейника на связь' },
};

export const verbNames: Readonly<Record<Exclude<Verb, 'hold'>, Phrase>> = {
  shell: { en: 'Shell', ru: 'Мина' },
  rocket: { en: 'Rocket', ru: 'Ракета' },
  ask: { en: 'Ask', ru: 'Запрос' },
  points: { en: 'Points', ru: 'Очки' },
};
