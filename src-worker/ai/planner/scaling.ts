import type { Foresight, Tuning } from './model.ts';

/** A line gains two turns, so that it ends with the same side to act. */
const TURNS_A_DOUBLING = 2;

/**
 * A game's tuning for a budget of `seconds`. Its counts follow the root of the time. Up to Hard's, which is `pace`
 * seconds, that mostly buys more drafts. Beyond it more drafts only thin out the final comparison, so each is worked
 * harder instead, and the finalists are played on for longer.
 */
export function scaled(tuning: Tuning, seconds: number, pace: number): Tuning {
  const root = Math.sqrt(seconds);
  const surplus = Math.sqrt(Math.max(1, seconds / pace));
  const care = Math.min(1, root) * surplus;
  const ahead = (foresight: Foresight): Foresight => ({
    ...foresight,
    replyTries: Math.ceil(foresight.replyTries * care),
  });
  const { playOn } = tuning.final;
  const laterTurns = Array.from({ length: TURNS_A_DOUBLING * Math.round(Math.log2(surplus)) }, () =>
    playOn.slice(-1),
  ).flat();
  return {
    ...tuning,
    width: Math.ceil(tuning.width * care),
    mostDrafts: tuning.mostDrafts * root,
    rounds: Math.round(tuning.rounds * surplus),
    triesARound: Math.ceil(tuning.triesARound * care),
    nodesARound: tuning.nodesARound * root,
    round: ahead(tuning.round),
    final: { ...ahead(tuning.final), playOn: [...playOn, ...laterTurns] },
  };
}
