import { NOBODY, type Seat } from '#worker/core/game.ts';
import { campOf, distance, enemyOf, SIDE_A, SIDE_B } from '../rules/field.ts';
import {
  actorOf,
  advancedCostOf,
  fieldPointsOf,
  firstSquadOf,
  healthOf,
  holderOf,
  isOnField,
  lastRoundOf,
  placeOf,
  pointsToWinOf,
  RESERVE,
  rosterEndOf,
  roundOf,
  speedOf,
  squadAt,
  type State,
} from '../rules/state.ts';
import { blowOf, halvesToCamp, overpowers, worthOf } from './strength.ts';

/** In log-odds of winning, fitted by logistic regression to battles between searching players. */
const WEIGHTS = {
  /** For the logarithm of an army's worth. It fades as the rounds run out. */
  worth: 5.06,
  worthFade: 3.48,
  /** For the logarithm of the squads' squared worths: one big squad beats two small ones. */
  concentration: 0.4,
  /** For each field point, divided by the rounds left. */
  fieldPoint: 0.45,
  holdingField: 0.11,
  /** For each cell of the army's mean distance from the enemy camp. */
  remoteness: -0.11,
  /** For a duel in the enemy camp that the guard is losing. */
  siege: 3.14,
  /** For being able to start one now. */
  raid: 1.12,
  tempo: 0.29,
};
/** For a mission's terms. These are estimates, not fitted. */
const TERM_WEIGHTS = {
  /** For having all the points that win. */
  race: 5,
  /** For holding out, divided by the rounds left. */
  holdingOut: 5,
  /** For each cell that the other side has yet to march, likewise. */
  stormDelay: -1.2,
};
/** The length of the battles to which the weights and the network were fitted. More rounds left count as this many. */
export const FITTED_ROUNDS = 20;
const RESERVE_WORTH = 0.8;
/** Keeps the logarithms steady when few men are left. */
const BASE_WORTH = 10;

/** An army's sums, all from one pass over it. Each is valid until the next `sumUp`. */
const sums = {
  worth: 0,
  squares: 0,
  /** The mean distance from the enemy camp, weighted by worth. */
  remoteness: 0,
};

function sumUp(state: State, side: Seat): typeof sums {
  const goal = campOf(enemyOf(side));
  const farthest = distance(campOf(side), goal);
  let worth = BASE_WORTH;
  let squares = BASE_WORTH ** 2;
  let way = BASE_WORTH * farthest;
  for (let squad = firstSquadOf(side), end = rosterEndOf(state, side); squad < end; squad++) {
    const place = placeOf(state, squad);
    if (place < RESERVE) continue;
    const own = worthOf(state, squad) * (place === RESERVE ? RESERVE_WORTH : 1);
    worth += own;
    squares += own * own;
    way += own * (place === RESERVE ? farthest : distance(place, goal));
  }
  sums.worth = worth;
  sums.squares = squares;
  sums.remoteness = way / worth;
  return sums;
}

export const remotenessOf = (state: State, side: Seat): number => sumUp(state, side).remoteness;

function threatOf(state: State, side: Seat): number {
  const goal = campOf(enemyOf(side));
  const guard = squadAt(state, enemyOf(side), goal);
  const toAct = actorOf(state) === side;
  let threat = 0;
  for (let squad = firstSquadOf(side); squad < rosterEndOf(state, side); squad++) {
    if (!isOnField(state, squad) || distance(placeOf(state, squad), goal) > speedOf(state, squad)) continue;
    if (!overpowers(state, squad, guard)) continue;
    if (placeOf(state, squad) === goal) {
      return WEIGHTS.siege * (1 + blowOf(state, squad, guard) / healthOf(state, guard));
    }
    if (toAct && halvesToCamp(state, squad) === 1) threat = WEIGHTS.raid;
  }
  return threat + (toAct ? WEIGHTS.tempo : 0);
}

/** How the side stands if no camp falls. */
function standingOf(
  state: State,
  side: Seat,
  roundsLeft: number,
  holdsField: boolean,
  remoteness: number,
): number {
  const holder = holderOf(state);
  if (holder === side) return TERM_WEIGHTS.holdingOut / roundsLeft;
  if (holder !== NOBODY)
    return remoteness * (WEIGHTS.remoteness + TERM_WEIGHTS.stormDelay / (roundsLeft + 1));
  const points = fieldPointsOf(state, side);
  const race = pointsToWinOf(state) > 0 ? (points + Number(holdsField)) / pointsToWinOf(state) : 0;
  return (
    WEIGHTS.remoteness * remoteness +
    (WEIGHTS.fieldPoint * points) / roundsLeft +
    (holdsField ? WEIGHTS.holdingField : 0) +
    TERM_WEIGHTS.race * race
  );
}

function strengthOf(state: State, side: Seat, roundsLeft: number, holdsField: boolean): number {
  const { worth, squares, remoteness } = sumUp(state, side);
  const fade = WEIGHTS.worthFade * (1 - Math.min(roundsLeft, FITTED_ROUNDS) / FITTED_ROUNDS);
  const force = (WEIGHTS.worth - fade) * Math.log(worth) + WEIGHTS.concentration * Math.log(squares);
  return force + threatOf(state, side) + standingOf(state, side, roundsLeft, holdsField, remoteness);
}

/** A's log-odds of winning an unfinished battle, by a plain formula. */
export function estimateOf(state: State): number {
  const roundsLeft = lastRoundOf(state) - roundOf(state) + 1;
  const fieldLead = advancedCostOf(state, SIDE_A) - advancedCostOf(state, SIDE_B);
  return (
    strengthOf(state, SIDE_A, roundsLeft, fieldLead > 0) -
    strengthOf(state, SIDE_B, roundsLeft, fieldLead < 0)
  );
}
