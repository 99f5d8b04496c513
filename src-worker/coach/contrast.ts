import type { Action } from '#worker/core/game.ts';
import { meanOf } from '#worker/core/statistics.ts';
import type { Choice } from '#worker/protocol/coach.ts';
import type { Difference, Line } from './definition.ts';
import type { Lookahead, Prospect } from './lookahead.ts';
import { sharedWords } from './words.ts';

/** The idea of a difference that the game's coach cannot name. */
const UNNAMED = 'position';

/** Two lines from one position, and what differs between them, the weightiest first. */
export interface Contrast {
  readonly worse: Line;
  readonly better: Line;
  readonly differences: readonly Difference[];
}

/** What `better` gains in each run. A prospect that is sure has only one. */
function gapsBetween(worse: Prospect, better: Prospect): number[] {
  const scoreIn = ({ runs }: Prospect, index: number): number => (runs[index] ?? runs[0]).score;
  const length = Math.max(worse.runs.length, better.runs.length);
  return Array.from({ length }, (_, index) => scoreIn(better, index) - scoreIn(worse, index));
}

/** How many standard errors `better` is ahead by. */
export function sureness(worse: Prospect, better: Prospect): number {
  const gaps = gapsBetween(worse, better);
  const mean = meanOf(gaps);
  const variance = meanOf(gaps.map((gap) => (gap - mean) ** 2)) / Math.max(1, gaps.length - 1);
  return mean / Math.max(Math.sqrt(variance), Number.EPSILON);
}

/** The runs to tell of. With dice they are the mildest pair that shows the whole gap, and else each one's hardest. */
function tellingRuns(lookahead: Lookahead, worse: Prospect, better: Prospect): Prospect['runs'] {
  if (!lookahead.definition.ai.hasLuck)
    return [worse, better].map(({ runs }) => runs.reduce((low, run) => (run.score < low.score ? run : low)));
  const gaps = gapsBetween(worse, better);
  const least = Math.min(meanOf(gaps), Math.max(...gaps));
  const index = gaps.indexOf(Math.min(...gaps.filter((gap) => gap >= least)));
  return [worse.runs[index], better.runs[index]];
}

export function differencesOf(lookahead: Lookahead, worse: Line, better: Line): Difference[] {
  return lookahead.definition.compare(worse, better).sort((one, other) => other.weight - one.weight);
}

export function contrastOf(
  lookahead: Lookahead,
  view: unknown,
  ...prospects: [Prospect, Prospect]
): Contrast {
  const [worse, better] = tellingRuns(lookahead, ...prospects).map((run) => lookahead.lineOf(view, run));
  return { worse, better, differences: differencesOf(lookahead, worse, better) };
}

/** The weightiest difference, or else the bare chances. */
export function mainPointOf(
  { differences }: Contrast,
  worse: Prospect,
  better: Prospect,
): Pick<Difference, 'idea' | 'fault' | 'remedy'> {
  const values = { worse: worse.chance, better: better.chance };
  return (
    differences[0] ?? {
      idea: UNNAMED,
      fault: { phrase: sharedWords.worseChances, values },
      remedy: { phrase: sharedWords.betterChances, values },
    }
  );
}

/** What follows a choice in its line. */
export function sequelOf({ orders, reply }: Line, { actions }: Pick<Choice, 'actions'>): Action[] {
  return [...orders.actions, ...reply.actions].slice(actions.length);
}
