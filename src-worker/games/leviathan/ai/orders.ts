import type { Action } from '#worker/core/game.ts';
import type { Order } from '#worker/protocol/search.ts';
import { build, END_TURN, fire, guard, placeBase } from '../rules/actions.ts';
import { runFactories, runGenerators } from '../rules/economy.ts';
import { NO_CELL, type Cell } from '../rules/grid.ts';
import { canGuard, CRYO, EMPTY, FACTORY, isSpawn, type Kind } from '../rules/kinds.ts';
import { canPayForRun, isInRange, refusal } from '../rules/legality.ts';
import { perform } from '../rules/play.ts';
import type { State } from '../rules/state.ts';
import { energyAtMost, readyBuilding } from './features.ts';
import { runsInRange } from './threats.ts';
import { freeze, runCryo, slay, succeeds } from './victory.ts';

// An order is one decision of a turn. It stands for all the runs that it takes to carry it out.

const FOUND = 0;
const BUILD = 1;
const KILL = 2;
export const GAIN_BUILD: Order = 3;
export const PRODUCE: Order = 4;
export const FREEZE: Order = 5;
export const SLAY: Order = 6;
export const FINISH_TURN: Order = 7;

const FIELD_BITS = 8;
const FIELD = (1 << FIELD_BITS) - 1;

function pack(verb: number, kind: Kind, cell: Cell): Order {
  return verb | (kind << FIELD_BITS) | (cell << (2 * FIELD_BITS));
}

export const foundAt = (cell: Cell): Order => pack(FOUND, EMPTY, cell);
export const buildAt = (kind: Kind, cell: Cell): Order => pack(BUILD, kind, cell);
export const killWith = (weapon: Kind, target: Cell): Order => pack(KILL, weapon, target);

/** Orders of one family differ only in their cell. */
export const familyOf = (order: Order): number => order & ((1 << (2 * FIELD_BITS)) - 1);

export const isBuild = (order: Order): boolean => (order & FIELD) === BUILD;
export const isKill = (order: Order): boolean => (order & FIELD) === KILL;
/** What is built, or the weapon that kills. */
export const kindOf = (order: Order): Kind => (order >> FIELD_BITS) & FIELD;
const cellOf = (order: Order): Cell => order >> (2 * FIELD_BITS);

/** For an order that was made for another position. */
export function isPossible(state: State, order: Order): boolean {
  const cell = cellOf(order);
  if (isBuild(order)) return refusal(state, build(kindOf(order), cell)) === null;
  if (order === FREEZE || order === SLAY) return succeeds(state, order === FREEZE ? freeze : slay);
  const kind = isKill(order) ? kindOf(order) : order === PRODUCE ? FACTORY : CRYO;
  if (energyAtMost(state) < state.rules.specs[kind].power) return false;
  if (isKill(order)) return isSpawn(state.kind[cell]) && runsInRange(state, kind, cell) > 0;
  return readyBuilding(state, kind) !== NO_CELL;
}

/** Any order but FINISH_TURN. */
export function carryOut(state: State, order: Order, record?: Action[]): void {
  const cell = cellOf(order);
  if ((order & FIELD) === FOUND) return perform(state, placeBase(cell), record);
  if (order === FREEZE) return freeze(state, record);
  if (order === SLAY) return slay(state, record);
  if (isBuild(order)) {
    perform(state, build(kindOf(order), cell), record);
    // Generators wait for the last build, since it may amplify them.
    if (state.builds === 0 && !state.ending) runGenerators(state, record);
    return;
  }

  runGenerators(state, record);
  if (isKill(order)) return kill(state, kindOf(order), cell, record);
  if (order === PRODUCE) return runFactories(state, 0, record);
  runCryo(state, record);
}

export function endTurn(state: State, record?: Action[]): void {
  runGenerators(state, record);
  runFactories(state, 0, record);
  postGuards(state, record);
  perform(state, END_TURN, record);
}

function loadedWeapon(state: State, kind: Kind, target: Cell): Cell {
  for (let index = 0; index < state.buildingCount; index++) {
    const cell = state.buildings[index];
    if (state.kind[cell] === kind && canPayForRun(state, cell) && isInRange(state, cell, target)) return cell;
  }
  return NO_CELL;
}

function kill(state: State, kind: Kind, target: Cell, record?: Action[]): void {
  while (state.kind[target] !== EMPTY) {
    const weapon = loadedWeapon(state, kind, target);
    if (weapon === NO_CELL) return;
    perform(state, fire(weapon, target), record);
  }
}

/** Energy does not keep, so what is left over costs nothing. */
function postGuards(state: State, record?: Action[]): void {
  for (let index = 0; index < state.buildingCount && state.energy > 0; index++) {
    const cell = state.buildings[index];
    while (canGuard(state.kind[cell]) && canPayForRun(state, cell)) perform(state, guard(cell), record);
  }
}
