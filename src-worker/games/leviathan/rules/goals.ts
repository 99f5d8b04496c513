import type { Goal } from './setup.ts';
import type { State } from './state.ts';
import { CRYOS_TO_WIN, LEVIATHAN_ARMOUR } from './things.ts';

/** L24, and the goals that a set-up may ask for instead. */
const VICTORIES = ['cryo', 'slain', 'survived', 'purged'] as const;
export type Victory = (typeof VICTORIES)[number];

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
  if (state.cryosRun >= CRYOS_TO_WIN && victoryCounts(state, 'cryo')) return 'cryo';
  if (state.leviathanHits >= LEVIATHAN_ARMOUR && victoryCounts(state, 'slain')) return 'slain';
  if (state.spawnCount === 0 && victoryCounts(state, 'purged')) return 'purged';
  return victoryCounts(state, 'survived') ? 'survived' : null;
}

export function isWon(state: State): boolean {
  return VICTORIES.includes(state.ending as Victory);
}
