import type { Difference } from '#worker/coach/definition.ts';
import { paragraph } from '#worker/coach/sentences.ts';
import { outcomeOf } from '../rules/state.ts';
import { compareCells } from './cells.ts';
import { compareEndings } from './endings.ts';
import { isGuardNeeded, type BattleLine } from './facts.ts';
import { compareFighting } from './fighting.ts';
import { comparePositions } from './position.ts';
import { guardWords } from './words/endings.ts';

/** Weights are in the units of a man's cost. */
export function compare(worse: BattleLine, better: BattleLine): Difference[] {
  // A line that the battle's end cuts short has no losses or position to set beside another's.
  if ([worse, better].some(({ reply }) => outcomeOf(reply.after))) return compareEndings(worse, better);
  const differences = [compareFighting, comparePositions, compareCells].flatMap((find) =>
    find(worse, better),
  );
  if (!isGuardNeeded(worse.orders.before, worse.seat)) return differences;
  // Neither line shows this danger, but it comes first for a player who has yet to move.
  return differences.map((each) => ({
    ...each,
    concern: paragraph({ phrase: guardWords.needed }, each.concern),
  }));
}
