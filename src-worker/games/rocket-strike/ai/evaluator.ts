import { logistic } from '#worker/ai/calibration.ts';
import { valuedPositions } from '#worker/ai/valued-positions.ts';
import type { Seat } from '#worker/core/game.ts';
import { isGoalMet } from '../rules/ending.ts';
import { BLUE, RED, volleyAt, type Site } from '../rules/range/range.ts';
import { hasFlag, knockoutsOf, placeOf, RESTING, turnsLeft, type State } from '../rules/state.ts';
import { distance, type Place } from '../rules/terrain.ts';
import { expectedPoints, shotsToCome } from './firepower.ts';

/** The spread of the final points, in hits, is this times the root of the shots still to come. */
const SPREAD = 0.26;
/** In shots. It keeps the sums finite once none is left. */
const LEAST_DOUBT = 0.01;
/** What a squad counts for in a last stand, by how many paths away it is. */
const NEARNESS = [1, 0.6, 0.5, 0.4, 0.3];
/** The part of a side's fire that reaches the sites it is after, against an enemy who knows it. */
const FIRE_ON_SITES = 0.6;

const chanceOfPoints = ({ rules }: State, margin: number, shots: number): number =>
  logistic(margin / (SPREAD * rules.hitPoints * Math.sqrt(shots + LEAST_DOUBT)));

/** Red's expected score. A search passes the shots that each side has fired without naming a cell. */
export function evaluate(state: State, redFired = 0, blueFired = 0): number {
  if (state.phase !== 'over') valuedPositions.count++;
  const { goal } = state.setup;
  if (goal?.kind === 'hold' || goal?.kind === 'disable') {
    if (state.phase === 'over') return isGoalMet(state, goal) ? 1 : 0;
    return goal.kind === 'hold' ? chanceToHold(state, goal.place) : chanceToDisable(state, goal.sites);
  }
  const redShots = redFired + shotsToCome(state, RED);
  const blueShots = blueFired + shotsToCome(state, BLUE);
  const red = expectedPoints(state, RED, redShots);
  const blue = expectedPoints(state, BLUE, blueShots);
  if (!goal || goal.kind === 'lead') return chanceOfPoints(state, red - blue, redShots + blueShots);
  // Points come a hit at a time, so a mark is as good as reached half a hit short of it.
  const mark = goal.points - state.rules.hitPoints / 2;
  return goal.kind === 'score'
    ? chanceOfPoints(state, red - mark, redShots)
    : chanceOfPoints(state, mark - blue, blueShots);
}

function strengthNear(state: State, side: Seat, place: Place): number {
  let strength = 0;
  for (const squad of state.squads[side]) {
    const turns = distance(side, placeOf(state, squad), place) + (hasFlag(state, squad, RESTING) ? 1 : 0);
    if (turns <= turnsLeft(state, side)) strength += NEARNESS[turns];
  }
  return strength;
}

function chanceToHold(state: State, place: Place): number {
  const edge = strengthNear(state, RED, place) - strengthNear(state, BLUE, place);
  return logistic((2 * edge) / Math.sqrt(turnsLeft(state, BLUE) + 1));
}

function chanceToDisable(state: State, sites: readonly Site[]): number {
  let needed = 0;
  for (const site of sites) {
    if (knockoutsOf(state, RED, site) === 0)
      needed += state.rules.shellsToDisable - volleyAt(state.range, RED, site);
  }
  const shots = shotsToCome(state, RED) * FIRE_ON_SITES;
  return logistic((shots - needed) / Math.sqrt(shots + 1));
}
