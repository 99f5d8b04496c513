import type { ComputerSeat } from '#worker/protocol/bridge.ts';
import { LEVELS, type Level } from '#worker/protocol/levels.ts';

export interface Result {
  readonly game: string;
  readonly level: ComputerSeat['level'];
  readonly score: number;
}

export interface Suggestion {
  readonly level: Level;
  readonly reason: 'firstWin' | 'moveUp' | 'moveDown';
}

const FEWEST_GAMES = 3;
const RECENT_GAMES = 5;
const ONE_SIDED = 0.75;

/**
 * The level of the latest game that was not a Custom one, but no higher than the next after the best not lost to.
 * `results` are latest first.
 */
export function lastLevel(results: readonly Result[]): Level {
  const ranked = results.flatMap(({ level, score }) =>
    level === 'custom' ? [] : { rank: LEVELS.indexOf(level), score },
  );
  const earned = ranked.reduce((most, { rank, score }) => (score > 0 ? Math.max(most, rank + 1) : most), 0);
  return LEVELS[Math.min(earned, ranked.at(0)?.rank ?? 0)];
}

/**
 * A level to move to: if the recent games at the level last played were one-sided, or if the player holds their own
 * there, has just won, and has never tried the next. `results` are latest first.
 */
export function suggestLevel(results: readonly Result[]): Suggestion | null {
  const rank = LEVELS.findIndex((level) => level === results[0]?.level);
  if (rank < 0) return null;
  const recent = results.filter(({ level }) => level === LEVELS[rank]).slice(0, RECENT_GAMES);
  const mean = recent.reduce((sum, { score }) => sum + score, 0) / recent.length;
  const isOneSided = recent.length >= FEWEST_GAMES && Math.max(mean, 1 - mean) >= ONE_SIDED;
  const level: Level | undefined = LEVELS[rank + (mean < 0.5 ? -1 : 1)];
  if (!level) return null;
  if (isOneSided) return { level, reason: mean < 0.5 ? 'moveDown' : 'moveUp' };
  const isUntried = results.every((result) => result.level !== level);
  return mean >= 0.5 && recent[0].score === 1 && isUntried ? { level, reason: 'firstWin' } : null;
}
