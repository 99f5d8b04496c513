import { NOBODY, type Seat } from '#worker/core/game.ts';
import { campOf, enemyOf } from './field.ts';
import type { BattleRefusal } from './refusals.ts';
import {
  actorOf,
  allowsConcession,
  chiefOf,
  countInReserve,
  countOnField,
  fieldPointsOf,
  healthOf,
  holderOf,
  isOnField,
  isPlacing,
  lastRoundOf,
  roundOf,
  squadsOf,
  type State,
} from './state.ts';
import { threatsTo } from './threats.ts';

/** How the side could lose its camp before it acts again, if it ended its half now (B20, B22, a mission's chief). */
function perilOf(state: State, side: Seat): 'camp' | 'chief' | 'army' | null {
  if (countOnField(state, side) === 0) return 'army';
  const threats = threatsTo(state, side);
  if (!threats) return null;
  if (threats.canTake(campOf(side))) return 'camp';
  const doomed = squadsOf(state, side).filter(
    (squad) => isOnField(state, squad) && threats.damageTo(squad) >= healthOf(state, squad),
  );
  if (doomed.includes(chiefOf(state, side))) return 'chief';
  return doomed.length === countOnField(state, side) + countInReserve(state, side) ? 'army' : null;
}

function refuseOnPoints(state: State): BattleRefusal | null {
  if (!allowsConcession(state)) return { kind: 'no-concession' };
  if (holderOf(state) !== NOBODY) return { kind: 'points-do-not-decide' };
  if (isPlacing(state)) return { kind: 'still-placing' };
  const side = actorOf(state);
  const behind = fieldPointsOf(state, enemyOf(side)) - fieldPointsOf(state, side);
  // This round's point was settled as the half began. Drawing level would do, since that need not lose.
  const left = lastRoundOf(state) - roundOf(state);
  return behind > left ? null : { kind: 'can-catch-up', behind: Math.max(0, behind), left };
}

/** Whether nothing but a danger to its camp could stop the side to act from conceding. */
export function isBeatenOnPoints(state: State): boolean {
  return actorOf(state) !== NOBODY && refuseOnPoints(state) === null;
}

/** B25: why the side to act may not concede the field, or null if it may. */
export function refuseConcession(state: State): BattleRefusal | null {
  if (!isBeatenOnPoints(state)) return refuseOnPoints(state);
  const peril = perilOf(state, actorOf(state));
  return peril && { kind: 'camp-in-peril', peril };
}

/** Whether `CONCEDE` is legal for the side to act. */
export function mayConcede(state: State): boolean {
  return actorOf(state) !== NOBODY && refuseConcession(state) === null;
}
