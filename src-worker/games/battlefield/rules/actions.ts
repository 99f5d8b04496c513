import { NOBODY, type Action, type ActionList, type Seat } from '#worker/core/game.ts';
import { backwardOf, depthOf, distance, enemyOf, NEIGHBOURS, type Cell } from './field.ts';
import {
  actorOf,
  countInReserve,
  countOnField,
  entriesOf,
  fieldLimitOf,
  firstSquadOf,
  hasAttacked,
  isOnField,
  isPlacing,
  meleeOf,
  NO_SQUAD,
  opponentOf,
  placeOf,
  rangeOf,
  RESERVE,
  rosterEndOf,
  rosterNumberOf,
  squadAt,
  stepsOf,
  volleysOf,
  zoneOf,
  type Squad,
  type State,
} from './state.ts';

export const END = 0;
export const PLACE = 1;
export const LIFT = 2;
export const MOVE = 3;
export const STRIKE = 4;
export const SHOOT = 5;
export const ENTER = 6;
const WITHDRAW = 7;

const KIND_BITS = 3;
const OPERAND_BITS = 7;

export const pack = (kind: number, subject: number, target: Cell): Action =>
  kind | (subject << KIND_BITS) | (target << (KIND_BITS + OPERAND_BITS));

export const kindOf = (action: Action): number => action & ((1 << KIND_BITS) - 1);
/** Who acts: a roster number for PLACE and ENTER, and otherwise the squad's cell. */
export const subjectOf = (action: Action): number => (action >> KIND_BITS) & ((1 << OPERAND_BITS) - 1);
export const targetOf = (action: Action): Cell => action >> (KIND_BITS + OPERAND_BITS);

export const END_HALF: Action = pack(END, 0, 0);
/** B25. Like resigning, it is never listed. */
export const CONCEDE: Action = pack(END, 1, 0);
export const place = (rosterNumber: number, cell: Cell): Action => pack(PLACE, rosterNumber, cell);
/** Takes a placed squad back during round zero. It is legal but never listed. */
export const lift = (cell: Cell): Action => pack(LIFT, cell, 0);
export const move = (from: Cell, to: Cell): Action => pack(MOVE, from, to);
export const strike = (cell: Cell): Action => pack(STRIKE, cell, 0);
export const shoot = (from: Cell, to: Cell): Action => pack(SHOOT, from, to);
export const enter = (rosterNumber: number, cell: Cell): Action => pack(ENTER, rosterNumber, cell);
export const withdraw = (cell: Cell): Action => pack(WITHDRAW, cell, 0);

function listArrivals(state: State, side: Seat, out: ActionList): void {
  if (countInReserve(state, side) === 0 || countOnField(state, side) === fieldLimitOf(state)) return;
  const arrive = isPlacing(state) ? place : enter;
  const cells = isPlacing(state) ? zoneOf(state, side) : entriesOf(state, side);
  for (let squad = firstSquadOf(side); squad < rosterEndOf(state, side); squad++) {
    if (placeOf(state, squad) !== RESERVE) continue;
    for (let index = 0; index < cells.length; index++) {
      if (squadAt(state, side, cells[index]) === NO_SQUAD)
        out.push(arrive(rosterNumberOf(squad), cells[index]));
    }
  }
}

function listSteps(state: State, side: Seat, squad: Squad, out: ActionList): void {
  const from = placeOf(state, squad);
  const engaged = opponentOf(state, squad) !== NO_SQUAD;
  const neighbours = NEIGHBOURS[from];
  for (let index = 0; index < neighbours.length; index++) {
    const to = neighbours[index];
    if (engaged && to !== from + backwardOf(side)) continue;
    if (squadAt(state, side, to) === NO_SQUAD) out.push(move(from, to));
  }
  if (depthOf(side, from) === 0) out.push(withdraw(from));
}

function listAttacks(state: State, side: Seat, squad: Squad, out: ActionList): void {
  const from = placeOf(state, squad);
  if (opponentOf(state, squad) !== NO_SQUAD) {
    if (meleeOf(state, squad) > 0) out.push(strike(from));
  } else if (volleysOf(state, squad) > 0) {
    const enemy = enemyOf(side);
    const range = rangeOf(state, squad);
    for (let target = firstSquadOf(enemy); target < rosterEndOf(state, enemy); target++) {
      if (!isOnField(state, target)) continue;
      const to = placeOf(state, target);
      if (distance(from, to) <= range && squadAt(state, side, to) === NO_SQUAD) out.push(shoot(from, to));
    }
  }
}

export function listActions(state: State, out: ActionList): void {
  out.clear();
  const side = actorOf(state);
  if (side === NOBODY) return;
  listArrivals(state, side, out);
  if (isPlacing(state)) {
    if (countOnField(state, side) > 0) out.push(END_HALF);
    return;
  }
  for (let squad = firstSquadOf(side), end = rosterEndOf(state, side); squad < end; squad++) {
    if (!isOnField(state, squad)) continue;
    if (stepsOf(state, squad) > 0) listSteps(state, side, squad, out);
    if (!hasAttacked(state, squad)) listAttacks(state, side, squad, out);
  }
  out.push(END_HALF);
}
