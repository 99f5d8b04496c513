import type { Weapon } from '../rules/range/events.ts';
import { NO_SITE, RED, volleyAt, type Site } from '../rules/range/range.ts';
import { whyNotTarget } from '../rules/range/shots.ts';
import { knockoutsOf, turnsLeft, type State } from '../rules/state.ts';
import { NOWHERE, type Place } from '../rules/terrain.ts';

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
export function rallyPoint(state: State): Place {
  const { goal } = state.setup;
  return goal?.kind === 'hold' && turnsLeft(state, state.side) <= RALLY_TURNS ? goal.place : NOWHERE;
}
