import { NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
import { hexOf, typeOf } from '#worker/games/steam-diesel/rules/state.ts';
import type { Resource } from '#worker/games/steam-diesel/rules/units.ts';
import {
  BOLD,
  DEFEND,
  groupPlan,
  HOLD,
  RAID,
  RETREAT,
  TAKE_SITE,
  USUAL,
  USUAL_PLAN,
  WARY,
  type Mission,
} from './group-plans.ts';
import { isAtStake, usualMission } from './strategy.ts';
import type { Turn } from './turn.ts';

const WHOLE_ARMY_PLANS = [
  USUAL_PLAN,
  groupPlan(USUAL, USUAL, USUAL, WARY),
  groupPlan(USUAL, USUAL, USUAL, BOLD),
  groupPlan(RAID, RAID, RAID, BOLD),
  groupPlan(DEFEND, DEFEND, DEFEND),
  groupPlan(USUAL, HOLD, HOLD, WARY),
  groupPlan(RAID, USUAL, USUAL),
  groupPlan(HOLD, USUAL, USUAL),
];
const VEHICLE_MISSIONS = [HOLD, RAID, DEFEND, RETREAT];
/** How many of the sites at stake are offered as missions, nearest to the side's own edge first. */
const SITE_CHOICES = 3;
/** Both vehicle groups, diesel alone, or steam alone. */
const PLANS_A_MISSION = 3;

export const MOST_PLANS =
  WHOLE_ARMY_PLANS.length + PLANS_A_MISSION * (VEHICLE_MISSIONS.length + SITE_CHOICES);

function hasVehicles({ state, ownFirst, ownEnd }: Turn, resource: Resource): boolean {
  for (let unit = ownFirst; unit < ownEnd; unit++) {
    if (hexOf(state, unit) !== NO_HEX && typeOf(state, unit).resource === resource) return true;
  }
  return false;
}

/** Appends the plans that give `mission` to vehicles, and returns the new count. */
function offer(turn: Turn, mission: Mission, out: Int32Array, count: number): number {
  const hasDiesel = hasVehicles(turn, 'fuel');
  const hasSteam = hasVehicles(turn, 'water');
  if (hasDiesel && hasSteam) out[count++] = groupPlan(USUAL, mission, mission);
  if (hasDiesel) out[count++] = groupPlan(USUAL, mission, USUAL);
  if (hasSteam) out[count++] = groupPlan(USUAL, USUAL, mission);
  return count;
}

/** The group plans worth trying in `turn`, the script's own first. */
export function listPlans(turn: Turn, out: Int32Array): number {
  const usual = usualMission(turn);
  out.set(WHOLE_ARMY_PLANS);
  let count = WHOLE_ARMY_PLANS.length;
  for (const mission of VEHICLE_MISSIONS) if (mission !== usual) count = offer(turn, mission, out, count);
  let choices = SITE_CHOICES;
  for (const site of turn.sitesOutwards[turn.seat]) {
    if (TAKE_SITE + site === usual || !isAtStake(turn, site)) continue;
    count = offer(turn, TAKE_SITE + site, out, count);
    if (--choices === 0) break;
  }
  return count;
}
