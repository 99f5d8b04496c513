import type { Network } from '#worker/ai/value/network.ts';
import type { Random } from '#worker/core/random.ts';
import { Learner } from './learner.ts';
import { recall, type Example, type Lesson } from './lessons.ts';

const FIRST_RATE = 0.004;
const FIRST_WEIGHT = 0.15;
const GAMES_A_STEP = 12;
/** One game in this many is kept out of training, to check it. */
const CHECKED = 20;

/** What is learnt, and how. */
export interface Course {
  /** The one that the game's own players read, so that each generation plays by the last one's weights. */
  readonly network: Network;
  /** Turns a corrected estimate into what a lesson's score measures. */
  link(estimate: number): number;
  /** How much of a position's target comes from the next one's target, and not from that one's value. */
  readonly lambda: number;
  /** Whether a fit goes on from the weights of the last, which suits many short generations. */
  readonly isCumulative?: boolean;
}

/** Seat 0's. */
function valueOf(example: Example, { network, link }: Course): number {
  recall(example, network.inputs);
  return link(example.estimate + example.sign * network.run());
}

function study({ examples, score }: Lesson, learner: Learner, course: Course): void {
  let target = score;
  for (const example of examples.toReversed()) {
    const value = valueOf(example, course);
    learner.blame(example.sign * (value - target));
    target = course.lambda * target + (1 - course.lambda) * value;
  }
}

function squaredError(lessons: readonly Lesson[], judge: (example: Example) => number): string {
  const errors = lessons.flatMap(({ examples, score }) =>
    examples.map((example) => (judge(example) - score) ** 2),
  );
  return (errors.reduce((sum, error) => sum + error, 0) / errors.length).toFixed(4);
}

/** Trains the network by TD(λ), and says how it does on the games kept aside. */
export function fit(lessons: readonly Lesson[], course: Course, epochs: number, random: Random): string {
  const { network, link } = course;
  if (!course.isCumulative || network.weights.every((weight) => weight === 0))
    network.weights.set(network.weights.map(() => FIRST_WEIGHT * (2 * random.fraction() - 1)));
  const learner = new Learner(network);
  const checked = lessons.filter((_, index) => index % CHECKED === 0);
  const studied = lessons.filter((_, index) => index % CHECKED !== 0);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const [index, lesson] of random.shuffle(studied).entries()) {
      study(lesson, learner, course);
      const progress = (epoch + index / studied.length) / epochs;
      if ((index + 1) % GAMES_A_STEP === 0) learner.step(FIRST_RATE * (1 - progress));
    }
  }
  const plain = squaredError(checked, ({ estimate }) => link(estimate));
  const learnt = squaredError(checked, (example) => valueOf(example, course));
  return `${lessons.length} games. Mean squared error: ${plain} by the formula, ${learnt} with the network.`;
}
