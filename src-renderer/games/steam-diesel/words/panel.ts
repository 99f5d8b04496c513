import type { Phrase } from '#worker/core/phrase.ts';
import type { PresetId } from '#worker/games/steam-diesel/rules/armies.ts';
import type { Alarm } from '#worker/games/steam-diesel/standing-orders/alarm.ts';

export const presetNames: Readonly<Record<PresetId, Phrase>> = {
  balanced: { en: 'Mixed', ru: 'Баланс' },
  diesel: { en: 'Diesel', ru: 'ДВС' },
  steam: { en: 'Steam', ru: 'Пар' },
  raiders: { en: 'Raiders', ru: 'Рейд' },
  fortress: { en: 'Fortress', ru: 'Крепость' },
};

export const alarmWords: Readonly<Record<Alarm['kind'], Phrase>> = {
  attacked: { en: 'Under fire at {hex}.', ru: 'По нам стреляют на {hex}.' },
  'site-lost': { en: 'The site at {hex} is lost.', ru: 'Потерян объект на {hex}.' },
  contact: { en: 'The enemy has come near the piece at {hex}.', ru: 'Противник рядом с {hex}.' },
  halted: {
    en: 'The unit at {hex} has halted near the enemy. “Carry on” sends it ahead.',
    ru: 'Юнит на {hex} остановился перед противником. «Выполнять» отправит его дальше.',
  },
  done: { en: 'The order to {hex} is carried out.', ru: 'Приказ выполнен: {hex}.' },
  shot: { en: 'The piece at {hex} has a shot.', ru: 'С {hex} можно выстрелить.' },
  capture: { en: 'The site at {hex} can be captured.', ru: 'Объект на {hex} можно захватить.' },
  trench: {
    en: 'The only road from {hex} is over a trench. “Carry on” wipes it out.',
    ru: 'С {hex} дорога только через окоп. «Выполнять» разрушит его.',
  },
  stuck: { en: 'The unit at {hex} cannot go on.', ru: 'Юнит на {hex} не может идти дальше.' },
};

