import type { Seat } from '#worker/core/game.ts';
import { enemyOf } from './map.ts';
import { firstUnit, headquartersHealth, healthOf, typeOf, unitsEnd, type State } from './state.ts';
import type { Resource } from './units.ts';

/** The three parts of a score. */
export interface ScoreSheet {
  readonly units: number;
  readonly headquarters: number;
  readonly sites: number;
}

function sitesOwned({ siteOwners, map }: State, seat: Seat, resource: Resource): number {
  const { sites } = map;
  let count = 0;
  for (let site = 0; site < sites.length; site++) {
    if (siteOwners[site] === seat && sites[site].resource === resource) count++;
  }
  return count;
}

export function sitesHeld(state: State, seat: Seat): number {
  let count = 0;
  for (let site = 0; site < state.siteOwners.length; site++) if (state.siteOwners[site] === seat) count++;
  return count;
}

/** S11. */
export function incomeOf(state: State, seat: Seat, resource: Resource): number {
  // A key that varies would slow the computer's innermost loops.
  const { yields } = state.rules;
  return (resource === 'fuel' ? yields.fuel : yields.water) * sitesOwned(state, seat, resource);
}

function pointsLost(state: State, seat: Seat): number {
  let points = 0;
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) {
    if (healthOf(state, unit) === 0) points += typeOf(state, unit).points;
  }
  return points;
}

/** S25. */
export function scoreSheet(state: State, seat: Seat): ScoreSheet {
  return {
    units: pointsLost(state, enemyOf(seat)),
    headquarters: state.rules.headquartersHealth - headquartersHealth(state, enemyOf(seat)),
    sites: state.rules.sitePoints * sitesHeld(state, seat),
  };
}

export function totalScore(state: State, seat: Seat): number {
  const { units, headquarters, sites } = scoreSheet(state, seat);
  return units + headquarters + sites;
}
