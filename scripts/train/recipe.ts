import type { WeightsFile } from '#worker/ai/value/value-model.ts';
import type { Random } from '#worker/core/random.ts';
import { fit, type Course } from './fit.ts';
import type { Lesson } from './lessons.ts';

/** Makes a game's weights from nothing but `random`. `scale` multiplies its counts of games, for a trial. */
export type Recipe = (
  random: Random,
  scale: number,
  report: (line: string) => void,
) => Omit<WeightsFile, 'recipe'>;

interface SelfPlay extends Course {
  /** The rules versions that `play` uses. */
  readonly rules: readonly number[];
  /** The games of each. The first is played by the plain formula alone. */
  readonly generations: readonly number[];
  readonly epochs: number;
  /** Plays a game on a random set-up, with the present network judging for both sides. */
  play(random: Random): Lesson;
}

/** Older games were played too weakly to learn from. */
const GENERATIONS_STUDIED = 2;
const DECIMALS = 3;

/** Each generation plays by the last one's network, and then trains a new one. */
export function selfPlayRecipe(plan: SelfPlay): Recipe {
  const { network, rules, generations, epochs } = plan;
  return (random, scale, report) => {
    network.weights.fill(0);
    let recent: Lesson[][] = [];
    for (const games of generations) {
      const lessons = Array.from({ length: Math.ceil(games * scale) }, () => plan.play(random));
      recent = [...recent, lessons].slice(-GENERATIONS_STUDIED);
      report(fit(recent.flat(), plan, epochs, random));
    }
    const { spans, width } = network.rows;
    const rounded = Array.from(network.weights, (weight) => Number(weight.toFixed(DECIMALS)));
    const named = spans.map(({ name, first, count }) => [
      name,
      rounded.slice(first * width, (first + count) * width),
    ]);
    return { rules, weights: Object.fromEntries(named) };
  };
}
