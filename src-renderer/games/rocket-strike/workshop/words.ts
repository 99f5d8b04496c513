import type { Phrase } from '#worker/core/phrase.ts';
import { CARGO } from '#worker/games/rocket-strike/rules/board-words.ts';
import type { Goal, Style } from '#worker/games/rocket-strike/rules/setup.ts';
import type { Tool } from './tools.ts';

const POSTING: Phrase = {
  en: 'Click a place to add a squad. Drag a squad to move it, and right-click to remove it.',
  ru: 'Щёлкните по точке, чтобы поставить отряд. Отряд можно перетащить, а правой кнопкой — убрать.',
};
const LOADING: Phrase = {
  en: 'Click a squad to give it this load, and again to take it away.',
  ru: 'Щёлкните по отряду, чтобы дать ему этот груз, и ещё раз, чтобы забрать.',
};

/** `hint` is shown while the tool points at nothing. */
export const toolWords: Readonly<Record<Tool, { name: Phrase; hint: Phrase }>> = {
  red: { name: { en: 'Red squad', ru: 'Красный отряд' }, hint: POSTING },
  blue: { name: { en: 'Blue squad', ru: 'Синий отряд' }, hint: POSTING },
  move: {
    name: { en: 'Move a squad', ru: 'Переставить отряд' },
    hint: {
      en: 'Click a squad, and then its new place.',
      ru: 'Щёлкните по отряду, а затем по его новой точке.',
    },
  },
  wreck: {
    name: { en: 'Wrecked site', ru: 'Разбитая точка' },
    hint: {
      en: 'Click the radar, the launcher or the mortar to wreck it for the whole match.',
      ru: 'Щёлкните по радару, пусковой установке или миномёту: точка будет разбита всю игру.',
    },
  },
  disable: {
    name: { en: 'Goal: knock out', ru: 'Цель: вывести из строя' },
    hint: {
      en: 'Click each site that Red must knock out: the radar, the launcher or the mortar.',
      ru: 'Отметьте, что красные должны вывести из строя: радар, пусковую установку или миномёт.',
    },
  },
  hold: {
    name: { en: 'Goal: hold', ru: 'Цель: удержать' },
    hint: {
      en: 'Click the place that Red must hold at the end.',
      ru: 'Щёлкните по точке, которую красные должны удерживать в конце игры.',
    },
  },
  erase: {
    name: { en: 'Eraser', ru: 'Ластик' },
    hint: {
      en: 'Click a squad, a wreck or a goal’s flag to remove it.',
      ru: 'Щёлкните по отряду, разбитой точке или флажку цели, чтобы убрать их.',
    },
  },
  'shells-1': { name: { en: 'One shell', ru: 'Одна мина' }, hint: LOADING },
  'shells-2': { name: { en: 'Two shells', ru: 'Две мины' }, hint: LOADING },
  'shells-3': { name: { en: 'Three shells', ru: 'Три мины' }, hint: LOADING },
  engine: { name: { en: 'Engine', ru: 'Двигатель' }, hint: LOADING },
  crate: {
    name: { en: 'Crate with the hull', ru: 'Ящик с корпусом' },
    hint: {
      en: 'Click a squad to give it its side’s one crate, which otherwise lies at the warehouse.',
      ru: 'Щёлкните по отряду, чтобы дать ему единственный ящик стороны. Иначе ящик лежит на складе.',
    },
  },
};

