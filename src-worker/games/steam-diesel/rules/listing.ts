import { ActionList, type Action } from '#worker/core/game.ts';
import {
  AIMED_VERBS,
  aimedAction,
  deployAction,
  END,
  headquartersAction,
  lotsAction,
  standingAction,
} from './actions.ts';
import { deploymentHexes, mayBuy } from './deployment.ts';
import { isAttackable, isScreened, lineEnd, linesAt, mayFire } from './fire.ts';
import { DIRECTIONS, neighbour, NO_HEX, type Hex } from './hex.ts';
import { headquartersHexes, SEATS } from './map.ts';
import { Reach, stepsLeft } from './movement.ts';
import { isFree, kindAt, ownerAt, unitAt } from './pieces.ts';
import { whyNotBeside, whyNotCapture, whyNotDig } from './refusals.ts';
import {
  firstUnit,
  headquartersOf,
  hexOf,
  NO_UNIT,
  typeOf,
  unitsEnd,
  type State,
  type Unit,
} from './state.ts';
import { mayWinLots } from './turns.ts';
import { needsCleanGround } from './units.ts';

const NEIGHBOURLY_VERBS = AIMED_VERBS.filter((verb) => verb !== 'fire');
const reach = new Reach();

function listDeployment(state: State, out: ActionList): void {
  const seat = state.actor;
  if (headquartersOf(state, seat) === NO_HEX) {
    for (const hex of headquartersHexes(state.map, seat))
      if (isFree(state, hex)) out.push(headquartersAction(hex));
    return;
  }
  for (const type of state.rules.unitTypes) {
    if (!mayBuy(state, seat, type)) continue;
    for (const hex of deploymentHexes(state, seat, type)) out.push(deployAction(type, hex));
  }
  if (unitsEnd(state, seat) > firstUnit(state, seat)) out.push(END);
}

function listMoves(state: State, unit: Unit, out: ActionList): void {
  reach.explore(state, hexOf(state, unit), stepsLeft(state, unit), needsCleanGround(typeOf(state, unit)));
  for (let index = 1; index < reach.count; index++) out.push(reach.moveTo(reach.hexAt(index)));
}

function listShots(state: State, from: Hex, out: ActionList): void {
  if (!mayFire(state, from)) return;
  for (let line = 0; line < linesAt(state, from); line++) {
    const to = lineEnd(state.map.grid, from, line);
    if (isAttackable(state, state.actor, to) && !isScreened(state, from, line)) {
      out.push(aimedAction('fire', from, to));
    }
  }
}

function listWork(state: State, unit: Unit, out: ActionList): void {
  const from = hexOf(state, unit);
  if (!whyNotCapture(state, unit)) out.push(standingAction('capture', from));
  if (!whyNotDig(state, unit)) out.push(standingAction('dig', from));
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const to = neighbour(state.map.grid, from, direction);
    if (to === NO_HEX) continue;
    for (const verb of NEIGHBOURLY_VERBS) {
      if (!whyNotBeside(state, verb, unit, to)) out.push(aimedAction(verb, from, to));
    }
  }
}

function listBattle(state: State, out: ActionList): void {
  const seat = state.actor;
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) {
    if (hexOf(state, unit) === NO_HEX) continue;
    listMoves(state, unit, out);
    listShots(state, hexOf(state, unit), out);
    listWork(state, unit, out);
  }
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const hex = neighbour(state.map.grid, headquartersOf(state, seat), direction);
    if (hex !== NO_HEX && kindAt(state, hex) === 'turret') listShots(state, hex, out);
  }
  out.push(END);
}

export function listActions(state: State, out: ActionList): void {
  out.clear();
  if (state.phase === 'battle') listBattle(state, out);
  else if (state.phase === 'deployment') listDeployment(state, out);
  else if (state.phase === 'lots')
    for (const seat of SEATS) if (mayWinLots(state, seat)) out.push(lotsAction(seat));
}

/** The legal orders, other than moves, of the actor's unit or turret on `hex`. */
export function deedsAt(state: State, hex: Hex): Action[] {
  if (state.phase !== 'battle' || ownerAt(state, hex) !== state.actor) return [];
  const out = new ActionList();
  if (kindAt(state, hex) !== 'headquarters') listShots(state, hex, out);
  if (unitAt(state, hex) !== NO_UNIT) listWork(state, unitAt(state, hex), out);
  return out.toArray();
}
