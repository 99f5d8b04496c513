import type { Message } from '#worker/core/phrase.ts';
import { LEVELS, type Level } from '#worker/protocol/levels.ts';
import { lastLevel, suggestLevel } from '#renderer/play/coach/suggestion.ts';
import { coachWords } from '#renderer/play/coach/words.ts';
import { seatWords } from '#renderer/play/seats.ts';
import { fittingLevel, ratingSteps } from './ratings.ts';
import { ladderResults, type Result } from './results.ts';

interface NextOpponent {
  readonly level: Level;
  /** Why it is not the level last played. Null if it is, and before any game. */
  readonly advice: Message | null;
}

/**
 * The latest games choose the level, so that a player is not thrown about by a young rating. The rating overrules
 * them when it is more than a step away, unless they have just earned a step up.
 */
export function nextOpponent(results: readonly Result[], gameId: string, player: string): NextOpponent {
  const own = ladderResults(results, gameId, player);
  const suggestion = suggestLevel(own);
  const wanted = suggestion?.level ?? lastLevel(own);
  const fitting = fittingLevel(gameId, ratingSteps(results, gameId, player));
  const lead = LEVELS.indexOf(wanted) - LEVELS.indexOf(fitting);
  const isEarned = suggestion !== null && suggestion.reason !== 'moveDown';
  const level = isEarned || Math.abs(lead) <= 1 ? wanted : fitting;
  const last = own.at(0)?.level;
  if (!last || last === 'custom' || last === level) return { level, advice: null };
  const isSuggested = suggestion && (level === wanted || lead > 0);
  const phrase = isSuggested ? coachWords[suggestion.reason] : coachWords.evenMatch;
  return { level, advice: { phrase, values: { level: seatWords[level], last: seatWords[last] } } };
}
