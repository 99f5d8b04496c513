import type { Action, ActionList } from '#worker/core/game.ts';
import * as actions from './actions.ts';
import { gridOf, NO_CELL, type Cell } from './grid.ts';
import {
  BASE,
  BUILDABLE,
  canGuard,
  CRYO,
  EMPTY,
  ENEMY_AMPLIFIER,
  FORT,
  isBuilding,
  isSpawn,
  isWeapon,
  MODULE,
  nameOf,
  type Kind,
} from './kinds.ts';
import type { Refusal } from './refusals.ts';
import { DIE_FACES } from './ruleset.ts';
import { isWorkingAmplifier, leviathanCell, outputAt, runsLeft, type State } from './state.ts';

/** L7, and the module of L8. */
function isWithinReach(state: State, cell: Cell): boolean {
  const grid = gridOf(state);
  for (let index = 0; index < state.buildingCount; index++) {
    const building = state.buildings[index];
    const reach = state.kind[building] === MODULE ? outputAt(state, building) : 1;
    if (grid.distance(building, cell) <= reach) return true;
  }
  return false;
}

/** L7, L9: what is wrong with the site, whatever the player can afford. */
export function siteFault(state: State, kind: Kind, cell: Cell): Refusal['kind'] | null {
  const standing = state.kind[cell];
  if (kind === FORT && isBuilding(standing)) {
    return standing === FORT || state.fortified[cell] ? 'fortified' : null;
  }
  if (standing !== EMPTY) return 'occupied';
  if (state.slimed[cell]) return 'slime';
  return isWithinReach(state, cell) ? null : 'tooFar';
}

/** Why `kind` cannot be built anywhere just now. */
export function priceRefusal(state: State, kind: Kind): Refusal | null {
  const needed = state.rules.specs[kind].cost;
  if (state.builds === 0) return { kind: 'noBuilds', more: state.rules.specs[CRYO].output };
  return state.materials < needed ? { kind: 'materials', needed, held: state.materials } : null;
}

function isPassive(kind: Kind): boolean {
  return kind === BASE || kind === FORT || kind === MODULE;
}

export function canPayForRun(state: State, cell: Cell): boolean {
  return runsLeft(state, cell) > 0 && state.energy >= state.rules.specs[state.kind[cell]].power;
}

/** L5. */
function paymentRefusal(state: State, cell: Cell): Refusal | null {
  if (canPayForRun(state, cell)) return null;
  const { capacity, power } = state.rules.specs[state.kind[cell]];
  return runsLeft(state, cell) === 0
    ? { kind: 'spent', name: nameOf(state.kind[cell]), capacity }
    : { kind: 'energy', needed: power, held: state.energy };
}

export function isInRange(state: State, weapon: Cell, cell: Cell): boolean {
  return (
    cell !== NO_CELL && gridOf(state).distance(weapon, cell) <= state.rules.specs[state.kind[weapon]].range
  );
}

function targetRefusal(state: State, weapon: Cell, target: actions.Target): Refusal | null {
  if (target === NO_CELL) return { kind: 'offMap', side: state.side };
  if (target !== actions.LEVIATHAN && !isSpawn(state.kind[target])) return { kind: 'noTarget' };
  const cell = target === actions.LEVIATHAN ? leviathanCell(state) : target;
  if (cell === NO_CELL) return { kind: 'notArrived' };
  if (isInRange(state, weapon, cell)) return null;
  const { range } = state.rules.specs[state.kind[weapon]];
  return { kind: 'outOfRange', distance: gridOf(state).distance(weapon, cell), range };
}

function orderRefusal(state: State, verb: number, cell: Cell, target: actions.Target): Refusal | null {
  const kind = state.kind[cell];
  const name = nameOf(kind);
  if (!isBuilding(kind) && kind !== ENEMY_AMPLIFIER) return { kind: 'notYours' };
  if (verb === actions.FIRE) {
    return isWeapon(kind) ? targetRefusal(state, cell, target) : { kind: 'notWeapon', name };
  }
  if (verb === actions.GUARD) return canGuard(kind) ? null : { kind: 'cannotGuard' };
  if (isWeapon(kind)) return { kind: 'needsTarget', name };
  if (isPassive(kind)) return { kind: 'passive', name };
  return state.dormant[cell] ? { kind: 'dormant' } : null;
}

export function refusal(state: State, action: Action): Refusal | null {
  const verb = actions.verbOf(action);
  const cell = actions.cellOf(action);
  const detail = actions.detailOf(action);
  if (state.phase === 'rolling') return verb === actions.ROLL ? null : { kind: 'rollDue' };
  if (verb === actions.ROLL) return { kind: 'noRollDue' };
  if (cell === NO_CELL) return { kind: 'offMap', side: state.side };
  if (state.phase === 'placing') return verb === actions.PLACE ? null : { kind: 'baseFirst' };
  if (verb === actions.END) return null;
  if (verb === actions.PLACE) return { kind: 'oneBase' };
  if (verb !== actions.BUILD) return orderRefusal(state, verb, cell, detail) ?? paymentRefusal(state, cell);
  if (detail === BASE) return { kind: 'oneBase' };
  const fault = siteFault(state, detail, cell);
  return fault ? { kind: fault } : priceRefusal(state, detail);
}

function listOrders(state: State, cell: Cell, out: ActionList): void {
  const kind = state.kind[cell];
  if (isPassive(kind) || !canPayForRun(state, cell)) return;
  if (!isWeapon(kind)) return out.push(actions.run(cell));
  if (canGuard(kind)) out.push(actions.guard(cell));
  if (isInRange(state, cell, leviathanCell(state))) out.push(actions.fire(cell, actions.LEVIATHAN));
  for (let index = 0; index < state.spawnCount; index++) {
    if (isInRange(state, cell, state.spawn[index])) out.push(actions.fire(cell, state.spawn[index]));
  }
}

function listBuilds(state: State, cell: Cell, out: ActionList): void {
  // A fort fits wherever anything does.
  if (state.builds === 0 || siteFault(state, FORT, cell)) return;
  for (const kind of BUILDABLE) {
    const fits = kind === FORT || state.kind[cell] === EMPTY;
    if (fits && state.materials >= state.rules.specs[kind].cost) out.push(actions.build(kind, cell));
  }
}

export function listActions(state: State, out: ActionList): void {
  out.clear();
  if (state.ending) return;
  if (state.phase === 'rolling') {
    for (let face = 1; face <= DIE_FACES; face++) out.push(actions.roll(face));
    return;
  }
  for (const cell of gridOf(state).cells) {
    if (state.phase === 'placing') out.push(actions.placeBase(cell));
    listBuilds(state, cell, out);
    if (isBuilding(state.kind[cell]) || isWorkingAmplifier(state, cell)) listOrders(state, cell, out);
  }
  if (state.phase === 'playing') out.push(actions.END_TURN);
}
