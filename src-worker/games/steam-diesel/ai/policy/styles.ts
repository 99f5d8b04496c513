// How the computer plays a side whose `West-Style` or `East-Style` header names a style.
import type { Style } from '#worker/games/steam-diesel/rules/scenario.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';
import { BOLD, DEFEND, groupPlan, HOLD, RAID, RETREAT, USUAL, WARY, type GroupPlan } from './group-plans.ts';
import { usualMission } from './strategy.ts';
import type { Turn } from './turn.ts';

export interface Manner {
  /** All that it chooses from. Its script plays the first. */
  readonly plans: readonly GroupPlan[];
  /**
   * What its army is drawn to, whatever its lead: the enemy unit nearest to its home, or the enemy's headquarters.
   * With null it waits. Nothing lures it out then, but it does defend its home.
   */
  readonly seeks: 'foremost' | 'headquarters' | null;
}

const MANNERS: Readonly<Record<Style, Manner | null>> = {
  steady: null,
  bold: {
    plans: [groupPlan(USUAL, DEFEND, DEFEND, BOLD), groupPlan(DEFEND, DEFEND, DEFEND, BOLD)],
    seeks: 'foremost',
  },
  raiding: { plans: [groupPlan(RAID, RAID, RAID, BOLD), groupPlan(RAID, RAID, RAID)], seeks: 'headquarters' },
  lurking: { plans: [groupPlan(USUAL, HOLD, HOLD), groupPlan(USUAL, HOLD, HOLD, WARY)], seeks: null },
  guarding: {
    plans: [groupPlan(HOLD, RETREAT, RETREAT, WARY), groupPlan(HOLD, RETREAT, RETREAT)],
    seeks: null,
  },
};

const AT_BAY = groupPlan(USUAL, DEFEND, DEFEND);

/** The actor's. Null for a side that may choose any plan. */
export function mannerOf({ setup, actor }: State): Manner | null {
  return MANNERS[setup.scenario?.styles[actor] ?? 'steady'];
}

/** The plans that `manner` allows in `turn`, the script's first. */
export function plansIn(turn: Turn, { plans, seeks }: Manner): readonly GroupPlan[] {
  return seeks === null && usualMission(turn) === DEFEND ? [AT_BAY, ...plans] : plans;
}
