import { NOBODY, type Seat } from '#worker/core/game.ts';
import type { BattleEvent } from './events.ts';
import { campOf, enemyOf, SIDE_A, SIDE_B } from './field.ts';
import {
  chiefOf,
  countInReserve,
  countOnField,
  fieldPointsOf,
  firstSquadOf,
  hasTieBreak,
  holderOf,
  isOnField,
  manCostOf,
  menOf,
  musteredOf,
  NO_SQUAD,
  placeOf,
  RESERVE,
  rosterEndOf,
  setOutcome,
  squadAt,
  type Cause,
  type State,
} from './state.ts';

/** `winner` is NOBODY for a draw. */
export function finish(state: State, winner: Seat, cause: Cause, events?: BattleEvent[]): void {
  setOutcome(state, winner, cause);
  events?.push({ kind: 'ended', winner: winner === NOBODY ? null : winner, cause });
}

function hasLostCamp(state: State, side: Seat): boolean {
  const camp = campOf(side);
  return squadAt(state, enemyOf(side), camp) !== NO_SQUAD && squadAt(state, side, camp) === NO_SQUAD;
}

function hasLostChief(state: State, side: Seat): boolean {
  const chief = chiefOf(state, side);
  return chief !== NO_SQUAD && !isOnField(state, chief) && placeOf(state, chief) !== RESERVE;
}

/** Ends the battle if the side has lost its camp (B20), its army (B22) or a mission's chief. */
export function checkDefeat(state: State, side: Seat, events?: BattleEvent[]): void {
  const winner = enemyOf(side);
  if (hasLostCamp(state, side)) finish(state, winner, 'camp', events);
  else if (hasLostChief(state, side)) finish(state, winner, 'chief', events);
  else if (countOnField(state, side) + countInReserve(state, side) === 0)
    finish(state, winner, 'destroyed', events);
}

/** The cost of the enemy's men that the side has killed (B23). */
export function killsOf(state: State, side: Seat): number {
  const enemy = enemyOf(side);
  let cost = 0;
  for (let squad = firstSquadOf(enemy); squad < rosterEndOf(state, enemy); squad++) {
    cost += (musteredOf(state, squad) - menOf(state, squad)) * manCostOf(state, squad);
  }
  return cost;
}

/** B23, after the last round. */
export function judge(state: State, events?: BattleEvent[]): void {
  const pointLead = fieldPointsOf(state, SIDE_A) - fieldPointsOf(state, SIDE_B);
  const killLead = hasTieBreak(state) ? killsOf(state, SIDE_A) - killsOf(state, SIDE_B) : 0;
  if (holderOf(state) !== NOBODY) finish(state, holderOf(state), 'held', events);
  else if (pointLead !== 0) finish(state, pointLead > 0 ? SIDE_A : SIDE_B, 'field-points', events);
  else if (killLead !== 0) finish(state, killLead > 0 ? SIDE_A : SIDE_B, 'kills', events);
  else finish(state, NOBODY, 'draw', events);
}
