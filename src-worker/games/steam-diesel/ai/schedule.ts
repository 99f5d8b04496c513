import { draftsIn, roundsIn } from '#worker/ai/revision.ts';

/** One long revision gains little on a short one, but short ones end far apart, and the best of them is much better. */
const DRAFTS_A_SECOND = 3;
const MOST_DRAFTS = 8;
const ROUNDS_A_SECOND = 65;
const MOST_ROUNDS = 100;
/** For each draft, against that draft's own budget. A lone draft measures better with no rehearsal. */
const REHEARSAL_WEIGHT = 0.4;

/** How a turn's time is spent. */
export interface Schedule {
  readonly drafts: number;
  /** Of each draft's revision. */
  readonly rounds: number;
  /** The rehearsal's budget, counted in revised drafts. */
  readonly rehearsalWeight: number;
}

export function scheduleFor(seconds: number): Schedule {
  const drafts = draftsIn(seconds, DRAFTS_A_SECOND, MOST_DRAFTS);
  const rehearsalWeight = drafts > 1 ? drafts * REHEARSAL_WEIGHT : 0;
  const rounds = roundsIn(seconds / (drafts + rehearsalWeight), ROUNDS_A_SECOND, MOST_ROUNDS);
  return { drafts, rounds, rehearsalWeight };
}