export const panelWords = {
  placeHeadquarters: {
    en: 'Place your headquarters in the lit area, or press “To battle”.',
    ru: 'Поставьте штаб в светлой области или нажмите «В бой».',
  },
  placeUnit: {
    en: 'Click a lit hex to place: {piece}.',
    ru: 'Щёлкните по светлому гексу, чтобы поставить: {piece}.',
  },
  armyReady: { en: 'The army is placed. Press “To battle”.', ru: 'Войско расставлено. Нажмите «В бой».' },
  selectUnit: { en: 'Select a unit, or end the turn.', ru: 'Выберите юнит или завершите ход.' },
  commandUnit: {
    en: 'Click a lit hex or a target. A far hex gives a standing order.',
    ru: 'Щёлкните по светлому гексу или цели. Дальний гекс — приказ на много ходов.',
  },
  commandGroup: { en: 'Click where the group should march.', ru: 'Укажите, куда идти группе.' },
  aimTool: { en: '{tool}: choose a hex, or press Esc.', ru: '{tool}: выберите гекс или нажмите Esc.' },

  army: { en: 'Army', ru: 'Войско' },
  presets: { en: 'Ready-made armies', ru: 'Готовые войска' },
  points: { en: 'Points', ru: 'Очки' },
  infantry: { en: 'Infantry', ru: 'Пехота' },
  goesFirst: { en: 'You go first.', ru: 'Вы ходите первыми.' },
  goesSecond: {
    en: 'You go second, with {bonus} extra fuel and water.',
    ru: 'Вы ходите вторыми: +{bonus} топлива и воды.',
  },
  add: { en: 'Add: {piece}', ru: 'Добавить: {piece}' },
  remove: { en: 'Remove: {piece}', ru: 'Убрать: {piece}' },
  profile: {
    en: '{piece}: {points, plural, one {# point} other {# points}}, health {health}, damage {damage}. {role}',
    ru: '{piece}: {points, plural, one {# очко} few {# очка} other {# очков}}, здоровье {health}, урон {damage}. {role}',
  },
  autoPlace: { en: 'Place automatically', ru: 'Расставить автоматически' },
  toBattle: { en: 'To battle', ru: 'В бой' },
  unspent: {
    en: '{points, plural, one {# point is} other {# points are}} unspent, and will be lost.',
    ru: 'Не потрачено очков: {points}. Они пропадут.',
  },

  ledger: { en: 'Ledger', ru: 'Учёт' },
  stock: { en: 'Stock', ru: 'Запас' },
  income: { en: 'Income', ru: 'Доход' },
  spent: { en: 'Spent', ru: 'Ушло' },
  needed: { en: 'Orders', ru: 'Приказы' },
  neededNote: { en: 'What standing orders will need', ru: 'Сколько ещё потребуют приказы' },
  score: { en: 'Score', ru: 'Счёт' },
  lastTurn: { en: 'Turn {turn} of {turns}', ru: 'Ход {turn} из {turns}' },

  health: { en: 'Health', ru: 'Здоровье' },
  damage: { en: 'Damage', ru: 'Урон' },
  use: { en: 'Per hex', ru: 'Расход' },
  group: {
    en: 'A group of {count}',
    ru: 'Группа: {count, plural, one {# юнит} few {# юнита} other {# юнитов}}',
  },
  unitState: {
    en: '{piece} on {hex}, {state, select, idle {idle} ordered {under orders} other {done}}',
    ru: '{piece} на {hex}, {state, select, idle {без дела} ordered {выполняет приказ} other {ход сделан}}',
  },
  capture: { en: 'Capture', ru: 'Захват' },
  dig: { en: 'Dig in', ru: 'Окоп' },
  board: { en: 'Board', ru: 'Посадка' },
  unload: { en: 'Set down', ru: 'Высадка' },
  block: { en: 'Block', ru: 'Блок' },
  clear: { en: 'Clear', ru: 'Снос' },
  turret: { en: 'Turret', ru: 'Турель' },
  repair: { en: 'Repair', ru: 'Ремонт' },
  ferry: { en: 'Ferry', ru: 'Перевозка' },
  hold: { en: 'Guard', ru: 'Охрана' },
  cancel: { en: 'Cancel order', ru: 'Снять приказ' },
  selectFirst: { en: 'Select a unit that can do that.', ru: 'Выберите юнит, который это умеет.' },

  orders: { en: 'Standing orders', ru: 'Приказы' },
  order: {
    en: '{kind, select, hold {Guard} march {March to} capture {Capture} other {Ferry to}} {hex}',
    ru: '{kind, select, hold {Охрана} march {Марш на} capture {Захват} other {Перевозка на}} {hex}',
  },
  orderStatus: {
    en: '{status, select, contact {contact} trench {trench ahead} no_road {no road} no_supply {no supply} stuck {blocked} too_late {too late} counting {…} other {{turns, plural, one {# turn} other {# turns}}}}',
    ru: '{status, select, contact {противник} trench {впереди окоп} no_road {нет пути} no_supply {нет запаса} stuck {не пройти} too_late {не успеет} counting {…} other {{turns, plural, one {# ход} few {# хода} other {# ходов}}}}',
  },
  carryOn: { en: 'Carry on', ru: 'Выполнять' },
  carryOnKey: {
    en: 'Carry out standing orders now, even those halted by contact or a trench',
    ru: 'Выполнить приказы сейчас, даже остановленные противником или окопом',
  },
  nextIdle: { en: 'Next idle unit', ru: 'Следующий свободный юнит' },
  noneIdle: { en: 'No unit is idle.', ru: 'Свободных юнитов нет.' },
  advance: { en: 'Advance until something happens', ru: 'Вперёд до первого события' },
  stop: { en: 'Stop advancing', ru: 'Остановиться' },
  noOrders: {
    en: 'Give a standing order first: select a unit and click a far hex.',
    ru: 'Сначала отдайте приказ: выберите юнит и щёлкните по дальнему гексу.',
  },
  unusedShot: { en: '{piece} on {hex} can still fire.', ru: '{piece} на {hex} ещё может выстрелить.' },
  unusedCapture: {
    en: '{piece} on {hex} can still capture.',
    ru: '{piece} на {hex} ещё может захватить объект.',
  },
} satisfies Record<string, Phrase>;
