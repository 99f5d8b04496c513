import * as v from 'valibot';
import { difficultyOf, type Difficulty, type Setup } from '#worker/games/leviathan/rules/setup.ts';
import { ask } from '#renderer/app/bridge.ts';

const KIND = 'leviathan-best';
const VERSION = 1;
const BestResult = v.object({
  turns: v.number(),
  seed: v.string(),
  /** False on one that an older version took from a mission. */
  counts: v.optional(v.boolean()),
});
export type BestResult = v.InferOutput<typeof BestResult>;

function keyOf(difficulty: Difficulty, siege: boolean): string {
  return siege ? `siege-${difficulty}` : difficulty;
}

export async function readBest(difficulty: Difficulty, siege: boolean): Promise<BestResult | null> {
  const stored = await ask('readDocument', KIND, keyOf(difficulty, siege));
  return v.is(BestResult, stored?.body) && stored.body.counts !== false ? stored.body : null;
}

/** Keeps a win if it is the quickest at its difficulty. True if it now stands as the best. */
export async function offerResult(setup: Setup, result: BestResult): Promise<boolean> {
  const difficulty = difficultyOf(setup);
  if (difficulty === null || setup.undoRolls) return false;
  const best = await readBest(difficulty, setup.siege > 0);
  if (best && best.turns <= result.turns) return best.turns === result.turns && best.seed === result.seed;
  await ask('writeDocument', {
    kind: KIND,
    key: keyOf(difficulty, setup.siege > 0),
    version: VERSION,
    body: result,
  });
  return true;
}
