import type { ComputerSeat } from '#worker/protocol/bridge.ts';

export const RANKED_LEVELS = ['easy', 'normal', 'hard'] as const;
export type RankedLevel = (typeof RANKED_LEVELS)[number];

export interface Result {
  readonly game: string;
  readonly level: ComputerSeat['level'];
  readonly score: number;
}

const FEWEST_GAMES = 3;
const RECENT_GAMES = 5;
const ONE_SIDED = 0.75;

/** A level to move to, if the recent games at the level last played were one-sided. `results` are latest first. */
export function suggestLevel(results: readonly Result[]): { level: RankedLevel; isHarder: boolean } | null {
  const rank = RANKED_LEVELS.findIndex((level) => level === results[0]?.level);
  const recent = results.filter(({ level }) => level === RANKED_LEVELS[rank]).slice(0, RECENT_GAMES);
  if (recent.length < FEWEST_GAMES) return null;
  const mean = recent.reduce((sum, { score }) => sum + score, 0) / recent.length;
  const isHarder = mean > 0.5;
  const level: RankedLevel | undefined = RANKED_LEVELS[rank + (isHarder ? 1 : -1)];
  return level && Math.max(mean, 1 - mean) >= ONE_SIDED ? { level, isHarder } : null;
}
