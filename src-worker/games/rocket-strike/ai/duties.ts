import {
  enginesInHand,
  errandOfLoad,
  isHullWaiting,
  RUN_ENGINES,
  RUN_SHELLS,
  TEND_ROCKET,
  type Errand,
} from '../rules/errands.ts';
import { crateAt } from '../rules/loads.ts';
import { isDisabled, LAUNCHER, MORTAR, RADAR, requestCount } from '../rules/range/range.ts';
import { NO_SQUAD, SQUADS_A_SIDE, UNLADEN, type Squad } from '../rules/squad.ts';
import {
  canWalk,
  enemiesAt,
  loadOf,
  placeOf,
  shellsDownAt,
  TASK_SLOTS,
  taskPlace,
  turnsLeft,
  type State,
} from '../rules/state.ts';
import { ARSENAL, distance, NOWHERE, PLACE_COUNT, type Place } from '../rules/terrain.ts';
import { rallyPoint } from './mission.ts';

const IDLE: Errand = -1;
/** A rocket cannot be fetched, armed and fired, nor a radar answer used, in fewer turns than this. */
const LEAD_TIME = 3;
/** The Gunsmith and the extra tasks are worth a squad that can be there in this many turns after this one. */
const SHORT_TRIP = 1;

const errands = new Int8Array(2 * SQUADS_A_SIDE);

/** The squad's part when the script shares out the side's work: loads first, then each job to the nearest. */
export function dutyOf(state: State, squad: Squad): Errand {
  if (rallyPoint(state) !== NOWHERE) return rallyPoint(state);
  if (loadOf(state, squad) !== UNLADEN) return errandOfLoad(state, squad);
  const { side, range } = state;
  for (const own of state.squads[side])
    errands[own] = loadOf(state, own) === UNLADEN ? IDLE : errandOfLoad(state, own);
  const hasTime = turnsLeft(state, side) >= LEAD_TIME;

  if (requestCount(range, side) > 0) assign(state, RADAR, RADAR, 0);
  if (state.gunsmithPlace !== NOWHERE) assign(state, state.gunsmithPlace, state.gunsmithPlace, SHORT_TRIP);
  if (shellsDownAt(state, side, MORTAR) > 0 && !isDisabled(range, MORTAR)) assign(state, MORTAR, MORTAR);
  if (!isHullWaiting(state, side) || enginesInHand(state, side) > 0) {
    assign(state, TEND_ROCKET, crateAt(state, side));
  }
  assign(state, RUN_SHELLS, ARSENAL);
  if (enginesInHand(state, side) === 0) assign(state, RUN_ENGINES, ARSENAL);
  for (const slot of TASK_SLOTS) {
    const place = taskPlace(state, slot);
    if (place !== NOWHERE && enemiesAt(state, side, place) === 0) assign(state, place, place, SHORT_TRIP);
  }
  if (hasTime && !isDisabled(range, RADAR) && enemiesAt(state, side, RADAR) === 0)
    assign(state, RADAR, RADAR);
  assign(state, MORTAR, MORTAR);
  return errands[squad] === IDLE ? LAUNCHER : errands[squad];
}

/** Gives the errand, unless it is taken, to the idle squad that can reach `start` the soonest. */
function assign(state: State, errand: Errand, start: Place, mostTurns = PLACE_COUNT): void {
  const { side } = state;
  let nearest = NO_SQUAD;
  let soonest = mostTurns + 1;
  for (const squad of state.squads[side]) {
    if (errands[squad] === errand) return;
    if (errands[squad] !== IDLE) continue;
    const turns = distance(side, placeOf(state, squad), start) - (canWalk(state, squad) ? 1 : 0);
    if (turns >= soonest) continue;
    nearest = squad;
    soonest = turns;
  }
  if (nearest !== NO_SQUAD) errands[nearest] = errand;
}
