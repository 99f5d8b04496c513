import type { Seat } from '#worker/core/game.ts';
import { enginesInHand } from '../rules/errands.ts';
import { crateAt } from '../rules/loads.ts';
import { CELL_COUNT } from '../rules/range/grid.ts';
import {
  enemyOf,
  LAUNCHER,
  marksAt,
  MORTAR,
  OCCUPIED,
  pointsOf,
  requestCount,
  SCOUTED,
  STRUCK,
} from '../rules/range/range.ts';
import { shellsIn } from '../rules/squad.ts';
import {
  ASSEMBLED,
  hasFlag,
  holds,
  hullOf,
  IN_CRATE,
  loadOf,
  placeOf,
  RESTING,
  shellsDownAt,
  turnsLeft,
  type State,
} from '../rules/state.ts';
import { distance, RESPAWNS } from '../rules/terrain.ts';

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
export function expectedPoints({ range, rules }: State, side: Seat, shots: number): number {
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
