import type { Phrase } from '#worker/core/phrase.ts';
import type { Objective, Style } from '#worker/games/steam-diesel/rules/scenario.ts';

export const toolNames = {
  move: { en: 'Move', ru: 'Перенос' },
  contaminate: { en: 'Contamination', ru: 'Заражение' },
  clean: { en: 'Clean ground', ru: 'Чистая земля' },
  erase: { en: 'Eraser', ru: 'Ластик' },
  goal: { en: 'Goal of a delivery', ru: 'Цель доставки' },
  fuel: { en: 'Mine', ru: 'Шахта' },
  water: { en: 'Well', ru: 'Колодец' },
  trench: { en: 'Trench', ru: 'Окоп' },
} satisfies Record<string, Phrase>;

/** What a click would do. */
export const promptWords = {
  move: {
    en: 'Drag a piece or a site to move it, or drag the ground to pan.',
    ru: 'Тяните фигуру или объект, чтобы перенести, а землю — чтобы сдвинуть карту.',
  },
  pickUp: { en: 'Click or drag to move it.', ru: 'Щёлкните или тяните, чтобы перенести.' },
  putDown: { en: 'Put it down here: {thing}. Esc leaves it.', ru: 'Перенести сюда: {thing}. Esc — отмена.' },
  occupied: { en: 'There is no room for it here.', ru: 'Здесь для этого нет места.' },
  contaminate: {
    en: 'Click or drag to contaminate the ground.',
    ru: 'Щёлкните или тяните, чтобы заразить землю.',
  },
  clean: { en: 'Click or drag to clean the ground.', ru: 'Щёлкните или тяните, чтобы очистить землю.' },
  erase: { en: 'Click or drag to erase.', ru: 'Щёлкните или тяните, чтобы стереть.' },
  lay: { en: 'Click or drag to lay: {thing}.', ru: 'Щёлкните или тяните, чтобы поставить: {thing}.' },
  goal: {
    en: 'Click to make this the hex that a soldier must reach.',
    ru: 'Щёлкните, чтобы сделать гекс целью, до которой должен дойти пехотинец.',
  },
  place: { en: 'Click to place: {thing}.', ru: 'Щёлкните, чтобы поставить: {thing}.' },
  replace: {
    en: 'Click to replace it with: {thing}. Drag to move it.',
    ru: 'Щёлкните, чтобы заменить на: {thing}. Тяните, чтобы перенести.',
  },
  placed: {
    en: 'Drag to move it, or right-click to erase it.',
    ru: 'Тяните, чтобы перенести. Правая кнопка стирает.',
  },
  owned: { en: '{thing} ({side})', ru: '{thing} ({side})' },
  help: {
    en: 'Right-click erases, Shift-drag pans, and the wheel zooms.',
    ru: 'Правая кнопка стирает, Shift с мышью сдвигает карту, колесо меняет масштаб.',
  },
} satisfies Record<string, Phrase>;

export const editorWords = {
  parts: { en: 'What to set', ru: 'Что задать' },
  board: { en: 'Map and pieces', ru: 'Карта и фигуры' },
  terms: { en: 'Terms', ru: 'Условия' },
  owner: { en: 'Whose', ru: 'Чьё' },
  neutral: { en: 'Neutral', ru: 'Ничьё' },
  brush: { en: 'Brush', ru: 'Кисть' },
  mirror: { en: 'Mirror', ru: 'Зеркало' },
  mirrorNote: {
    en: 'Repeats each change for the other side',
    ru: 'Повторяет правки для другой стороны',
  },
  clear: { en: 'Clear', ru: 'Очистить' },
  clearNote: {
    en: 'Leaves only clean ground, the sites and the headquarters',
    ru: 'Оставляет только чистую землю, шахты, колодцы и штабы',
  },
  copy: { en: '{side} → {other}', ru: '{side} → {other}' },
  copyNote: {
    en: 'Mirror {side}’s half of the map onto the other half',
    ru: 'Отразить {seat, select, 0 {западную} other {восточную}} половину карты на другую',
  },
  army: {
    en: '{count, plural, one {# unit} other {# units}}, {points, plural, one {# point} other {# points}}{budget, plural, =0 {} other {, # to spend}}',
    ru: '{count, plural, one {# юнит} few {# юнита} other {# юнитов}}, {points, plural, one {# очко} few {# очка} other {# очков}}{budget, plural, =0 {} other { и # на покупки}}',
  },
  joined: {
    en: 'Veterans of earlier missions will join the player’s units.',
    ru: 'К юнитам игрока добавятся ветераны прошлых заданий.',
  },
  relieved: {
    en: 'After the first mission, the player’s units are stand-ins: veterans take their places.',
    ru: 'После первого задания юниты игрока — дублёры: их места займут ветераны.',
  },

  player: { en: 'The player is', ru: 'Игрок' },
  first: { en: 'First move', ru: 'Первый ход' },
  lots: { en: 'Lots', ru: 'Жребий' },
  deploys: { en: 'Buys and deploys', ru: 'Покупает и расставляет' },
  deployers: {
    en: '{who, select, 0 {Nobody} 1 {West} 2 {East} other {Both}}',
    ru: '{who, select, 0 {Никто} 1 {Запад} 2 {Восток} other {Оба}}',
  },
  atStart: { en: 'In stock', ru: 'В запасе' },
  stock: { en: '{resource} at the start: {side}', ru: '{resource} на старте: {side}' },
  style: { en: 'Computer’s style', ru: 'Стиль компьютера' },
  playtestStyle: { en: 'Player in playtests', ru: 'Игрок на обкатке' },
  objective: { en: 'Objective', ru: 'Задача' },
  holder: { en: 'Whose objective', ru: 'Чья задача' },
  count: { en: 'Mines and wells', ru: 'Шахт и колодцев' },
  unit: { en: 'Which unit', ru: 'Какой юнит' },
  goal: { en: 'Move the goal', ru: 'Перенести цель' },

  useKey: { en: 'Use the tool on the cursor’s hex', ru: 'Применить инструмент к гексу под курсором' },
  eraseKey: { en: 'Erase what is under the cursor', ru: 'Стереть то, что под курсором' },
  ownerKey: { en: 'Place for the other side', ru: 'Ставить за другую сторону' },
  brushKey: { en: 'Size of the brush', ru: 'Размер кисти' },
  pieceKey: { en: 'Cursor to the next piece', ru: 'Курсор к следующей фигуре' },
  flawKey: { en: 'Cursor to the next flaw', ru: 'Курсор к следующему изъяну' },
} satisfies Record<string, Phrase>;

export const styleNames: Readonly<Record<Style, Phrase>> = {
  steady: { en: 'Steady', ru: 'Ровный' },
  bold: { en: 'Bold', ru: 'Напористый' },
  raiding: { en: 'Raiding', ru: 'Рейд на штаб' },
  lurking: { en: 'Lurking', ru: 'Засада' },
  guarding: { en: 'Guarding', ru: 'Оборона' },
};

export const objectiveNames: Readonly<Record<Objective['kind'] | 'none', Phrase>> = {
  none: { en: 'None: points decide', ru: 'Нет: решают очки' },
  raze: { en: 'Win in time', ru: 'Успеть победить' },
  survive: { en: 'Hold out', ru: 'Выстоять' },
  sites: { en: 'Own sites', ru: 'Занять объекты' },
  deliver: { en: 'Deliver a soldier', ru: 'Доставить пехотинца' },
  destroy: { en: 'Destroy units', ru: 'Уничтожить юниты' },
};
