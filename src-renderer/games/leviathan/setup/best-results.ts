import * as v from 'valibot';
import type { Headers } from '#worker/core/headers.ts';
import { BEST_RESULT_KIND } from '#worker/protocol/document-kinds.ts';
import { LADDER, playsAs } from '#worker/games/leviathan/rules/ladder.ts';
import { USUAL_SIEGE, type Setup } from '#worker/games/leviathan/rules/setup.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import { ask } from '#renderer/app/bridge.ts';

const VERSION = 1;
const BestResult = v.object({
  turns: v.number(),
  seed: v.string(),
  /** False on one that an older version took from a mission. */
  counts: v.optional(v.boolean()),
});
export type BestResult = v.InferOutput<typeof BestResult>;

const siege = (side: number): Headers => ({ Size: String(side), Siege: String(USUAL_SIEGE) });

/** The set-ups that keep a best result, by its key in the saves. The first six keys are older than the levels. */
const KEPT: Readonly<Record<string, Headers>> = {
  easy: { Size: '13' },
  normal: { Size: '9' },
  hard: { Size: '7' },
  'siege-easy': siege(13),
  'siege-normal': siege(11),
  'siege-hard': siege(9),
  ...Object.fromEntries(LEVELS.map((level) => [`level-${level}`, LADDER[level]])),
};

/** Null for a set-up that keeps none. */
export function keyOf(setup: Setup): string | null {
  return Object.keys(KEPT).find((key) => playsAs(setup, KEPT[key])) ?? null;
}

export async function readBest(key: string): Promise<BestResult | null> {
  const stored = await ask('readDocument', BEST_RESULT_KIND, key);
  return v.is(BestResult, stored?.body) && stored.body.counts !== false ? stored.body : null;
}

/** Keeps a win if it is the quickest on its set-up. True if it now stands as the best. */
export async function offerResult(setup: Setup, result: BestResult): Promise<boolean> {
  const key = keyOf(setup);
  if (key === null || setup.undoRolls) return false;
  const best = await readBest(key);
  if (best && best.turns <= result.turns) return best.turns === result.turns && best.seed === result.seed;
  await ask('writeDocument', { kind: BEST_RESULT_KIND, key, version: VERSION, body: result });
  return true;
}
