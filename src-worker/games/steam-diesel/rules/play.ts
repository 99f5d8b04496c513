import { RESIGN, type Action, type Seat } from '#worker/core/game.ts';
import {
  argumentOf,
  deployedType,
  firstStep,
  laterSteps,
  NO_STEPS,
  originOf,
  pathOf,
  verbOf,
} from './actions.ts';
import type { GameEvent } from './events.ts';
import { damageOf, turretBit } from './fire.ts';
import { neighbour, NO_HEX, type Hex } from './hex.ts';
import { enemyOf, NEUTRAL, siteAt } from './map.ts';
import {
  describePiece,
  describeUnit,
  hasTrench,
  healthAt,
  kindAt,
  putBlock,
  putHeadquarters,
  putTurret,
  unitAt,
  type Piece,
} from './pieces.ts';
import {
  ACTED,
  addStock,
  addUnit,
  EMPTY,
  firstUnit,
  healthOf,
  isCarrying,
  LOADED,
  markDone,
  MOVED,
  NO_UNIT,
  passengerOf,
  relocate,
  setHeadquartersHealth,
  setHealth,
  setPassenger,
  typeOf,
  unitsEnd,
  type State,
  type Unit,
} from './state.ts';
import { finish, judgeObjective, pass, settleLots } from './turns.ts';
import { isVehicle, moveCost } from './units.ts';

function hasUnits(state: State, seat: Seat): boolean {
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) {
    if (healthOf(state, unit) > 0) return true;
  }
  return false;
}

/** S15, S24. */
function killUnit(state: State, hex: Hex, events?: GameEvent[]): void {
  const unit = unitAt(state, hex);
  const passenger = passengerOf(state, unit);
  if (passenger !== NO_UNIT) {
    events?.push({ kind: 'destroyed', piece: describeUnit(state, passenger), hex, aboard: true });
    setHealth(state, passenger, 0);
    setPassenger(state, unit, NO_UNIT);
  }
  setHealth(state, unit, 0);
  relocate(state, unit, NO_HEX);
  if (!hasUnits(state, enemyOf(state.actor))) finish(state, state.actor, 'army', events);
}

/** S16–S21, S24. */
function fire(state: State, from: Hex, to: Hex, events?: GameEvent[]): void {
  const shooter = unitAt(state, from);
  if (shooter === NO_UNIT) state.firedTurrets |= turretBit(state, from);
  else markDone(state, shooter, ACTED);

  const damage = damageOf(state, from, to);
  const healthLeft = Math.max(0, healthAt(state, to) - damage);
  if (events) {
    const target = describePiece(state, to);
    events.push({ kind: 'fired', piece: describePiece(state, from), target, from, to, damage, healthLeft });
    if (healthLeft === 0) events.push({ kind: 'destroyed', piece: target, hex: to, aboard: false });
  }

  const kind = kindAt(state, to);
  if (kind === 'headquarters') {
    setHeadquartersHealth(state, enemyOf(state.actor), healthLeft);
    if (healthLeft === 0) finish(state, state.actor, 'headquarters', events);
  } else if (kind === 'unit') {
    if (healthLeft === 0) killUnit(state, to, events);
    else setHealth(state, unitAt(state, to), healthLeft);
  } else if (healthLeft === 0) state.pieces[to] = EMPTY;
  else putBlock(state, to, healthLeft);
}

function deploy(state: State, action: Action, events?: GameEvent[]): void {
  const hex = originOf(action);
  if (verbOf(action) === 'headquarters') putHeadquarters(state, state.actor, hex);
  else addUnit(state, state.actor, deployedType(state.rules, action), hex);
  events?.push({ kind: 'deployed', piece: describePiece(state, hex), hex });
  if (verbOf(action) === 'headquarters' || isVehicle(deployedType(state.rules, action)))
    loseTrench(state, hex, events);
}

function loseTrench(state: State, hex: Hex, events?: GameEvent[]): void {
  if (!hasTrench(state, hex)) return;
  state.trenches[hex] = 0;
  events?.push({ kind: 'trench-lost', hex });
}

/** S13, S15, S19. */
function move(state: State, action: Action, events?: GameEvent[]): void {
  const { grid } = state.map;
  let hex = originOf(action);
  const unit = unitAt(state, hex);
  const type = typeOf(state, unit);
  const { resource } = type;
  const carrying = isCarrying(state, unit);
  if (events) {
    const path = pathOf(grid, action);
    const cost = moveCost(type, path.length - 1, carrying);
    events.push({ kind: 'moved', piece: describeUnit(state, unit), path, cost, resource, carrying });
  }
  for (let route = argumentOf(action); route !== NO_STEPS; route = laterSteps(route)) {
    hex = neighbour(grid, hex, firstStep(route));
    if (!resource) continue;
    addStock(state, state.actor, resource, -moveCost(type, 1, carrying));
    loseTrench(state, hex, events);
  }
  relocate(state, unit, hex);
  markDone(state, unit, MOVED);
}

