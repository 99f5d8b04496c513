import type { Phrase, Values } from '#worker/core/phrase.ts';

export const refusalWords = {
  lotsDue: { en: 'Lots must be drawn first.', ru: 'Сначала нужно бросить жребий.' },
  lotsDrawn: { en: 'Lots have already been drawn.', ru: 'Жребий уже брошен.' },
  firstIsFixed: {
    en: 'In this set-up the other side goes first.',
    ru: 'В этой партии первой ходит другая сторона.',
  },
  stillDeploying: { en: 'The battle has not begun yet.', ru: 'Бой ещё не начался.' },
  deploymentOver: { en: 'The armies are already placed.', ru: 'Войска уже расставлены.' },
  headquartersFirst: { en: 'Place your headquarters first.', ru: 'Сначала поставьте штаб.' },
  headquartersPlaced: { en: 'Your headquarters is already placed.', ru: 'Штаб уже поставлен.' },
  emptyArmy: { en: 'An army needs at least one unit.', ru: 'В войске должен быть хотя бы один юнит.' },
  outsidePart: { en: '{hex} is outside your part of the map.', ru: 'Гекс {hex} не в вашей части карты.' },
  headquartersOnContamination: {
    en: 'A headquarters needs clean ground.',
    ru: 'Штаб ставится только на чистую землю.',
  },
  onSite: { en: 'Nothing can be built on a mine or a well.', ru: 'На шахте и колодце строить нельзя.' },
  overBudget: {
    en: 'Costs {cost, plural, one {# point} other {# points}}, you have {left}.',
    ru: 'Стоит {cost, plural, one {# очко} few {# очка} other {# очков}}, у вас осталось {left}.',
  },
  infantryCap: {
    en: 'Infantry, specialists included, is limited to {cap}.',
    ru: 'Пехоты вместе со специалистами может быть не больше {cap}.',
  },
  farFromHeadquarters: {
    en: 'Units start within {radius} hexes of their headquarters.',
    ru: 'Юниты ставятся не дальше {radius, plural, one {# гекса} other {# гексов}} от штаба.',
  },
  noUnit: { en: 'You have no unit on {hex}.', ru: 'На гексе {hex} нет вашего юнита.' },
  alreadyMoved: { en: 'This unit has already moved this turn.', ru: 'Этот юнит уже ходил в этом ходу.' },
  moveAfterAct: {
    en: 'A unit cannot move after firing or working.',
    ru: 'После выстрела или работы ходить нельзя.',
  },
  alreadyActed: {
    en: 'It has already fired or worked this turn.',
    ru: 'Выстрел или работа в этом ходу уже были.',
  },
  occupied: { en: '{hex} is not free.', ru: 'Гекс {hex} занят.' },
  contaminated: {
    en: 'Diesel vehicles cannot enter contaminated ground.',
    ru: 'Дизельная техника не может заезжать на заражённую землю.',
  },
  oneStep: { en: 'Infantry walks one hex a turn.', ru: 'Пехота проходит один гекс за ход.' },
  noPath: {
    en: 'No open path of at most {steps} steps leads to {hex}.',
    ru: 'До гекса {hex} нет свободного пути в {steps} шагов или короче.',
  },
  shortOfStock: {
    en: 'Needs {cost} {resource}, you have {stock}.',
    ru: 'Нужно {cost} ед. {resource, select, fuel {топлива} other {воды}}, у вас {stock}.',
  },
  notNeighbour: { en: '{hex} is not a neighbouring hex.', ru: 'Гекс {hex} не соседний.' },
  onlyInfantryRides: { en: 'Only infantry can be carried.', ru: 'Перевозить можно только пехоту.' },
  noVehicle: { en: 'You have no vehicle on {hex}.', ru: 'На гексе {hex} нет вашей техники.' },
  vehicleFull: { en: 'This vehicle already carries a unit.', ru: 'Эта машина уже везёт пехотинца.' },
  alreadyLoaded: {
    en: 'A vehicle takes aboard only one unit a turn.',
    ru: 'Машина берёт на борт только одного пехотинца за ход.',
  },
  noPassenger: { en: 'Nobody is aboard.', ru: 'На борту никого нет.' },
  noTarget: { en: 'There is no enemy or block on {hex}.', ru: 'На гексе {hex} нет ни противника, ни блока.' },
  outOfRange: {
    en: 'The target is {distance} hexes away, and the range is {range}.',
    ru: 'До цели {distance, plural, one {# гекс} few {# гекса} other {# гексов}}, а дальность — {range}.',
  },
  screened: {
    en: 'The {piece} on {hex} is in the way.',
    ru: 'Выстрелу мешает {piece} на гексе {hex}.',
  },
  screenedOnBothSides: {
    en: 'The shot cannot pass between {hex} and {other}: both screen it.',
    ru: 'Выстрел не пройдёт между гексами {hex} и {other}: оба его закрывают.',
  },
  onlyInfantryCaptures: { en: 'Only infantry captures sites.', ru: 'Захватывать может только пехота.' },
  noSite: { en: 'There is no mine or well on {hex}.', ru: 'На гексе {hex} нет ни шахты, ни колодца.' },
  ownSite: { en: 'This site is already yours.', ru: 'Этот объект уже ваш.' },
  notEngineer: { en: 'Only an engineer digs trenches.', ru: 'Окопы роет только инженер.' },
  alreadyDug: { en: 'There is a trench here already.', ru: 'Здесь уже есть окоп.' },
  notBuilder: { en: 'Only a builder can do that.', ru: 'Это может только строитель.' },
  noBlock: { en: 'There is no block on {hex}.', ru: 'На гексе {hex} нет блока.' },
  turretAwayFromHeadquarters: {
    en: 'A turret must stand next to your headquarters.',
    ru: 'Турель ставится только вплотную к своему штабу.',
  },
  notMechanic: { en: 'Only a mechanic repairs.', ru: 'Чинить может только механик.' },
  wrongEngine: {
    en: 'This mechanic repairs only {resource, select, fuel {diesel} other {steam}} vehicles.',
    ru: 'Этот механик чинит только {resource, select, fuel {дизельную} other {паровую}} технику.',
  },
  undamaged: { en: 'This vehicle is not damaged.', ru: 'Эта машина не повреждена.' },
} satisfies Record<string, Phrase>;

export type RefusalKind = keyof typeof refusalWords;
export type Why = { readonly kind: RefusalKind } & Values;
