import type { Goal } from './setup.ts';
import { VICTORIES, type State, type Victory } from './state.ts';

const VICTORIES_BY_GOAL: Readonly<Record<Goal, readonly Victory[]>> = {
  either: ['cryo', 'slain'],
  cryo: ['cryo'],
  hits: ['slain'],
  survive: ['survived'],
  purge: ['purged'],
};

export function victoriesOf({ goal }: Pick<State, 'goal'>): readonly Victory[] {
  return VICTORIES_BY_GOAL[goal];
}

/** L26: none does before a siege's turn. */
export function victoryCounts(state: State, victory: Victory): boolean {
  return state.turn >= state.siege && victoriesOf(state).includes(victory);
}

export function victoryEarned(state: State): Victory | null {
  if (state.cryosRun >= state.rules.cryosToWin && victoryCounts(state, 'cryo')) return 'cryo';
  if (state.leviathanHits >= state.rules.leviathanArmour && victoryCounts(state, 'slain')) return 'slain';
  if (state.spawnCount === 0 && victoryCounts(state, 'purged')) return 'purged';
  return victoryCounts(state, 'survived') ? 'survived' : null;
}

export function isWon(state: State): boolean {
  return VICTORIES.includes(state.ending as Victory);
}
