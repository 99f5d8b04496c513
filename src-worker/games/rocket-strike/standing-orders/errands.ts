import type { Action, Seat } from '#worker/core/game.ts';
import { DEEDS, NO_ACTION } from '../rules/actions.ts';
import { whyNotOrder } from '../rules/legality.ts';
import { crateAt, crateCarrier } from '../rules/loads.ts';
import { isDisabled, LAUNCHER, MORTAR } from '../rules/range/range.ts';
import { CRATE, ENGINE, NO_SQUAD, sideOf, UNLADEN, type Squad } from '../rules/squad.ts';
import {
  ASSEMBLED,
  crateDownAt,
  enemiesAt,
  enginesDownAt,
  hasFlag,
  hullOf,
  IN_CRATE,
  isGassed,
  loadOf,
  placeOf,
  WORKED,
  type State,
} from '../rules/state.ts';
import { claimableTask } from '../rules/tasks.ts';
import {
  ARSENAL,
  distance,
  EXITS,
  isCountryside,
  PLACE_COUNT,
  RESPAWNS,
  type Place,
} from '../rules/terrain.ts';

/**
 * A job of many turns, for a player's standing orders and for the computer alike: one of the three below, or
 * a place to go to and hold. An errand never fires, because somebody has to aim.
 */
export type Errand = number;
export const RUN_SHELLS: Errand = PLACE_COUNT;
export const RUN_ENGINES: Errand = PLACE_COUNT + 1;
export const TEND_ROCKET: Errand = PLACE_COUNT + 2;

export const isPost = (errand: Errand): boolean => errand < PLACE_COUNT;

const ENOUGH_ENGINES = 2;

/** The errand that delivers what a laden squad carries. */
export function errandOfLoad(state: State, squad: Squad): Errand {
  const load = loadOf(state, squad);
  if (load === CRATE) return TEND_ROCKET;
  return load === ENGINE ? RUN_ENGINES : RUN_SHELLS;
}

/** Those at the launcher and those on their way. */
export function enginesInHand(state: State, side: Seat): number {
  let engines = enginesDownAt(state, side, LAUNCHER);
  for (const squad of state.squads[side]) if (loadOf(state, squad) === ENGINE) engines++;
  return engines;
}

/** True while nothing but an engine keeps the side from assembling. */
export const isHullWaiting = (state: State, side: Seat): boolean =>
  hullOf(state, side) === IN_CRATE && crateAt(state, side) === LAUNCHER;

/** A laden squad delivers its load first, and one that tends the rocket fetches the engine if nobody else has. */
function presentErrand(state: State, squad: Squad, errand: Errand): Errand {
  if (isPost(errand)) return errand;
  if (loadOf(state, squad) !== UNLADEN) return errandOfLoad(state, squad);
  const side = sideOf(squad);
  const needsEngine =
    errand === TEND_ROCKET && isHullWaiting(state, side) && enginesInHand(state, side) === 0;
  return needsEngine ? RUN_ENGINES : errand;
}

/** Where the errand takes the squad next. */
export function goalOf(state: State, squad: Squad, errand: Errand): Place {
  const side = sideOf(squad);
  const load = loadOf(state, squad);
  switch (presentErrand(state, squad, errand)) {
    case RUN_SHELLS:
      return load >= (isDisabled(state.range, MORTAR) ? state.rules.squadShells : 1) ? MORTAR : ARSENAL;
    case RUN_ENGINES:
      return load === ENGINE || enginesInHand(state, side) >= ENOUGH_ENGINES ? LAUNCHER : ARSENAL;
    case TEND_ROCKET: {
      const hull = hullOf(state, side);
      if (load === CRATE) return hull < 0 ? LAUNCHER : hull;
      return hull === ASSEMBLED || crateCarrier(state, side) !== NO_SQUAD ? LAUNCHER : crateAt(state, side);
    }
    default:
      return errand;
  }
}

const ifLegal = (state: State, action: Action): Action => (whyNotOrder(state, action) ? NO_ACTION : action);

/** What the squad should do where it stands, or NO_ACTION. */
export function choreOf(state: State, squad: Squad, errand: Errand): Action {
  const windfall = hasFlag(state, squad, WORKED) ? NO_ACTION : windfallOf(state, squad);
  if (windfall !== NO_ACTION) return windfall;
  const side = sideOf(squad);
  const place = placeOf(state, squad);
  const load = loadOf(state, squad);
  const deeds = DEEDS[squad];
  switch (presentErrand(state, squad, errand)) {
    case RUN_SHELLS:
      if (place === MORTAR) return isDisabled(state.range, MORTAR) ? ifLegal(state, deeds.drop) : NO_ACTION;
      return place === ARSENAL ? ifLegal(state, deeds.takeShell) : NO_ACTION;
    case RUN_ENGINES:
      if (load === ENGINE) return place === LAUNCHER ? ifLegal(state, deeds.drop) : NO_ACTION;
      return place === ARSENAL && enginesInHand(state, side) < ENOUGH_ENGINES
        ? ifLegal(state, deeds.takeEngine)
        : NO_ACTION;
    case TEND_ROCKET:
      if (isHullWaiting(state, side)) return load === CRATE ? ifLegal(state, deeds.drop) : NO_ACTION;
      if (hullOf(state, side) === ASSEMBLED || crateDownAt(state, side) !== place) return NO_ACTION;
      return ifLegal(state, deeds.pickCrate);
    default:
      return NO_ACTION;
  }
}

/** A task that is worth doing whatever the errand. */
function windfallOf(state: State, squad: Squad): Action {
  const place = placeOf(state, squad);
  const deeds = DEEDS[squad];
  if (place === LAUNCHER)
    return isHullWaiting(state, sideOf(squad)) ? ifLegal(state, deeds.assemble) : NO_ACTION;
  if (!isCountryside(place)) return NO_ACTION;
  // The computer asks this at every step of its search, so the plain tests come before the rules' own.
  if (loadOf(state, squad) === CRATE && !whyNotOrder(state, deeds.search)) return deeds.search;
  if (place === state.gunsmithPlace && !whyNotOrder(state, deeds.meet)) return deeds.meet;
  return claimableTask(state, squad) === null ? NO_ACTION : ifLegal(state, deeds.claim);
}

/** How a step is weighed. A fight on the way is worse than a detour, and home ground settles ties. */
const STEP_COST = { pathLeft: 10, enemyOnTheWay: 14, waiting: 5, gas: 1000 };

/** The next place on the way to `goal`, which is the squad's own if it should wait. It keeps out of gas. */
export function stepToward(state: State, squad: Squad, goal: Place): Place {
  const side = sideOf(squad);
  const here = placeOf(state, squad);
  let best = here;
  let lowest = stepCost(state, side, here, goal) + STEP_COST.waiting;
  for (const exit of EXITS[side][here]) {
    const cost = stepCost(state, side, exit, goal);
    if (cost >= lowest) continue;
    best = exit;
    lowest = cost;
  }
  // Next to a gassed goal, there is nothing to gain by walking round it.
  return goal === ARSENAL && isGassed(state) && distance(side, here, goal) === 1 ? here : best;
}

function stepCost(state: State, side: Seat, place: Place, goal: Place): number {
  if (place === ARSENAL && isGassed(state)) return STEP_COST.gas;
  const enemies = place === goal ? 0 : enemiesAt(state, side, place);
  return (
    distance(side, place, goal) * STEP_COST.pathLeft +
    enemies * STEP_COST.enemyOnTheWay +
    distance(side, place, RESPAWNS[side])
  );
}
