import { Inputs, WIDTH } from '../../src-worker/players/network.ts';
import { Random } from '../../src-worker/rules/random.ts';
import { Learner } from './learner.ts';
import { recall, type Example, type Lesson } from './lessons.ts';

/** How much of a position's target comes from the next one's target, and not from that one's value. */
const LAMBDA = 0.6;
const FIRST_RATE = 0.004;
const FIRST_WEIGHT = 0.15;
const GAMES_A_STEP = 12;
/** One game in this many is kept out of training, to check it. */
const CHECKED = 20;

const inputs = new Inputs();
const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** Seat 0's. */
function chanceOf(example: Example, { network }: Learner): number {
  return logistic(example.estimate + example.sign * network.run(recall(example, inputs)));
}

function study({ examples, score }: Lesson, learner: Learner): void {
  let target = score;
  for (const example of examples.toReversed()) {
    const chance = chanceOf(example, learner);
    learner.blame(inputs, example.sign * (chance - target));
    target = LAMBDA * target + (1 - LAMBDA) * chance;
  }
}

function brierScore(lessons: readonly Lesson[], judge: (example: Example) => number): string {
  const errors = lessons.flatMap(({ examples, score }) =>
    examples.map((example) => (judge(example) - score) ** 2),
  );
  return (errors.reduce((sum, error) => sum + error, 0) / errors.length).toFixed(4);
}

/** Trains a network afresh by TD(λ), and returns its weights. */
export function fit(
  lessons: readonly Lesson[],
  rowCount: number,
  epochs: number,
  report: (line: string) => void,
): Float32Array {
  const random = new Random(1);
  const weights = Float32Array.from(
    { length: rowCount * WIDTH },
    () => FIRST_WEIGHT * (2 * random.fraction() - 1),
  );
  const learner = new Learner(weights);
  const checked = lessons.filter((_, index) => index % CHECKED === 0);
  const studied = lessons.filter((_, index) => index % CHECKED !== 0);
  const plainScore = brierScore(checked, ({ estimate }) => logistic(estimate));
  report(`${lessons.length} games. The plain estimate's Brier score is ${plainScore}.`);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const [index, lesson] of random.shuffle(studied).entries()) {
      study(lesson, learner);
      const progress = (epoch + index / studied.length) / epochs;
      if ((index + 1) % GAMES_A_STEP === 0) learner.step(FIRST_RATE * (1 - progress));
    }
    report(`Epoch ${epoch + 1}: ${brierScore(checked, (example) => chanceOf(example, learner))}`);
  }
  return weights;
}