export const effectWords = {
  add: {
    en: 'Add a {side} squad {at}.',
    ru: 'Поставить {isRed, select, true {красный} other {синий}} отряд {at}.',
  },
  full: {
    en: '{side} already has all {most} squads. Move one, or remove one.',
    ru: '{side} уже выставили все {most} отряда. Переставьте или уберите один из них.',
  },
  closed: { en: 'A squad cannot enter the enemy’s respawn.', ru: 'В чужой мертвяк отряду нельзя.' },
  lift: { en: 'Pick up {squad}.', ru: '{squad}: взять, чтобы переставить.' },
  inHand: { en: 'Choose a new place for {squad}.', ru: '{squad}: выберите новую точку.' },
  move: { en: 'Move {squad} to {to}.', ru: '{squad}: переставить {to}.' },
  leave: { en: 'Leave {squad} where it is.', ru: '{squad}: оставить на месте.' },
  load: { en: `Give {squad} ${CARGO.en}.`, ru: `{squad}: дать ${CARGO.ru}.` },
  unload: { en: `Take ${CARGO.en} from {squad}.`, ru: `{squad}: забрать ${CARGO.ru}.` },
  nobody: { en: 'There is no squad here.', ru: 'Здесь нет отряда.' },
  wreck: { en: 'Wreck {site} for the whole match.', ru: 'Разбить {site} на всю игру.' },
  repair: { en: 'Repair {site}.', ru: 'Починить {site}.' },
  noSite: {
    en: 'This works only on the radar, the launcher and the mortar.',
    ru: 'Это возможно только для радара, пусковой установки и миномёта.',
  },
  disable: { en: 'Have Red knock out {site}.', ru: 'Поручить красным вывести из строя {site}.' },
  spare: { en: 'Take {site} out of Red’s goal.', ru: 'Убрать {site} из цели красных.' },
  hold: { en: 'Have Red hold out {at}.', ru: 'Поручить красным удержаться {at}.' },
  noFight: {
    en: 'Nobody fights over a respawn, so it cannot be the goal.',
    ru: 'За мертвяк не сражаются, и целью он быть не может.',
  },
  unflag: {
    en: 'Remove this goal, and have Red play for the lead.',
    ru: 'Убрать эту цель: красные будут играть на перевес в очках.',
  },
  remove: { en: 'Remove {squad}.', ru: '{squad}: убрать.' },
  nothing: { en: 'There is nothing to remove here.', ru: 'Здесь нечего убирать.' },
} satisfies Record<string, Phrase>;

export const goalNames: Readonly<Record<Goal['kind'] | 'none', Phrase>> = {
  score: { en: 'Reach a score', ru: 'Набрать очки' },
  deny: { en: 'Keep Blue’s score down', ru: 'Сдержать счёт синих' },
  lead: { en: 'Lead at the end', ru: 'Вести в счёте' },
  disable: { en: 'Knock out sites', ru: 'Вывести из строя' },
  hold: { en: 'Hold a place', ru: 'Удержать точку' },
  none: { en: 'None: a plain match', ru: 'Нет: обычная игра' },
};

export const styleNames: Readonly<Record<Style, Phrase>> = {
  steady: { en: 'All-round', ru: 'Обычная' },
  shelling: { en: 'Shelling', ru: 'Обстрел' },
  rocketry: { en: 'Rocketry', ru: 'Ракеты' },
  fighting: { en: 'Fighting', ru: 'Стычки' },
};

export const editorWords = {
  seat: { en: 'The player is', ru: 'Сторона игрока' },
  player: { en: 'The player', ru: 'Игрок' },
  computer: { en: 'The computer', ru: 'Компьютер' },
  squads: { en: 'Squads: {count} of {most}', ru: 'Отрядов: {count} из {most}' },
  headStart: { en: 'Head start', ru: 'Фора' },
  headStartOf: { en: '{side}: head start', ru: '{side}: фора' },
  style: { en: 'Manner', ru: 'Манера игры' },
  styleOf: { en: '{side}: manner', ru: '{side}: манера игры' },
  mark: { en: 'The goal’s points', ru: 'Очки для цели' },
  objective: { en: 'The player’s objective', ru: 'Цель игрока' },
  starter: { en: 'First turn', ru: 'Первый ход' },
  lot: { en: 'By lot', ru: 'По жребию' },
  swap: { en: 'Swap the colours', ru: 'Поменять цвета' },
  swapNote: {
    en: 'A goal is always Red’s. Swap the armies’ colours to give it to the other one.',
    ru: 'Цель всегда у красных. Поменяйте цвета армий, чтобы отдать её другой.',
  },
  grids: {
    en: 'Both sides hide their objects when the mission begins.',
    ru: 'Свои объекты стороны прячут в начале задания.',
  },

  keyCursor: { en: 'Move over the map', ru: 'Перемещаться по карте' },
  keyNext: { en: 'The next squad', ru: 'Следующий отряд' },
  keyUse: { en: 'Use the tool', ru: 'Применить инструмент' },
  keyErase: { en: 'Remove a squad, a wreck or a goal’s flag', ru: 'Убрать отряд, поломку или флажок цели' },
  keyDrop: { en: 'Let go of the squad', ru: 'Отпустить отряд' },
} satisfies Record<string, Phrase>;
