import type { Action } from '#worker/core/game.ts';
import type { Phrase, Values } from '#worker/core/phrase.ts';
import { argumentOf, deployedType, originOf, pathOf, verbOf, type AimedVerb } from './actions.ts';
import { deploymentRadius, mayBuy, pointsLeft } from './deployment.ts';
import { isAttackable, linesAt, lineTo, mayFire, screensOn, VEHICLE_LINES } from './fire.ts';
import { directionTo, distance, hexName, NO_HEX, type Hex } from './hex.ts';
import { isContaminated, isInPart, NO_SITE, siteAt } from './map.ts';
import { describePiece, hasTrench, isFree, kindAt, ownerAt, unitAt } from './pieces.ts';
import {
  ACTED,
  hasDone,
  headquartersOf,
  healthOf,
  hexOf,
  isCarrying,
  LOADED,
  mayAct,
  MOVED,
  NO_UNIT,
  stockOf,
  typeOf,
  unitsOf,
  type State,
  type Unit,
} from './state.ts';
import { mayWinLots } from './turns.ts';
import { isVehicle, moveCost, needsCleanGround, pieceNames, type UnitType } from './units.ts';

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
    ru: 'Техника с ДВС не может заезжать на заражённую землю.',
  },
  oneStep: { en: 'Infantry walks one hex a turn.', ru: 'Пехота проходит один гекс за ход.' },
  noPath: {
    en: 'No open path of at most {steps, plural, one {# step} other {# steps}} leads to {hex}.',
    ru: 'До гекса {hex} нет свободного пути в {steps, plural, one {# шаг} few {# шага} other {# шагов}} или короче.',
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
    ru: 'Этот механик чинит только {resource, select, fuel {технику с ДВС} other {паровую технику}}.',
  },
  undamaged: { en: 'This vehicle is not damaged.', ru: 'Эта машина не повреждена.' },
} satisfies Record<string, Phrase>;

export type RefusalKind = keyof typeof refusalWords;
export type Why = { readonly kind: RefusalKind } & Values;

// Each function names what stops one of the actor's units on the map, or gives null. None allocates.
type Obstacle = RefusalKind | null;

/** S12. */
function whyNotMove(state: State, unit: Unit): Obstacle {
  if (hasDone(state, unit, MOVED)) return 'alreadyMoved';
  return hasDone(state, unit, ACTED) ? 'moveAfterAct' : null;
}

function ownVehicleAt(state: State, hex: Hex): Unit {
  const unit = unitAt(state, hex);
  return unit !== NO_UNIT && ownerAt(state, hex) === state.actor && isVehicle(typeOf(state, unit))
    ? unit
    : NO_UNIT;
}

/** S15. */
function whyNotBoard(state: State, unit: Unit, to: Hex): Obstacle {
  if (isVehicle(typeOf(state, unit))) return 'onlyInfantryRides';
  const vehicle = ownVehicleAt(state, to);
  if (vehicle === NO_UNIT) return 'noVehicle';
  if (isCarrying(state, vehicle)) return 'vehicleFull';
  return hasDone(state, vehicle, LOADED) ? 'alreadyLoaded' : whyNotMove(state, unit);
}

/** S15. */
function whyNotUnload(state: State, unit: Unit, to: Hex): Obstacle {
  if (!isCarrying(state, unit)) return 'noPassenger';
  return isFree(state, to) ? null : 'occupied';
}

/** S20, S21. */
function whyNotBuild(state: State, unit: Unit, work: 'block' | 'clear' | 'turret', to: Hex): Obstacle {
  if (typeOf(state, unit).id !== 'builder') return 'notBuilder';
  if (!mayAct(state, unit)) return 'alreadyActed';
  if (work === 'clear') return kindAt(state, to) === 'block' ? null : 'noBlock';
  if (!isFree(state, to)) return 'occupied';
  if (siteAt(state.map, to) !== NO_SITE) return 'onSite';
  const besideHeadquarters = directionTo(state.map.grid, headquartersOf(state, state.actor), to) >= 0;
  return work === 'turret' && !besideHeadquarters ? 'turretAwayFromHeadquarters' : null;
}

