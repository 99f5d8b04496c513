import { advancedCostOf, LAST_ROUND } from '../../rules/battlefield/ending.ts';
import { campOf, distance, enemyOf, SIDE_A, SIDE_B } from '../../rules/battlefield/field.ts';
import {
  actorOf,
  fieldPointsOf,
  firstSquadOf,
  healthOf,
  NO_SQUAD,
  placeOf,
  RESERVE,
  rosterEndOf,
  roundOf,
  squadAt,
  winnerOf,
  type State,
} from '../../rules/battlefield/state.ts';
import { NOBODY, type Seat } from '../../rules/rules.ts';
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
const RESERVE_WORTH = 0.8;
/** Keeps the logarithms steady when few men are left. */
const BASE_WORTH = 10;
/** Keeps every unfinished battle apart from a finished one. */
const DOUBT = 0.01;

function prospectsOf(state: State, side: Seat): number {
  const goal = campOf(enemyOf(side));
  const guard = squadAt(state, enemyOf(side), goal);
  const toAct = actorOf(state) === side;
  let worth = BASE_WORTH;
  let squares = BASE_WORTH ** 2;
  let remoteness = BASE_WORTH * distance(campOf(side), goal);
  let threat = 0;
  for (let squad = firstSquadOf(side); squad < rosterEndOf(state, side); squad++) {
    const place = placeOf(state, squad);
    const waiting = place === RESERVE;
    if (place < 0 && !waiting) continue;
    const own = worthOf(state, squad) * (waiting ? RESERVE_WORTH : 1);
    worth += own;
    squares += own * own;
    remoteness += own * distance(waiting ? campOf(side) : place, goal);
    if (waiting || !overpowers(state, squad, guard)) continue;
    if (place === goal) threat = WEIGHTS.siege * (1 + blowOf(state, squad, guard) / healthOf(state, guard));
    else if (toAct && halvesToCamp(state, squad) === 1) threat = Math.max(threat, WEIGHTS.raid);
  }
  const round = roundOf(state);
  return (
    (WEIGHTS.worth - (WEIGHTS.worthFade * round) / LAST_ROUND) * Math.log(worth) +
    WEIGHTS.concentration * Math.log(squares) +
    (WEIGHTS.fieldPoint * fieldPointsOf(state, side)) / (LAST_ROUND - round + 1) +
    (WEIGHTS.remoteness * remoteness) / worth +
    (toAct ? WEIGHTS.tempo : 0) +
    threat
  );
}

/** A's chance of winning. */
export function evaluate(state: State): number {
  if (actorOf(state) === NOBODY) return winnerOf(state) === NOBODY ? 0.5 : Number(winnerOf(state) === SIDE_A);
  const holder = Math.sign(advancedCostOf(state, SIDE_A) - advancedCostOf(state, SIDE_B));
  const odds = prospectsOf(state, SIDE_A) - prospectsOf(state, SIDE_B) + WEIGHTS.holdingField * holder;
  return DOUBT + (1 - 2 * DOUBT) / (1 + Math.exp(-odds));
}
