import { expect, test } from 'vitest';
import { fit } from '../../scripts/train/fit.ts';
import { appendLesson, exampleOf, readLessons } from '../../scripts/train/lessons.ts';
import { ROW_COUNT as BATTLEFIELD_ROWS } from '../../src-worker/players/battlefield/features.ts';
import battlefieldWeights from '../../src-worker/players/battlefield/weights.json' with { type: 'json' };
import { Inputs, Network, OUTPUT_ROW, Rows, WIDTH } from '../../src-worker/players/network.ts';
import { ROW_COUNT as SKIRMISH_ROWS } from '../../src-worker/players/steam-diesel/features.ts';
import skirmishWeights from '../../src-worker/players/steam-diesel/weights.json' with { type: 'json' };
import { Random } from '../../src-worker/rules/random.ts';
import { scratchFolder } from '../main/fixtures.ts';

const rows = new Rows();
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
  const weights = new Float32Array(rows.count * WIDTH);
  const last = WIDTH - 1;
  weights[SIZE * WIDTH + last] = 2;
  weights[last * WIDTH] = 1;
  weights[(WIDTH + last) * WIDTH] = -1;
  weights[BIAS * WIDTH] = 0.5;
  weights[OUTPUT_ROW * WIDTH] = 10;
  const network = new Network(weights);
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
  const network = new Network(fit(readLessons(file), rows.count, 8, () => {}));
  expect(network.run(describeTeams([[0.6, 0.6], [0.7]]))).toBeGreaterThan(2);
  expect(network.run(describeTeams([[0.7], [0.6, 0.6]]))).toBeLessThan(-2);
});

test('the stored weights were trained for the present inputs', () => {
  expect(battlefieldWeights).toHaveLength(BATTLEFIELD_ROWS * WIDTH);
  expect(skirmishWeights).toHaveLength(SKIRMISH_ROWS * WIDTH);
});
