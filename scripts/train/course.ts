import type { Shape } from '#worker/ai/network.ts';
import type { Random } from '#worker/core/random.ts';
import type { Lesson } from './lessons.ts';

/** How one game's network gets its lessons. */
export interface Course {
  readonly shape: Shape;
  /** Turns a corrected estimate into what a lesson's score measures. */
  link(estimate: number): number;
  /** How much of a position's target comes from the next one's target, and not from that one's value. */
  readonly lambda: number;
  /** Plays a game on a random set-up, with the present network judging for both sides. */
  play(random: Random): Lesson;
}
