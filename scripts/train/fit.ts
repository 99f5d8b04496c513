import { Inputs, Network } from '#worker/ai/network.ts';
import { Random } from '#worker/core/random.ts';
import type { Course } from './course.ts';
import { Learner } from './learner.ts';
import { recall, type Example, type Lesson } from './lessons.ts';

const FIRST_RATE = 0.004;
const FIRST_WEIGHT = 0.15;
const GAMES_A_STEP = 12;
/** One game in this many is kept out of training, to check it. */
const CHECKED = 20;

const inputs = new Inputs();

type Model = Omit<Course, 'play'>;

/** Seat 0's. */
function valueOf(example: Example, network: Network, { link }: Model): number {
  return link(example.estimate + example.sign * network.run(recall(example, inputs)));
}

function study({ examples, score }: Lesson, learner: Learner, model: Model): void {
  let target = score;
  for (const example of examples.toReversed()) {
    const value = valueOf(example, learner.network, model);
    learner.blame(inputs, example.sign * (value - target));
    target = model.lambda * target + (1 - model.lambda) * value;
  }
}

function squaredError(lessons: readonly Lesson[], judge: (example: Example) => number): string {
  const errors = lessons.flatMap(({ examples, score }) =>
    examples.map((example) => (judge(example) - score) ** 2),
  );
  return (errors.reduce((sum, error) => sum + error, 0) / errors.length).toFixed(4);
}

/** Trains a network afresh by TD(λ), and returns its weights. */
export function fit(
  lessons: readonly Lesson[],
  model: Model,
  epochs: number,
  report: (line: string) => void,
): Float32Array {
  const random = new Random(1);
  const weights = Float32Array.from(
    { length: model.shape.count * model.shape.width },
    () => FIRST_WEIGHT * (2 * random.fraction() - 1),
  );
  const learner = new Learner(new Network(model.shape, weights));
  const checked = lessons.filter((_, index) => index % CHECKED === 0);
  const studied = lessons.filter((_, index) => index % CHECKED !== 0);
  const plainScore = squaredError(checked, ({ estimate }) => model.link(estimate));
  report(`${lessons.length} games. The plain estimate's mean squared error is ${plainScore}.`);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const [index, lesson] of random.shuffle(studied).entries()) {
      study(lesson, learner, model);
      const progress = (epoch + index / studied.length) / epochs;
      if ((index + 1) % GAMES_A_STEP === 0) learner.step(FIRST_RATE * (1 - progress));
    }
    report(
      `Epoch ${epoch + 1}: ${squaredError(checked, (example) => valueOf(example, learner.network, model))}`,
    );
  }
  return weights;
}
