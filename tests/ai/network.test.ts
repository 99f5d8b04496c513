import { expect, test } from 'vitest';
import { logistic } from '#worker/ai/calibration.ts';
import { Inputs, Network, Rows } from '#worker/ai/value/network.ts';
import { Random } from '#worker/core/random.ts';
import { SHAPE as BATTLEFIELD_SHAPE } from '#worker/games/battlefield/ai/features.ts';
import battlefieldWeights from '#worker/games/battlefield/ai/weights.json' with { type: 'json' };
import { SHAPE as ROCKET_SHAPE } from '#worker/games/rocket-strike/ai/features.ts';
import rocketWeights from '#worker/games/rocket-strike/ai/weights.json' with { type: 'json' };
import { SHAPE as SKIRMISH_SHAPE } from '#worker/games/steam-diesel/ai/features.ts';
import skirmishWeights from '#worker/games/steam-diesel/ai/weights.json' with { type: 'json' };
import { fit } from '#scripts/train/fit.ts';
import { appendLesson, exampleOf, readLessons } from '#scripts/train/lessons.ts';
import { scratchFolder } from '../main/fixtures.ts';

const rows = new Rows(24);
const SIZE = rows.take();
const BIAS = rows.take();

/** Two teams, each a list of its members' sizes. */
function describeTeams(teams: number[][]) {
  const inputs = new Inputs();
  for (const [pool, team] of teams.entries()) {
    for (const size of team) {
      inputs.add(SIZE, size);
      inputs.endGroup(pool);
    }
  }
  inputs.add(BIAS, 1);
  return inputs;
}

test('each member is rectified on its own, and then summed into its pool', () => {
  const { width } = rows;
  const weights = new Float32Array(rows.count * width);
  const last = width - 1;
  weights[SIZE * width + last] = 2;
  weights[last * width] = 1;
  weights[(width + last) * width] = -1;
  weights[BIAS * width] = 0.5;
  weights[rows.pooled * width] = 10;
  const network = new Network(rows, weights);
  expect(network.run(describeTeams([[1, -5, 3], [2]]))).toBe(10 * (2 + 6 - 4 + 0.5));
  expect(network.run(describeTeams([[1], [2]]))).toBe(0);
});

test('training on stored lessons finds out that the bigger team wins', () => {
  const random = new Random(1);
  const file = `${scratchFolder()}/lessons`;
  const sum = (team: number[]) => team.reduce((total, size) => total + size);
  for (let game = 0; game < 600; game++) {
    const teams = [0, 1].map(() => Array.from({ length: 1 + random.below(3) }, () => random.fraction()));
    const score = Number(sum(teams[0]) > sum(teams[1]));
    appendLesson(file, { examples: [exampleOf(describeTeams(teams), 0, 1)], score });
  }
  const network = new Network(
    rows,
    fit(readLessons(file), { shape: rows, link: logistic, lambda: 0.6 }, 8, () => {}),
  );
  expect(network.run(describeTeams([[0.6, 0.6], [0.7]]))).toBeGreaterThan(2);
  expect(network.run(describeTeams([[0.7], [0.6, 0.6]]))).toBeLessThan(-2);
});

test('the stored weights were trained for the present inputs', () => {
  const sizes = [BATTLEFIELD_SHAPE, SKIRMISH_SHAPE, ROCKET_SHAPE].map(({ count, width }) => count * width);
  expect([battlefieldWeights, skirmishWeights, rocketWeights].map(({ length }) => length)).toEqual(sizes);
});
