import type { Phrase } from '#worker/core/phrase.ts';
import type { Style } from '#worker/games/battlefield/rules/terms.ts';

export const toolNames = {
  move: { en: 'Move', ru: 'Переставить' },
  chief: { en: 'Chief', ru: 'Вожак' },
  erase: { en: 'Erase', ru: 'Убрать' },
} satisfies Record<string, Phrase>;

/** What a click will do. */
export const prompts = {
  move: {
    en: 'Drag a squad, or click it and then its new place. To add one, choose a type of troops.',
    ru: 'Перетащите подразделение или щёлкните по нему и по новому месту. Чтобы добавить подразделение, выберите род войск.',
  },
  held: {
    en: '{name}: click a cell, or the reserve beside the field.',
    ru: '{name}: щёлкните по клетке или по резерву сбоку от поля.',
  },
  troop: {
    en: 'Click a cell or a reserve to put {name} there. Between the zones they join {side}.',
    ru: '{name}: щёлкните по клетке или резерву. Между зонами подразделение получает {side}.',
  },
  chief: {
    en: 'Click a squad to crown or uncrown it. A side that loses its chief loses the battle.',
    ru: 'Щёлкните по подразделению, чтобы дать или снять корону. Потеряв вожака, сторона проигрывает.',
  },
  erase: {
    en: 'Click a squad to remove it. A right click does that with any tool.',
    ru: 'Щёлкните по подразделению, чтобы убрать его. Правая кнопка делает это с любым инструментом.',
  },
} satisfies Record<string, Phrase>;

export const STYLE_NAMES: Readonly<Record<Style, Phrase>> = {
  steady: { en: 'Steady', ru: 'Ровный' },
  bold: { en: 'Bold', ru: 'Напористый' },
  wary: { en: 'Wary', ru: 'Осторожный' },
  raiding: { en: 'Raids the camp', ru: 'Рвётся к лагерю' },
};

export const editorWords = {
  parts: { en: 'Armies and terms', ru: 'Войска и условия' },
  reserve: { en: 'Reserve', ru: 'Резерв' },
  reserveOf: { en: 'Reserve of {side}', ru: 'Резерв: {side}' },
  flawed: { en: 'Needs a look', ru: 'Есть замечание' },
  otherReserve: { en: 'That reserve is the other side’s.', ru: 'Это резерв другой стороны.' },
  armyFull: {
    en: '{side} already has as many squads as an army may: {max}.',
    ru: '{side} уже набрала столько подразделений, сколько может быть в войске: {max}.',
  },
  keyUse: { en: 'Use the tool at the cursor', ru: 'Применить инструмент под курсором' },
  keyErase: { en: 'Remove the squad at the cursor', ru: 'Убрать подразделение под курсором' },

  players: { en: 'The player’s army', ru: 'Войско игрока' },
  computers: { en: 'The computer’s army', ru: 'Войско компьютера' },
  cost: { en: 'Cost {cost}', ru: 'Цена {cost}' },
  pickUp: {
    en: 'Move squad {number}, {name}. {place}',
    ru: 'Переставить подразделение {number}: {name}. {place}',
  },
  awaited: {
    en: 'Its file gives this side no army. It gets a campaign’s company, or else a ready army by chance.',
    ru: 'В файле у этой стороны нет войска. Она получит войско из похода, а иначе — случайное из готовых.',
  },
  standIn: {
    en: 'The first mission’s army begins the campaign. In later ones it only stands in for “Play it” and playtests: the squads that arrive take its cells and its crown, in order.',
    ru: 'С войском первого задания начинается поход. В остальных оно нужно лишь для пробной игры и обкатки: пришедшие подразделения по порядку займут его клетки и получат его корону.',
  },
  start: { en: 'Start', ru: 'Начало' },
  posted: { en: 'Starts on these cells', ru: 'На этих клетках' },
  roundZero: { en: 'Round zero', ru: 'Нулевой раунд' },
  roundZeroNote: {
    en: 'The side sets out its own squads. Put one on the field to fix its start.',
    ru: 'Сторона расставит подразделения сама. Поставьте одно на поле, чтобы задать расстановку.',
  },
  presets: { en: 'Ready armies, to match the enemy', ru: 'Готовые войска, под стать врагу' },
  style: { en: 'Style', ru: 'Стиль' },
  playtestStyle: { en: 'Style in playtests', ru: 'Стиль на обкатке' },
  styleOf: { en: 'The computer’s style for {side}', ru: 'Стиль компьютера: {side}' },

  terms: { en: 'Terms', ru: 'Условия' },
  seat: { en: 'The player', ru: 'Игрок' },
  rounds: { en: 'Rounds', ru: 'Раундов' },
  holder: { en: 'If no camp falls, the winner is', ru: 'Если лагеря устоят, побеждает' },
  byPoints: { en: 'By points', ru: 'По очкам' },
  race: { en: 'Race', ru: 'Гонка' },
  raceNote: { en: 'Field points that win', ru: 'Очков поля для победы' },
} satisfies Record<string, Phrase>;
