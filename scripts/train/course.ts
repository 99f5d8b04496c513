import type { Random } from '../../src-worker/rules/random.ts';
import type { Lesson } from './lessons.ts';

/** How one game's network gets its lessons. */
export interface Course {
  readonly rowCount: number;
  /** Plays a game on a random set-up, with the present network judging for both sides. */
  play(random: Random): Lesson;
}