/** S22. */
function whyNotRepair(state: State, unit: Unit, to: Hex): Obstacle {
  const { repairs } = typeOf(state, unit);
  if (!repairs) return 'notMechanic';
  if (!mayAct(state, unit)) return 'alreadyActed';
  const vehicle = ownVehicleAt(state, to);
  if (vehicle === NO_UNIT) return 'noVehicle';
  const type = typeOf(state, vehicle);
  if (type.resource !== repairs) return 'wrongEngine';
  return healthOf(state, vehicle) === type.health ? 'undamaged' : null;
}

/** The orders that concern a neighbouring hex, which `to` is taken to be. */
export function whyNotBeside(state: State, verb: Exclude<AimedVerb, 'fire'>, unit: Unit, to: Hex): Obstacle {
  if (verb === 'board') return whyNotBoard(state, unit, to);
  if (verb === 'unload') return whyNotUnload(state, unit, to);
  return verb === 'repair' ? whyNotRepair(state, unit, to) : whyNotBuild(state, unit, verb, to);
}

/** S23. */
export function whyNotCapture(state: State, unit: Unit): Obstacle {
  if (isVehicle(typeOf(state, unit))) return 'onlyInfantryCaptures';
  if (!mayAct(state, unit)) return 'alreadyActed';
  const site = siteAt(state.map, hexOf(state, unit));
  if (site === NO_SITE) return 'noSite';
  return state.siteOwners[site] === state.actor ? 'ownSite' : null;
}

/** S19. */
export function whyNotDig(state: State, unit: Unit): Obstacle {
  if (typeOf(state, unit).id !== 'engineer') return 'notEngineer';
  if (!mayAct(state, unit)) return 'alreadyActed';
  return hasTrench(state, hexOf(state, unit)) ? 'alreadyDug' : null;
}

function at(state: State, hex: Hex, kind: RefusalKind): Why {
  return { kind, hex: hexName(state.map.grid, hex) };
}

function atIfAny(state: State, hex: Hex, kind: RefusalKind | null): Why | null {
  return kind && at(state, hex, kind);
}

/** S13, S14. */
function refuseEntry(state: State, type: UnitType, hex: Hex): Why | null {
  if (!isFree(state, hex)) return at(state, hex, 'occupied');
  return needsCleanGround(type) && isContaminated(state.map, hex) ? at(state, hex, 'contaminated') : null;
}

/** S9. */
function refuseHeadquarters(state: State, hex: Hex): Why | null {
  if (!isInPart(state.map, state.actor, hex)) return at(state, hex, 'outsidePart');
  if (!isFree(state, hex)) return at(state, hex, 'occupied');
  if (isContaminated(state.map, hex)) return { kind: 'headquartersOnContamination' };
  return siteAt(state.map, hex) === NO_SITE ? null : { kind: 'onSite' };
}

/** S3, S10. */
function refuseRecruit(state: State, type: UnitType, hex: Hex): Why | null {
  const seat = state.actor;
  const left = pointsLeft(state, seat);
  if (type.points > left) return { kind: 'overBudget', cost: type.points, left };
  if (!mayBuy(state, seat, type)) return { kind: 'infantryCap', cap: state.setup.infantryCap };
  if (!isInPart(state.map, seat, hex)) return at(state, hex, 'outsidePart');
  const barred = refuseEntry(state, type, hex);
  if (barred) return barred;
  const away = distance(state.map.grid, headquartersOf(state, seat), hex);
  if (away <= state.rules.deploymentRadius) return null;
  const radius = deploymentRadius(state, seat, type);
  return away > radius ? { kind: 'farFromHeadquarters', radius } : null;
}

