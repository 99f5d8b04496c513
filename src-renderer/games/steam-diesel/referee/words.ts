import type { Phrase } from '#worker/core/phrase.ts';
import type { Place } from '#worker/games/steam-diesel/referee/ledger.ts';

export const words = {
  name: { en: 'Steam and Diesel', ru: 'Пар и дизель' },
  purpose: {
    en: 'Keep the books for a game on a table: mines and wells, income each turn, and the price of every move.',
    ru: 'Бухгалтерия для игры за столом: шахты и колодцы, доход за каждый ход и цена каждого перемещения.',
  },
  start: { en: 'New ledger', ru: 'Новая ведомость' },
  firstPlayer: { en: 'First player', ru: 'Первый игрок' },
  secondPlayer: { en: 'Second player', ru: 'Второй игрок' },
  map: { en: 'Map', ru: 'Карта' },
  skirmish: { en: 'Skirmish', ru: 'Стычка' },
  bonusNote: {
    en: 'The second player starts with {bonus} fuel and {bonus} water.',
    ru: 'Второй игрок получает {bonus} ед. топлива и {bonus} ед. воды.',
  },
  lots: { en: 'Draw lots', ru: 'Бросить жребий' },
  lotsNote: {
    en: 'Chance decides which of the two goes first.',
    ru: 'Кто из двоих ходит первым, решит случай.',
  },
  open: { en: 'Open the ledger', ru: 'Открыть ведомость' },

  counter: { en: 'Steam and Diesel counter', ru: 'Счётчик «Пар и дизель»' },
  saveForPhone: { en: 'Save for a phone', ru: 'Сохранить для телефона' },
  carryToPhone: { en: 'Save this game for a phone', ru: 'Сохранить эту игру для телефона' },
  pageSaved: {
    en: 'The page is saved. Send it to the phone and open it in a browser. An iPhone needs the web app instead.',
    ru: 'Страница сохранена. Перешлите её на телефон и откройте в браузере. Для iPhone нужно веб-приложение.',
  },

  turnOf: { en: 'Turn {turn}: {name} to move', ru: 'Ход {turn}: {name}' },
  perTurn: { en: '+{income} a turn', ru: '+{income} за ход' },
  endTurn: { en: 'End turn', ru: 'Завершить ход' },

  sites: { en: 'Mines and wells', ru: 'Шахты и колодцы' },
  sitesNote: {
    en: 'Choose one to capture it. An enemy’s site turns neutral first.',
    ru: 'Нажмите, чтобы захватить. Чужой объект сначала станет ничьим.',
  },
  site: {
    en: '{resource, select, fuel {Mine} other {Well}} ({place})',
    ru: '{resource, select, fuel {Шахта} other {Колодец}} ({place})',
  },
  neutral: { en: 'Neutral', ru: 'Нет владельца' },

  move: { en: 'Move', ru: 'Перемещение' },
  vehicle: { en: 'Vehicle', ru: 'Машина' },
  nextVehicle: { en: 'Next or previous vehicle', ru: 'Следующая или предыдущая машина' },
  use: {
    en: '{use} {resource} a hex',
    ru: 'Расход: {use} ед. {resource, select, fuel {топлива} other {воды}}',
  },
  hexes: { en: 'Hexes', ru: 'Гексы' },
  hexesKeys: { en: 'Hexes; 0 is ten', ru: 'Число гексов; 0 — десять' },
  passenger: { en: 'Passenger', ru: 'Пассажир' },
  leaves: {
    en: 'Costs {cost} {resource}, leaves {left}.',
    ru: 'Стоит {cost} ед. {resource, select, fuel {топлива} other {воды}}, останется {left}.',
  },
  pay: { en: 'Pay for the move', ru: 'Оплатить' },

  bonus: { en: 'second player’s bonus', ru: 'бонус второго игрока' },
  income: { en: 'turn {turn}: income', ru: 'ход {turn}: доход' },
  moved: {
    en: '{vehicle}, {hexes, plural, one {# hex} other {# hexes}}{passenger, select, true {, with a passenger} other {}}',
    ru: '{vehicle}, {hexes, plural, one {# гекс} few {# гекса} other {# гексов}}{passenger, select, true {, с пассажиром} other {}}',
  },
  captured: { en: '{site}: captured', ru: '{site}: захват' },
  neutralised: { en: '{site}: now neutral', ru: '{site}: теперь без владельца' },
} satisfies Record<string, Phrase>;

export const placeNames: Readonly<Record<Place, Phrase>> = {
  'first-home': { en: 'base 1', ru: 'база 1' },
  'first-near': { en: 'near base 1', ru: 'у базы 1' },
  centre: { en: 'centre', ru: 'центр' },
  'second-near': { en: 'near base 2', ru: 'у базы 2' },
  'second-home': { en: 'base 2', ru: 'база 2' },
};
