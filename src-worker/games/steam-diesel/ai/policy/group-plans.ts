import type { Strategy } from '#worker/protocol/search.ts';

/** The three groups of an army, each of which gets a mission. */
export const SOLDIERS = 0;
export const DIESEL = 1;
export const STEAM = 2;
export type Group = number;

export type Mission = number;
/** Whatever the script judges best, turn by turn. */
export const USUAL: Mission = 0;
/** Stay, and let the stock grow. */
export const HOLD: Mission = 1;
/** Meet the enemy that is nearest to the headquarters. */
export const DEFEND: Mission = 2;
/** Go for the enemy's headquarters. */
export const RAID: Mission = 3;
export const RETREAT: Mission = 4;
/** Go for a scenario's objective, or stop the enemy from reaching it. */
export const PURSUE: Mission = 5;
/** Plus a site's index: take that site, or guard it. */
export const TAKE_SITE: Mission = 6;

type Stance = number;
const STEADY: Stance = 0;
export const BOLD: Stance = 1;
export const WARY: Stance = 2;
/** What each stance multiplies a unit's fear by. */
export const FEAR: readonly number[] = [1, 0.15, 3];

/** A mission for each group and a stance, four bits each. */
export type GroupPlan = Strategy;
export const USUAL_PLAN: GroupPlan = 0;

const FIELD_BITS = 4;
const FIELD_MASK = (1 << FIELD_BITS) - 1;
const STANCE_SHIFT = 3 * FIELD_BITS;

export function groupPlan(soldiers: Mission, diesel: Mission, steam: Mission, stance = STEADY): GroupPlan {
  return soldiers | (diesel << FIELD_BITS) | (steam << (2 * FIELD_BITS)) | (stance << STANCE_SHIFT);
}

export function missionOf(plan: GroupPlan, group: Group): Mission {
  return (plan >> (group * FIELD_BITS)) & FIELD_MASK;
}

export function stanceOf(plan: GroupPlan): Stance {
  return plan >> STANCE_SHIFT;
}
