import { DIFFICULTIES, type Difficulty, type Mission } from '#worker/campaign/missions.ts';
import { victoriesOf, type CampaignProgress } from '#worker/campaign/progress.ts';
import type { Game } from '#worker/core/game.ts';
import { challengeLike, playerLike } from '#worker/protocol/former-levels.ts';
import { LEVELS, type Level } from '#worker/protocol/levels.ts';

/** What a player picks for a new campaign. `gentle` is Easy's missions, against an opponent that starts as a novice. */
export type Challenge = 'gentle' | Difficulty;

const VICTORIES_A_LEVEL = 2;

/** The gentlest first. A solo game has no opponent to go easy. */
export function challengesOf({ seats }: Pick<Game, 'seats'>): readonly Challenge[] {
  return seats === 1 ? DIFFICULTIES : ['gentle', ...DIFFICULTIES];
}

/** The hardest one that asks no more than `level`, which the player meets in free play. */
export function challengeFor(game: Pick<Game, 'id' | 'seats'>, level: Level): Challenge {
  const fits = (difficulty: Difficulty): boolean =>
    LEVELS.indexOf(challengeLike(game.id, difficulty)) <= LEVELS.indexOf(level);
  return DIFFICULTIES.findLast(fits) ?? challengesOf(game)[0];
}

/** A mission that names its opponent means it for Normal. Easy and Hard are a level away. */
function fullOpponent(
  { game, difficulty }: CampaignProgress,
  { opponent }: Pick<Mission, 'opponent'>,
): Level {
  if (!opponent) return playerLike(game, difficulty);
  const shift = DIFFICULTIES.indexOf(difficulty) - DIFFICULTIES.indexOf('normal');
  return LEVELS[LEVELS.indexOf(opponent.level) + shift] ?? opponent.level;
}

/** The opponent if the campaign's next battle is `mission`. */
export function opponentIn(progress: CampaignProgress, mission: Pick<Mission, 'opponent'>): Level {
  const full = fullOpponent(progress, mission);
  if (!progress.isGentle) return full;
  const rank = Math.floor(victoriesOf(progress).length / VICTORIES_A_LEVEL);
  return LEVELS[Math.min(rank, LEVELS.indexOf(full))];
}
