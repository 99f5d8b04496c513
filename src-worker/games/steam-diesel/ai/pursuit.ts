import { NO_HEX, type Hex } from '../rules/hex.ts';
import { WEST } from '../rules/map.ts';
import { isObjectiveUnit, objectiveHealth, ownerOfObjectiveUnits } from '../rules/objective.ts';
import type { Objective } from '../rules/scenario.ts';
import { sitesHeld } from '../rules/score.ts';
import { firstUnit, hexOf, NO_UNIT, passengerOf, unitsEnd, type State } from '../rules/state.ts';
import type { DistanceCache } from './distance-cache.ts';

// How the computer sees a mission's objective, whichever side holds it.

/** Log-odds for each site still to be taken, each step still to go, and each quarry still whole. */
const SITE_ODDS = 0.7;
const STEP_ODDS = 0.15;
const QUARRY_ODDS = 1.2;
/** The log-odds by which the deadline favours the side that can wait, once it is at hand. */
const DEADLINE_ODDS = 3;

/** The hex of the courier or quarry that is nearest to `hex`, aboard a vehicle or not; NO_HEX if there is none. */
export function nearestObjectiveUnit(
  state: State,
  distances: DistanceCache,
  objective: Objective,
  hex: Hex,
): Hex {
  const owner = ownerOfObjectiveUnits(objective);
  let nearest = NO_HEX;
  for (let unit = firstUnit(state, owner); unit < unitsEnd(state, owner); unit++) {
    const at = hexOf(state, unit);
    const passenger = passengerOf(state, unit);
    const counts =
      isObjectiveUnit(state, objective, unit) ||
      (passenger !== NO_UNIT && isObjectiveUnit(state, objective, passenger));
    if (at === NO_HEX || !counts) continue;
    if (nearest === NO_HEX || distances.distance(hex, at) < distances.distance(hex, nearest)) nearest = at;
  }
  return nearest;
}

function oddsOfWorkLeft(state: State, distances: DistanceCache, objective: Objective): number {
  switch (objective.kind) {
    case 'sites':
      return SITE_ODDS * (objective.count - sitesHeld(state, objective.seat));
    case 'deliver':
      return (
        STEP_ODDS *
        distances.distance(nearestObjectiveUnit(state, distances, objective, objective.hex), objective.hex)
      );
    case 'destroy':
      return (QUARRY_ODDS * objectiveHealth(state, objective)) / state.rules.units[objective.id].health;
    default:
      return 0;
  }
}

/** What the objective adds to West's log-odds. */
export function objectiveOdds(state: State, distances: DistanceCache, objective: Objective): number {
  const deadline = DEADLINE_ODDS * (state.turn / state.setup.turns) ** 2;
  const odds =
    objective.kind === 'survive' ? deadline : -deadline - oddsOfWorkLeft(state, distances, objective);
  return objective.seat === WEST ? odds : -odds;
}
