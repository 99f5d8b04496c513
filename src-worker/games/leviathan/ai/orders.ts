import type { Action } from '#worker/core/game.ts';
import type { Move } from '#worker/protocol/search.ts';
import { build, END_TURN, fire, guard, placeBase, run } from '../rules/actions.ts';
import { runFactories, runGenerators } from '../rules/economy.ts';
import { NO_CELL, type Cell } from '../rules/grid.ts';
import { canGuard, CRYO, EMPTY, type Kind } from '../rules/kinds.ts';
import { canPayForRun, isInRange } from '../rules/legality.ts';
import { perform } from '../rules/play.ts';
import type { State } from '../rules/state.ts';
import { readyBuilding } from './features.ts';
import { goForVictory } from './victory.ts';

/** One decision of a turn. It stands for all the runs that it takes to carry it out. */
export type Order = Move;

const FOUND = 0;
const BUILD = 1;
const KILL = 2;
export const GAIN_BUILD: Order = 3;
export const PRODUCE: Order = 4;
export const WIN: Order = 5;
export const FINISH_TURN: Order = 6;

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

export function carryOut(state: State, order: Order, record?: Action[]): void {
  const kind = (order >> FIELD_BITS) & FIELD;
  const cell = order >> (2 * FIELD_BITS);
  const verb = order & FIELD;
  if (verb === FOUND) return perform(state, placeBase(cell), record);
  // Generators wait, since what is built may amplify them.
  if (verb === BUILD) return perform(state, build(kind, cell), record);
  if (verb === WIN) return goForVictory(state, record);

  runGenerators(state, record);
  if (verb === KILL) return kill(state, kind, cell, record);
  if (verb === GAIN_BUILD) return perform(state, run(readyBuilding(state, CRYO)), record);
  runFactories(state, 0, record);
  if (verb !== FINISH_TURN) return;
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
