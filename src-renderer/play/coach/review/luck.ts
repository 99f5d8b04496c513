import type { Message, Phrase } from '#worker/core/phrase.ts';
import { coachWords } from '../words.ts';

/** Less than this rounds to no percent at all. */
const NO_LUCK = 0.005;

/** The sign is in the words, because a number's format gives a hyphen for a minus. */
export function luckLine(luck: number, side: Phrase): Message {
  const size = Math.abs(luck);
  if (size < NO_LUCK) return { phrase: coachWords.noLuck };
  return { phrase: coachWords.luck, values: { isGood: luck > 0, size, side } };
}
