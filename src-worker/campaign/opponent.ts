// The level at which the computer plays a mission's enemy.
import { playerLike } from '#worker/protocol/former-levels.ts';
import { LEVELS, type Level } from '#worker/protocol/levels.ts';
import { DIFFICULTIES, type Difficulty, type Mission } from './missions.ts';
import { victoriesOf, type CampaignProgress } from './progress.ts';

const VICTORIES_A_LEVEL = 2;

/** A mission's `level` is for Normal. Easy and Hard are a level away, unless it names them too. */
export function opponentAt(
  gameId: string,
  { opponent }: Pick<Mission, 'opponent'>,
  difficulty: Difficulty = 'normal',
): Level {
  if (!opponent) return playerLike(gameId, difficulty);
  const shift = DIFFICULTIES.indexOf(difficulty) - DIFFICULTIES.indexOf('normal');
  const named = difficulty === 'normal' ? opponent.level : opponent[difficulty];
  return named ?? LEVELS[LEVELS.indexOf(opponent.level) + shift] ?? opponent.level;
}

/** The opponent if the campaign's next battle is `mission`. */
export function opponentIn(progress: CampaignProgress, mission: Pick<Mission, 'opponent'>): Level {
  const full = opponentAt(progress.game, mission, progress.difficulty);
  if (!progress.isGentle) return full;
  const rank = Math.floor(victoriesOf(progress).length / VICTORIES_A_LEVEL);
  return LEVELS[Math.max(0, Math.min(rank, LEVELS.indexOf(full) - 1))];
}
