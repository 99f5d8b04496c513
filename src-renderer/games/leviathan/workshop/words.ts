import type { Phrase } from '#worker/core/phrase.ts';
import type { Goal } from '#worker/games/leviathan/rules/setup.ts';

export const goalNames: Readonly<Record<Goal, Phrase>> = {
  either: { en: 'Cryo or the kill', ru: 'Криосон или охота' },
  cryo: { en: 'Cryo chambers only', ru: 'Только криосон' },
  hits: { en: 'Kill the Leviathan', ru: 'Убить Левиафана' },
  survive: { en: 'Outlast the siege', ru: 'Выдержать осаду' },
  purge: { en: 'Clear all spawn', ru: 'Истребить порождения' },
};

export const editorWords = {
  move: { en: 'Move', ru: 'Передвинуть' },
  erase: { en: 'Erase', ru: 'Стереть' },
  moveHint: {
    en: 'Drag a piece or the Leviathan. To add something, choose it above.',
    ru: 'Перетащите фигуру или Левиафана. Чтобы что-то добавить, выберите это выше.',
  },
  heldHint: {
    en: 'Picked up from {cell}. Choose the cell to put it on; Esc lets go.',
    ru: 'Взято с {cell}. Выберите, куда поставить; Esc — отмена.',
  },
  eraseHint: {
    en: 'A click takes off the top thing: a fort, a piece or painted slime.',
    ru: 'Щелчок убирает верхнее: укрепление, фигуру или нарисованную слизь.',
  },
  pieceHint: {
    en: 'Click a cell to place one, or drag for several. A right click erases.',
    ru: 'Щёлкните по клетке или проведите по нескольким. Правая кнопка стирает.',
  },
  baseHint: {
    en: 'Click the cell where the colony’s only base will stand.',
    ru: 'Щёлкните по клетке, где будет стоять единственная база.',
  },
  fortHint: {
    en: 'Click a building to fortify it, or an empty cell for a fort by itself.',
    ru: 'Щёлкните по зданию, чтобы укрепить его, или по пустой клетке.',
  },
  monsterHint: {
    en: 'Click the cell that it has reached. The road behind it turns to slime.',
    ru: 'Щёлкните по клетке, до которой он дошёл. Дорога за ним покроется слизью.',
  },
  slimeHint: {
    en: 'Click or drag to spread slime, on which nothing can be built.',
    ru: 'Щёлкните или проведите, чтобы разлить слизь: строить на ней нельзя.',
  },
  useKey: { en: 'Use the tool on the cell', ru: 'Применить инструмент к клетке' },
  eraseKey: { en: 'Erase the top thing on the cell', ru: 'Стереть верхнее на клетке' },

  walked: { en: 'Cells the Leviathan has walked', ru: 'Левиафан прошёл клеток' },
  materials: { en: 'Materials in stock', ru: 'Материалов в запасе' },
  siege: { en: 'Siege until turn', ru: 'Осада до хода' },
  siegeNote: {
    en: '{turn, plural, =0 {No siege} other {No victory counts sooner}}',
    ru: '{turn, plural, =0 {Осады нет} other {Раньше победить нельзя}}',
  },
  survivalNote: { en: 'Won as that turn begins', ru: 'Победа в начале этого хода' },
  deadline: { en: 'Last turn', ru: 'Последний ход' },
  deadlineNote: {
    en: '{turn, plural, =0 {No limit} other {Ending it loses the game}}',
    ru: '{turn, plural, =0 {Срока нет} other {Его конец — поражение}}',
  },
  cutOff: {
    en: '{count, plural, one {One piece does} other {# pieces do}} not fit the smaller map. Undo brings {count, plural, one {it} other {them}} back.',
    ru: 'На меньшей карте не поместилось фигур: {count}. Отмена вернёт всё на место.',
  },

  forecastNote: {
    en: 'The forecast is the player’s own: no orders are given, and the dice spawn nothing.',
    ru: 'Прогноз тот же, что увидит игрок: приказов нет, а кубик ничего не порождает.',
  },
  landing: {
    en: 'The map is bare, so the player chooses where the base lands.',
    ru: 'Карта пуста, поэтому место для базы выберет игрок.',
  },
  noForecast: {
    en: 'The forecast needs a base that the Leviathan has not passed.',
    ru: 'Для прогноза нужна база, до которой Левиафан ещё не дошёл.',
  },
  pointAtCell: {
    en: 'Point at a cell to see what is on it, and what will happen there.',
    ru: 'Наведите на клетку, чтобы узнать, что на ней и что там случится.',
  },
} satisfies Record<string, Phrase>;

export const gridWords = {
  output: { en: 'A run gives', ru: 'Выход' },
  range: { en: 'Range', ru: 'Дальность' },
  roll: { en: 'Lowest roll', ru: 'Бросок от' },
  buildings: { en: 'Buildings', ru: 'Здания' },
  spawn: { en: 'Spawn', ru: 'Порождения' },
} satisfies Record<string, Phrase>;