function describeRide(state: State, soldier: Unit, vehicle: Unit): { piece: Piece; vehicle: Piece } {
  return { piece: describeUnit(state, soldier), vehicle: describeUnit(state, vehicle) };
}

/** S15. */
function board(state: State, from: Hex, to: Hex, events?: GameEvent[]): void {
  const soldier = unitAt(state, from);
  const vehicle = unitAt(state, to);
  events?.push({ kind: 'boarded', ...describeRide(state, soldier, vehicle), from, to });
  relocate(state, soldier, NO_HEX);
  setPassenger(state, vehicle, soldier);
  markDone(state, soldier, MOVED);
  markDone(state, vehicle, LOADED);
}

/** S15. */
function unload(state: State, from: Hex, to: Hex, events?: GameEvent[]): void {
  const vehicle = unitAt(state, from);
  const soldier = passengerOf(state, vehicle);
  events?.push({ kind: 'unloaded', ...describeRide(state, soldier, vehicle), from, to });
  setPassenger(state, vehicle, NO_UNIT);
  relocate(state, soldier, to);
  markDone(state, soldier, MOVED);
}

/** S23. The captor can neither act again nor leave, so a site changes once a turn at most. */
function capture(state: State, hex: Hex, events?: GameEvent[]): void {
  const site = siteAt(state.map, hex);
  const { resource } = state.map.sites[site];
  const formerOwner = state.siteOwners[site];
  const owner = formerOwner === NEUTRAL ? state.actor : NEUTRAL;
  state.siteOwners[site] = owner;
  markDone(state, unitAt(state, hex), ACTED);
  events?.push({ kind: 'captured', piece: describePiece(state, hex), hex, resource, owner, formerOwner });
}

/** S19. */
function dig(state: State, hex: Hex, events?: GameEvent[]): void {
  state.trenches[hex] = 1;
  markDone(state, unitAt(state, hex), ACTED);
  events?.push({ kind: 'dug', piece: describePiece(state, hex), hex });
}

/** S20, S21. */
function build(state: State, work: 'block' | 'turret', from: Hex, to: Hex, events?: GameEvent[]): void {
  if (work === 'block') putBlock(state, to, state.rules.blockHealth);
  else putTurret(state, state.actor, to);
  markDone(state, unitAt(state, from), ACTED);
  events?.push({
    kind: 'built',
    piece: describePiece(state, from),
    target: describePiece(state, to),
    from,
    to,
  });
  loseTrench(state, to, events);
}

/** S20. */
function clear(state: State, from: Hex, to: Hex, events?: GameEvent[]): void {
  events?.push({
    kind: 'cleared',
    piece: describePiece(state, from),
    target: describePiece(state, to),
    from,
    to,
  });
  state.pieces[to] = EMPTY;
  markDone(state, unitAt(state, from), ACTED);
}

/** S22. */
function repair(state: State, from: Hex, to: Hex, events?: GameEvent[]): void {
  const vehicle = unitAt(state, to);
  const { health } = typeOf(state, vehicle);
  const amount = Math.min(typeOf(state, unitAt(state, from)).repair, health - healthOf(state, vehicle));
  events?.push({
    kind: 'repaired',
    piece: describePiece(state, from),
    target: describePiece(state, to),
    from,
    to,
    amount,
  });
  setHealth(state, vehicle, healthOf(state, vehicle) + amount);
  markDone(state, unitAt(state, from), ACTED);
}

function carryOut(state: State, action: Action, events?: GameEvent[]): void {
  if (action === RESIGN) return finish(state, enemyOf(state.actor), 'resignation', events);
  const verb = verbOf(action);
  const from = originOf(action);
  const to = argumentOf(action);
  switch (verb) {
    case 'move':
      return move(state, action, events);
    case 'fire':
      return fire(state, from, to, events);
    case 'end':
      return pass(state, events);
    case 'board':
      return board(state, from, to, events);
    case 'unload':
      return unload(state, from, to, events);
    case 'capture':
      return capture(state, from, events);
    case 'dig':
      return dig(state, from, events);
    case 'block':
    case 'turret':
      return build(state, verb, from, to, events);
    case 'clear':
      return clear(state, from, to, events);
    case 'repair':
      return repair(state, from, to, events);
    case 'lots':
      return settleLots(state, argumentOf(action), events);
    case 'headquarters':
    case 'deploy':
      return deploy(state, action, events);
  }
}

export function apply(state: State, action: Action, events?: GameEvent[]): void {
  carryOut(state, action, events);
  judgeObjective(state, events);
}
