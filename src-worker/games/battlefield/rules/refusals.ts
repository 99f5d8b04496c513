import type { Action, Seat } from '#worker/core/game.ts';
import type { Values } from '#worker/core/phrase.ts';
import { END, ENTER, kindOf, LIFT, MOVE, PLACE, SHOOT, STRIKE, subjectOf, targetOf } from './actions.ts';
import {
  backwardOf,
  CELL_COUNT,
  cellName,
  depthOf,
  distance,
  enemyOf,
  isInZone,
  type Cell,
} from './field.ts';
import type { refusalWords } from './refusal-words.ts';
import {
  actorOf,
  allowsAmbush,
  countOnField,
  entriesOf,
  fieldLimitOf,
  firstSquadOf,
  hasAttacked,
  isPlacing,
  meleeOf,
  missileOf,
  NO_SQUAD,
  opponentOf,
  placeOf,
  rangeOf,
  RESERVE,
  rosterEndOf,
  sideOf,
  squadAt,
  stepsOf,
  typeOf,
  volleysOf,
  zoneColumnsOf,
  type Squad,
  type State,
} from './state.ts';
import { TROOP_NAMES } from './troops.ts';

export type BattleRefusal = { readonly kind: keyof typeof refusalWords } & Values;
type Verdict = BattleRefusal | null;

function at(kind: BattleRefusal['kind'], cell: Cell): BattleRefusal {
  return { kind, cell: cellName(cell) };
}

/** B4, B6, B8, B18 */
function refuseArrival(state: State, side: Seat, number: number, cell: Cell): Verdict {
  const count = rosterEndOf(state, side) - firstSquadOf(side);
  if (number < 1 || number > count) return { kind: 'no-such-squad', number, count };
  if (placeOf(state, firstSquadOf(side) + number - 1) !== RESERVE) return { kind: 'not-in-reserve', number };
  if (countOnField(state, side) === fieldLimitOf(state))
    return { kind: 'field-full', max: fieldLimitOf(state) };
  if (isPlacing(state)) {
    if (!isInZone(side, cell, zoneColumnsOf(state))) return at('outside-zone', cell);
  } else if (!entriesOf(state, side).includes(cell)) {
    return { ...at('not-an-entry', cell), ambush: allowsAmbush(state) };
  }
  return squadAt(state, side, cell) === NO_SQUAD ? null : at('occupied', cell);
}

/** B12, B13 */
function refuseStep(state: State, squad: Squad, to: Cell): Verdict {
  const side = sideOf(squad);
  const from = placeOf(state, squad);
  if (stepsOf(state, squad) === 0) return at('no-steps', from);
  if (distance(from, to) !== 1) return { kind: 'not-adjacent', from: cellName(from), to: cellName(to) };
  if (opponentOf(state, squad) !== NO_SQUAD && to !== from + backwardOf(side))
    return at('engaged-step', from);
  return squadAt(state, side, to) === NO_SQUAD ? null : at('occupied', to);
}

/** B18, B19 */
function refuseWithdrawal(state: State, squad: Squad): Verdict {
  const cell = placeOf(state, squad);
  if (depthOf(sideOf(squad), cell) !== 0) return at('not-back-column', cell);
  return stepsOf(state, squad) === 0 ? at('no-steps', cell) : null;
}

/** B14, B15 */
function refuseStrike(state: State, squad: Squad): Verdict {
  const cell = placeOf(state, squad);
  if (hasAttacked(state, squad)) return at('already-attacked', cell);
  if (opponentOf(state, squad) === NO_SQUAD) return at('no-enemy', cell);
  return meleeOf(state, squad) === 0 ? { kind: 'no-melee', name: TROOP_NAMES[typeOf(state, squad)] } : null;
}

/** B14, B15, B17 */
function refuseVolley(state: State, squad: Squad, to: Cell): Verdict {
  const side = sideOf(squad);
  const from = placeOf(state, squad);
  const range = rangeOf(state, squad);
  if (missileOf(state, squad) === 0) return { kind: 'no-missiles', name: TROOP_NAMES[typeOf(state, squad)] };
  if (hasAttacked(state, squad)) return at('already-attacked', from);
  if (opponentOf(state, squad) !== NO_SQUAD) return at('engaged-volley', from);
  if (volleysOf(state, squad) === 0) return at('no-volleys', from);
  if (squadAt(state, enemyOf(side), to) === NO_SQUAD) return at('no-enemy', to);
  if (squadAt(state, side, to) !== NO_SQUAD) return at('friend-in-target', to);
  return distance(from, to) > range ? { kind: 'out-of-range', distance: distance(from, to), range } : null;
}

export function refusal(state: State, action: Action): Verdict {
  const side = actorOf(state);
  const kind = kindOf(action);
  if (kind === END) {
    return isPlacing(state) && countOnField(state, side) === 0 ? { kind: 'nothing-placed' } : null;
  }
  const belongsToRoundZero = kind === PLACE || kind === LIFT;
  if (belongsToRoundZero !== isPlacing(state)) {
    return { kind: belongsToRoundZero ? 'placing-over' : 'still-placing' };
  }

  const subject = subjectOf(action);
  const target = targetOf(action);
  if (target >= CELL_COUNT) return at('off-field', target);
  if (kind === PLACE || kind === ENTER) return refuseArrival(state, side, subject, target);
  if (subject >= CELL_COUNT) return at('off-field', subject);
  const squad = squadAt(state, side, subject);
  if (squad === NO_SQUAD) return at('no-squad', subject);
  switch (kind) {
    case LIFT:
      return null;
    case MOVE:
      return refuseStep(state, squad, target);
    case STRIKE:
      return refuseStrike(state, squad);
    case SHOOT:
      return refuseVolley(state, squad, target);
    default:
      return refuseWithdrawal(state, squad);
  }
}
