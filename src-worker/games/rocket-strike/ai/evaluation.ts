import { logistic } from '#worker/ai/calibration.ts';
import { valuedPositions } from '#worker/ai/valued-positions.ts';
import type { Seat } from '#worker/core/game.ts';
import { isGoalMet } from '../rules/ending.ts';
import { crateAt } from '../rules/loads.ts';
import { CELL_COUNT } from '../rules/range/grid.ts';
import {
  BLUE,
  enemyOf,
  LAUNCHER,
  marksAt,
  MORTAR,
  OCCUPIED,
  pointsOf,
  RED,
  requestCount,
  SCOUTED,
  STRUCK,
  volleyAt,
  type Site,
} from '../rules/range/range.ts';
import { shellsIn } from '../rules/squad.ts';
import {
  ASSEMBLED,
  hasFlag,
  holds,
  hullOf,
  IN_CRATE,
  knockoutsOf,
  loadOf,
  placeOf,
  RESTING,
  shellsDownAt,
  turnsLeft,
  type State,
} from '../rules/state.ts';
import { distance, RESPAWNS, type Place } from '../rules/terrain.ts';
import { enginesInHand } from '../standing-orders/errands.ts';

/** All worth is counted in shells fired. A cross is worth less than five, because its cells overlap in what they tell. */
export const ROCKET_WORTH = 3.1;
const WORTH = {
  turn: 1.1,
  shell: 0.8,
  shellPath: -0.1,
  engine: 1,
  assembled: 3.2,
  crated: 1.5,
  cratePath: -0.35,
  request: 0.5,
  weaponHeld: 0.5,
  atRespawn: -0.8,
  resting: -0.7,
  /** A known cell leads to the rest of its object. */
  lead: 2,
};
/** Stock needs about this many turns to be turned into shots. */
const TURNS_TO_SPEND = 3;

/** How much better than random fire the aim does, and how many cells an empty one rules out. */
const AIM_GAIN = 2.4;
const CELLS_A_MISS_CLEARS = 1.7;

function stockOf(state: State, side: Seat): number {
  let worth =
    shellsDownAt(state, side, MORTAR) * WORTH.shell + requestCount(state.range, side) * WORTH.request;
  for (const squad of state.squads[side]) {
    const place = placeOf(state, squad);
    worth += shellsIn(loadOf(state, squad)) * (WORTH.shell + distance(side, place, MORTAR) * WORTH.shellPath);
    if (place === RESPAWNS[side]) worth += WORTH.atRespawn;
    if (hasFlag(state, squad, RESTING)) worth += WORTH.resting;
  }
  if (holds(state, side, MORTAR)) worth += WORTH.weaponHeld;
  if (holds(state, side, LAUNCHER)) worth += WORTH.weaponHeld;
  if (enginesInHand(state, side) > 0) worth += WORTH.engine;

  const hull = hullOf(state, side);
  if (hull === ASSEMBLED) return worth + WORTH.assembled;
  const crateGoal = hull < 0 ? LAUNCHER : hull;
  worth += distance(side, crateAt(state, side), crateGoal) * WORTH.cratePath;
  return hull === IN_CRATE ? worth + WORTH.crated : worth;
}

export function shotsToCome(state: State, side: Seat): number {
  const turns = turnsLeft(state, side);
  return Math.max(0, turns * WORTH.turn + stockOf(state, side) * Math.min(1, turns / TURNS_TO_SPEND));
}

/** Known cells are sure hits. The rest come ever more slowly as the grid empties. */
function expectedPoints({ range, rules }: State, side: Seat, shots: number): number {
  const owner = enemyOf(side);
  let hits = 0;
  let leads = 0;
  let misses = 0;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const marks = marksAt(range, owner, cell);
    if ((marks & (STRUCK | SCOUTED)) === 0) continue;
    if ((marks & OCCUPIED) === 0) misses++;
    else if (marks & STRUCK) hits++;
    else leads++;
  }
  const sure = Math.min(leads, shots);
  const unfound = rules.objectCells - hits - leads;
  const open = Math.max(CELL_COUNT - hits - leads - misses * CELLS_A_MISS_CLEARS, rules.objectCells);
  const hunting = Math.min(shots - sure + sure * WORTH.lead, (shots - sure) * WORTH.lead);
  const likely = unfound * Math.tanh((AIM_GAIN * hunting) / open);
  return pointsOf(range, side) + (sure + likely) * rules.hitPoints;
}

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
