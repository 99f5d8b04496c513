import type { Phrase } from '#worker/core/phrase.ts';

/** What the map says of a hex, and of what a click on it would do. */
export const mapWords = {
  map: {
    en: 'Map. Arrow keys move the cursor, and Enter acts on its hex.',
    ru: 'Карта. Стрелки двигают курсор, Enter действует на гексе под ним.',
  },
  clean: { en: 'Clean ground', ru: 'Чистая земля' },
  contaminated: { en: 'Contaminated ground', ru: 'Заражённая земля' },
  objective: { en: 'Objective', ru: 'Цель задания' },
  trench: { en: 'Trench', ru: 'Окоп' },
  site: {
    en: '{resource, select, fuel {Mine} other {Well}} ({side})',
    ru: '{resource, select, fuel {Шахта} other {Колодец}} ({side})',
  },
  neutralSite: {
    en: 'Neutral {resource, select, fuel {mine} other {well}}',
    ru: '{resource, select, fuel {Ничья шахта} other {Ничей колодец}}',
  },
  piece: { en: '{piece} ({side}), health {health}/{full}', ru: '{piece} ({side}), здоровье {health}/{full}' },
  block: { en: 'Block, health {health}/{full}', ru: 'Блок, здоровье {health}/{full}' },
  aboard: { en: 'Aboard: {piece}', ru: 'На борту: {piece}' },
  help: {
    en: 'Drag to pan, scroll to zoom, Shift-drag to select a group.',
    ru: 'Тяните карту мышью, колесо меняет масштаб, Shift и рамка выбирают группу.',
  },

  walk: { en: 'Walk here.', ru: 'Перейти сюда.' },
  drive: {
    en: 'Drive {steps, plural, one {# hex} other {# hexes}} for {cost} {resource}, leaving {left}.',
    ru: 'Проехать {steps, plural, one {# гекс} few {# гекса} other {# гексов}} за {cost} ед. {resource, select, fuel {топлива} other {воды}}, останется {left}.',
  },
  crushes: { en: 'Wipes out a trench.', ru: 'Окоп на пути будет разрушен.' },
  hit: {
    en: 'Fire for {damage}, leaving it {left} health.',
    ru: 'Выстрел: урон {damage}, у цели останется {left}.',
  },
  kill: { en: 'Fire for {damage} and destroy it.', ru: 'Выстрел: урон {damage}, цель будет уничтожена.' },
  danger: {
    en: 'The enemy could deal up to {damage} here.',
    ru: 'Противник может нанести здесь до {damage} урона.',
  },
  groupCannotFire: {
    en: 'Units fire one at a time: select just one.',
    ru: 'Юниты стреляют по одному: выберите один.',
  },
  noWaypoint: { en: 'Only a vehicle takes waypoints.', ru: 'Путевые точки ставят только для техники.' },
  place: { en: 'Place here: {piece}.', ru: 'Поставить сюда: {piece}.' },
  allPlaced: {
    en: 'The whole army is placed. Undo takes a unit back.',
    ru: 'Всё войско расставлено. Отмена хода снимет юнит с карты.',
  },
  capture: { en: 'Capture it.', ru: 'Захватить.' },
  neutralise: {
    en: 'Make it neutral now, and yours next turn.',
    ru: 'Сейчас объект станет ничьим, через ход — вашим.',
  },
  board: { en: 'Board this vehicle.', ru: 'Сесть в эту машину.' },
  unload: { en: 'Set the passenger down here.', ru: 'Высадить пехотинца сюда.' },
  putBlock: { en: 'Place a block here.', ru: 'Поставить сюда блок.' },
  clear: { en: 'Remove this block.', ru: 'Убрать этот блок.' },
  turret: { en: 'Place a turret here.', ru: 'Поставить сюда турель.' },
  repair: { en: 'Restore {amount} health.', ru: 'Вернуть {amount} здоровья.' },

  zoomIn: { en: 'Zoom in', ru: 'Приблизить' },
  zoomOut: { en: 'Zoom out', ru: 'Отдалить' },
  threats: { en: 'Threats', ru: 'Угрозы' },
  threatsKey: {
    en: 'Show what the enemy can hit next turn',
    ru: 'Показать, куда противник достанет следующим ходом',
  },
  cursorKey: { en: 'Move the cursor', ru: 'Двигать курсор' },
  panKey: { en: 'Pan the map', ru: 'Сдвинуть карту' },
  farthestKey: { en: 'Zoom all the way out', ru: 'Отдалить до предела' },
  actKey: { en: 'Select, move, fire or give an order', ru: 'Выбрать, пойти, выстрелить или отдать приказ' },
  groupKey: { en: 'Add a unit to the group, or take it out', ru: 'Добавить юнит в группу или убрать из неё' },
  allKey: { en: 'Select the whole army', ru: 'Выбрать всё войско' },
  waypointKey: { en: 'Set a waypoint (or Ctrl-click)', ru: 'Путевая точка (или Ctrl и щелчок)' },
  targetKey: { en: 'Cursor to the next target', ru: 'Курсор к следующей цели' },
  siteKey: { en: 'Cursor to the next mine or well', ru: 'Курсор к следующей шахте или колодцу' },
  escapeKey: { en: 'Stop advancing, or clear the selection', ru: 'Остановить марш или снять выбор' },
} satisfies Record<string, Phrase>;
