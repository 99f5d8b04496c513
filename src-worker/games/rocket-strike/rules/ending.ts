import { NOBODY, type Outcome } from '#worker/core/game.ts';
import { BLUE, enemyOf, leaderOf, pointsOf, RED } from './range/range.ts';
import type { Goal } from './setup.ts';
import { holds, knockoutsOf, type State } from './state.ts';

/** Whether Red would win its mission if the match ended now. */
function isGoalMet(state: State, goal: Goal): boolean {
  switch (goal.kind) {
    case 'lead':
      return leaderOf(state.range) === RED;
    case 'score':
      return pointsOf(state.range, RED) >= goal.points;
    case 'deny':
      return pointsOf(state.range, BLUE) < goal.points;
    case 'disable':
      return goal.sites.every((site) => knockoutsOf(state, RED, site) > 0);
    case 'hold':
      return holds(state, RED, goal.place);
  }
}

/** A mission ends as soon as its result can no longer change. */
export function isGoalSettled(state: State): boolean {
  const { goal } = state.setup;
  if (!goal || goal.kind === 'lead' || goal.kind === 'hold') return false;
  return isGoalMet(state, goal) !== (goal.kind === 'deny');
}

/** K15, unless a mission has its own goal. */
export function outcome(state: State): Outcome | null {
  if (state.phase !== 'over') return null;
  if (state.resigned !== NOBODY) return { winner: enemyOf(state.resigned), cause: 'resignation' };
  const { goal } = state.setup;
  if (goal)
    return isGoalMet(state, goal) ? { winner: RED, cause: 'goal' } : { winner: BLUE, cause: 'goal-missed' };
  const winner = leaderOf(state.range);
  return { winner, cause: winner === null ? 'equal-points' : 'points' };
}
