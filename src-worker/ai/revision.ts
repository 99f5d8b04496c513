import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Move } from '#worker/protocol/search.ts';
import type { Question } from './definition.ts';
import { EASY_SECONDS } from './levels.ts';

/** One way to play a whole turn. `Draft` is the game's own list of the turn's choices. */
export interface Variant<Draft> {
  readonly draft: Draft;
  readonly actions: Action[];
  /** The actor's chance after it, by the evaluator alone. */
  readonly promise: number;
}

/** Makes variants of one turn. */
export interface Editor<Draft> {
  /** Plays the draft out, with the script's choice wherever the draft's is missing or no longer open. */
  tryOut(draft: Draft): Variant<Draft>;
  /** Changes a draft that `tryOut` gave, in a small way. */
  change(draft: Draft, random: Random): Draft;
}

export interface Revision<Draft> {
  readonly editor: Editor<Draft>;
  readonly rounds: number;
  readonly triesARound: number;
  /** As much of the budget as this many more rounds would take is left unspent. */
  readonly roundsAfter: number;
  readonly isOutOfTime?: () => boolean;
  /** The question of which is best. Its moves are their indexes. */
  compare(variants: readonly Variant<Draft>[], share: number): Question;
}

/** The most variants that one question compares. */
export const MOST_VARIANTS = 5;

export function draftsIn(seconds: number, draftsASecond: number, most: number): number {
  return Math.min(most, Math.max(1, Math.round(seconds * draftsASecond)));
}

/** Easy has no second thoughts, which keeps it within a beginner's reach. Past `most`, time goes to the search. */
export function roundsIn(seconds: number, roundsASecond: number, most: number): number {
  return Math.min(most, Math.max(0, Math.round((seconds - EASY_SECONDS) * roundsASecond)));
}

/** Changes the best variant so far `tries` times, and gives all that it met, most promising first. */
export function climb<Draft>(
  from: Variant<Draft>,
  editor: Editor<Draft>,
  tries: number,
  random: Random,
  seen = new Set<string>(),
): Variant<Draft>[] {
  const met: Variant<Draft>[] = [];
  let best = from;
  for (let left = tries; left > 0; left--) {
    const variant = editor.tryOut(editor.change(best.draft, random));
    const key = variant.actions.join();
    if (seen.has(key)) continue;
    seen.add(key);
    met.push(variant);
    if (variant.promise > best.promise) best = variant;
  }
  return met.sort((one, other) => other.promise - one.promise);
}

/**
 * Improves a whole turn by rounds: the evaluator sifts many small changes, and the search sets the best few against
 * the turn in hand. Returns each turn that was in hand, the latest first.
 */
export function* revise<Draft>(
  draft: Draft,
  revision: Revision<Draft>,
  random: Random,
): Generator<Question, Action[][], Move> {
  const { editor, rounds, triesARound, roundsAfter } = revision;
  let kept = editor.tryOut(draft);
  const seen = new Set([kept.actions.join()]);
  const turns = [kept.actions];
  for (let left = rounds; left > 0 && !revision.isOutOfTime?.(); left--) {
    const variants = [kept, ...climb(kept, editor, triesARound, random, seen)].slice(0, MOST_VARIANTS);
    kept = variants[yield revision.compare(variants, 1 / (left + roundsAfter))];
    if (kept !== variants[0]) turns.unshift(kept.actions);
  }
  return turns;
}
