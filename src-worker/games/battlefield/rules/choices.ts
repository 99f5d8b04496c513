import type { ActionList } from '#worker/core/action-list.ts';
import { NOBODY, type Seat } from '#worker/core/game.ts';
import { END_HALF, enter, move, place, shoot, strike, withdraw } from './actions.ts';
import { backwardOf, depthOf, distance, enemyOf, NEIGHBOURS } from './field.ts';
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
