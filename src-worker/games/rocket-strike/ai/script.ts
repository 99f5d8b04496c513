import type { Action } from '#worker/core/game.ts';
import type { Order } from '#worker/protocol/search.ts';
import { NO_ACTION, squadAction } from '../rules/actions.ts';
import { crateAt } from '../rules/loads.ts';
import type { Weapon } from '../rules/range/events.ts';
import {
  isDisabled,
  LAUNCHER,
  MORTAR,
  NO_SITE,
  RADAR,
  RED,
  requestCount,
  volleyAt,
  type Site,
} from '../rules/range/range.ts';
import { whyNotTarget } from '../rules/range/shots.ts';
import { styleOf } from '../rules/setup.ts';
import { NO_SQUAD, SQUADS_A_SIDE, UNLADEN, type Squad } from '../rules/squad.ts';
import {
  canWalk,
  crateDownAt,
  enemiesAt,
  hasFlag,
  isGassed,
  knockoutsOf,
  loadOf,
  placeOf,
  RESTING,
  shellsDownAt,
  squadsAt,
  TASK_SLOTS,
  taskPlace,
  turnsLeft,
  WORKED,
  type State,
} from '../rules/state.ts';
import { ARSENAL, distance, EXITS, NOWHERE, PLACE_COUNT, type Place } from '../rules/terrain.ts';
import {
  choreOf,
  enginesInHand,
  errandOfLoad,
  goalOf,
  isHullWaiting,
  RUN_ENGINES,
  RUN_SHELLS,
  stepToward,
  TEND_ROCKET,
  type Errand,
} from '../standing-orders/errands.ts';
import { destinationIn, errandIn } from './order.ts';
import { siteToFightFor } from './styles.ts';

/** Long enough for a beaten squad to come back from its respawn. */
const RALLY_TURNS = 5;

/** The site that Red's mission wants this weapon to fire at, or NO_SITE. A volley that has begun comes first. */
export function missionTarget(state: State, weapon: Weapon): Site {
  const { goal } = state.setup;
  if (goal?.kind !== 'disable' || state.side !== RED) return NO_SITE;
  let target = NO_SITE;
  for (const site of goal.sites) {
    if (knockoutsOf(state, RED, site) > 0 || whyNotTarget(state.range, weapon, site)) continue;
    if (target === NO_SITE || volleyAt(state.range, RED, site) > 0) target = site;
  }
  return target;
}

/** Where both sides gather as a mission to hold it nears its end, or NOWHERE. */
function rallyPoint(state: State): Place {
  const { goal } = state.setup;
  return goal?.kind === 'hold' && turnsLeft(state, state.side) <= RALLY_TURNS ? goal.place : NOWHERE;
}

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
  const style = styleOf(state.setup, side);
  const buildsRocket = style === 'steady' || style === 'rocketry';

  if (requestCount(range, side) > 0) assign(state, RADAR, RADAR, 0);
  if (state.gunsmithPlace !== NOWHERE) assign(state, state.gunsmithPlace, state.gunsmithPlace, SHORT_TRIP);
  if (shellsDownAt(state, side, MORTAR) > 0 && !isDisabled(range, MORTAR)) assign(state, MORTAR, MORTAR);
  if (buildsRocket && (!isHullWaiting(state, side) || enginesInHand(state, side) > 0)) {
    assign(state, TEND_ROCKET, crateAt(state, side));
  }
  if (style !== 'rocketry' && !state.setup.wrecked.includes(MORTAR)) assign(state, RUN_SHELLS, ARSENAL);
  if (style === 'fighting') return errands[squad] === IDLE ? siteToFightFor(state, squad) : errands[squad];
  if (buildsRocket && enginesInHand(state, side) === 0) assign(state, RUN_ENGINES, ARSENAL);
  for (const slot of TASK_SLOTS) {
    const place = taskPlace(state, slot);
    if (place !== NOWHERE && enemiesAt(state, side, place) === 0) assign(state, place, place, SHORT_TRIP);
  }
  if (hasTime && !isDisabled(range, RADAR) && enemiesAt(state, side, RADAR) === 0)
    assign(state, RADAR, RADAR);
  if (style !== 'rocketry') assign(state, MORTAR, MORTAR);
  if (errands[squad] !== IDLE) return errands[squad];
  return style === 'shelling' ? RUN_SHELLS : LAUNCHER;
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

/** NO_ACTION once the order is carried out. */
export function nextActionOf(state: State, squad: Squad, order: Order): Action {
  const errand = errandIn(order);
  const chore = choreOf(state, squad, errand);
  if (chore !== NO_ACTION || !canWalk(state, squad)) return chore;
  const stated = destinationIn(order);
  const to = stated === NOWHERE ? scriptedDestination(state, squad, errand) : stated;
  return to === placeOf(state, squad) ? NO_ACTION : squadAction('walk', squad, to);
}

/** A chore that has become possible since its squad moved, such as assembling with an engine just brought. */
export function leftoverChore(state: State): Action {
  for (const squad of state.squads[state.side]) {
    if (hasFlag(state, squad, WORKED | RESTING)) continue;
    // Sharing out the duties is slow, and empty hands have no chore of their duty's anywhere else.
    const place = placeOf(state, squad);
    const hasUse =
      loadOf(state, squad) !== UNLADEN || place === ARSENAL || place === crateDownAt(state, state.side);
    const chore = choreOf(state, squad, hasUse ? dutyOf(state, squad) : place);
    if (chore !== NO_ACTION) return chore;
  }
  return NO_ACTION;
}

/** It comes to the aid of outnumbered comrades, and otherwise attacks only with numbers at least even. */
export function scriptedDestination(state: State, squad: Squad, errand: Errand): Place {
  const { side } = state;
  const here = placeOf(state, squad);
  const awaitsAnswer = here === RADAR && requestCount(state.range, side) > 0;
  for (const exit of EXITS[side][here]) {
    const comrades = squadsAt(state, side, exit);
    const outnumbered = comrades > 0 && comrades < enemiesAt(state, side, exit);
    if (outnumbered && !awaitsAnswer && !(exit === ARSENAL && isGassed(state))) return exit;
  }
  const next = stepToward(state, squad, goalOf(state, squad, errand));
  const enemies = enemiesAt(state, side, next);
  // A squad beaten at the arsenal keeps what it took, and anything is better than the gas.
  const mustGo = next === ARSENAL || (here === ARSENAL && isGassed(state));
  const isLastChance = next === rallyPoint(state) && turnsLeft(state, side) === 1;
  return enemies <= 1 || mustGo || isLastChance || enemies <= attackersFor(state, squad, next) ? next : here;
}

/** The squads already there, and those from `first` on that could still walk in. */
function attackersFor(state: State, first: Squad, place: Place): number {
  const { side } = state;
  let attackers = squadsAt(state, side, place);
  for (const squad of state.squads[side]) {
    if (squad >= first && canWalk(state, squad) && distance(side, placeOf(state, squad), place) === 1)
      attackers++;
  }
  return attackers;
}
