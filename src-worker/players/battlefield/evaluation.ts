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

export const F = new Float64Array(12);
export const W = Float64Array.of(5.06, 0.4, 0.36, 0.11, 0.11, 3.14, 1.12, 0.04, 0.1, 0.29, 0.14, -3.48);

function measure(state: State, side: Seat, sign: number): void {
  const goal = campOf(enemyOf(side));
  const guard = squadAt(state, enemyOf(side), goal);
  const toAct = actorOf(state) === side;
  let worth = 10;
  let squares = 100;
  let progress = 0;
  let siege = 0;
  let soonest = 9;
  for (let squad = firstSquadOf(side); squad < rosterEndOf(state, side); squad++) {
    const place = placeOf(state, squad);
    if (place < RESERVE) continue;
    const own = worthOf(state, squad) * (place === RESERVE ? 0.8 : 1);
    worth += own;
    squares += own * own;
    if (place === RESERVE) continue;
    progress += own * (9 - distance(place, goal));
    if (!overpowers(state, squad, guard)) continue;
    if (place === goal && guard !== NO_SQUAD)
      siege = 1 + blowOf(state, squad, guard) / healthOf(state, guard);
    else soonest = Math.min(soonest, halvesToCamp(state, squad));
  }
  const left = LAST_ROUND - roundOf(state) + 1;
  F[0] += sign * Math.log(worth);
  F[1] += sign * Math.log(squares);
  F[2] += (sign * fieldPointsOf(state, side)) / left;
  F[4] += (sign * progress) / worth;
  F[5] += sign * siege;
  if (siege === 0) {
    if (soonest === 1) F[toAct ? 6 : 7] += sign;
    if (soonest === 2) F[8] += sign;
  }
  if (toAct) F[9] += sign;
  F[10] += sign * fieldPointsOf(state, side) * 0.1;
}

export function evaluate(state: State): number {
  if (actorOf(state) === NOBODY) return winnerOf(state) === NOBODY ? 0.5 : winnerOf(state) === SIDE_A ? 1 : 0;
  F.fill(0);
  measure(state, SIDE_A, 1);
  measure(state, SIDE_B, -1);
  F[3] = Math.sign(advancedCostOf(state, SIDE_A) - advancedCostOf(state, SIDE_B));
  F[11] = (F[0] * roundOf(state)) / LAST_ROUND;
  let odds = 0;
  for (let i = 0; i < 12; i++) odds += F[i] * W[i];
  return 0.01 + 0.98 / (1 + Math.exp(-odds));
}