function refuseInDeployment(state: State, action: Action): Why | null {
  const verb = verbOf(action);
  const placed = headquartersOf(state, state.actor) !== NO_HEX;
  if (verb === 'headquarters') {
    return placed ? { kind: 'headquartersPlaced' } : refuseHeadquarters(state, originOf(action));
  }
  if (verb !== 'deploy' && verb !== 'end') return { kind: 'stillDeploying' };
  if (!placed) return { kind: 'headquartersFirst' };
  if (verb === 'deploy') return refuseRecruit(state, deployedType(state.rules, action), originOf(action));
  return unitsOf(state, state.actor).length === 0 ? { kind: 'emptyArmy' } : null;
}

/** S12–S15. */
function refuseMove(state: State, unit: Unit, action: Action): Why | null {
  const spent = whyNotMove(state, unit);
  if (spent) return { kind: spent };
  const type = typeOf(state, unit);
  const tooFar = (to: Hex): Why =>
    isVehicle(type) ? { ...at(state, to, 'noPath'), steps: type.steps } : { kind: 'oneStep' };
  if (verbOf(action) === 'stray')
    return refuseEntry(state, type, argumentOf(action)) ?? tooFar(argumentOf(action));
  const steps = pathOf(state.map.grid, action).slice(1);
  for (const hex of steps) {
    const barred = refuseEntry(state, type, hex);
    if (barred) return barred;
  }
  if (steps.length > type.steps) return tooFar(steps[steps.length - 1]);
  const { resource } = type;
  if (!resource) return null;
  const cost = moveCost(type, steps.length, isCarrying(state, unit));
  const stock = stockOf(state, state.actor, resource);
  return cost > stock ? { kind: 'shortOfStock', cost, stock, resource } : null;
}

/** S16, S17, S21. */
function refuseShot(state: State, from: Hex, to: Hex): Why | null {
  const { grid } = state.map;
  if (!mayFire(state, from)) return { kind: 'alreadyActed' };
  if (!isAttackable(state, state.actor, to)) return at(state, to, 'noTarget');
  const range = linesAt(state, from) === VEHICLE_LINES ? 2 : 1;
  const away = distance(grid, from, to);
  if (away > range) return { kind: 'outOfRange', distance: away, range };
  const [screen, other] = screensOn(state, from, lineTo(grid, from, to));
  if (screen === undefined) return null;
  return other === undefined
    ? { ...at(state, screen, 'screened'), piece: pieceNames[describePiece(state, screen).id] }
    : { ...at(state, screen, 'screenedOnBothSides'), other: hexName(grid, other) };
}

export function refusal(state: State, action: Action): Why | null {
  const verb = verbOf(action);
  if (state.phase === 'lots') {
    if (verb !== 'lots') return { kind: 'lotsDue' };
    return mayWinLots(state, argumentOf(action)) ? null : { kind: 'firstIsFixed' };
  }
  if (verb === 'lots') return { kind: 'lotsDrawn' };
  if (state.phase === 'deployment') return refuseInDeployment(state, action);
  if (verb === 'headquarters' || verb === 'deploy') return { kind: 'deploymentOver' };
  if (verb === 'end') return null;

  const from = originOf(action);
  const to = argumentOf(action);
  const unit = unitAt(state, from);
  const obeys = unit !== NO_UNIT || (verb === 'fire' && kindAt(state, from) === 'turret');
  if (!obeys || ownerAt(state, from) !== state.actor) return at(state, from, 'noUnit');
  if (verb === 'move' || verb === 'stray') return refuseMove(state, unit, action);
  if (verb === 'fire') return refuseShot(state, from, to);
  if (verb === 'capture') return atIfAny(state, from, whyNotCapture(state, unit));
  if (verb === 'dig') return atIfAny(state, from, whyNotDig(state, unit));
  if (directionTo(state.map.grid, from, to) < 0) return at(state, to, 'notNeighbour');
  const obstacle = whyNotBeside(state, verb, unit, to);
  if (obstacle === 'wrongEngine') return { kind: obstacle, resource: typeOf(state, unit).repairs ?? '' };
  return atIfAny(state, to, obstacle);
}
