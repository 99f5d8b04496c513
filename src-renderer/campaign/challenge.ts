import type { MissionRules } from '#worker/campaign/campaign.ts';
import { DIFFICULTIES, type Difficulty } from '#worker/campaign/missions.ts';
import type { Game } from '#worker/core/game.ts';
import { challengeLike } from '#worker/protocol/former-levels.ts';
import { LEVELS, type Level } from '#worker/protocol/levels.ts';

/** What a player picks for a new campaign. `gentle` is Easy's missions, against an opponent that starts as a novice. */
export type Challenge = 'gentle' | Difficulty;

/** The gentlest first. A solo game has no opponent to go easy. */
export function challengesOf({ seats }: Pick<Game, 'seats'>): readonly Challenge[] {
  return seats === 1 ? DIFFICULTIES : ['gentle', ...DIFFICULTIES];
}

/** The hardest one that is meant for no more than `level`, which the player meets in free play. In a solo game that is a set-up. */
export function challengeFor({ game, meantFor }: MissionRules, level: Level): Challenge {
  const fits = (difficulty: Difficulty): boolean =>
    LEVELS.indexOf(game.seats === 1 ? challengeLike(game.id, difficulty) : meantFor[difficulty]) <=
    LEVELS.indexOf(level);
  return DIFFICULTIES.findLast(fits) ?? challengesOf(game)[0];
}
