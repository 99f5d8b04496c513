import { expect, test } from 'vitest';
import { logistic } from '#worker/ai/calibration.ts';
import layers from '#worker/ai/value/layers.json' with { type: 'json' };
import { Network, Rows } from '#worker/ai/value/network.ts';
import { ValueModel } from '#worker/ai/value/value-model.ts';
import { Random } from '#worker/core/random.ts';
import { standardRuleset } from '#worker/core/ruleset.ts';
import { RULE_TABLES } from '#worker/games/battlefield/rules/ruleset.ts';
import { games } from '#worker/games/registry.ts';
import { compileLayers } from '#scripts/compile-layers.ts';
import { exampleOf } from '#scripts/train/lessons.ts';
import { selfPlayRecipe } from '#scripts/train/recipe.ts';

const rows = new Rows(32);
const TEAM = rows.take('team', { size: 1, bias: 1 });

/** Two teams, each a list of its members' sizes. */
function describeTeams(teams: number[][], _estimate, inputs, { size: sizeRow, bias } = TEAM) {
  for (const [pool, team] of teams.entries()) {
    for (const size of team) {
      inputs.add(sizeRow, size);
      inputs.endGroup(pool);
    }
  }
  inputs.add(bias, 1);
}

const valuation = { rows, tables: RULE_TABLES, actor: () => 0, formula: () => 0, describe: describeTeams };
const modelOf = (file = { rules: [1], weights: {} }) => new ValueModel(valuation, { recipe: '', ...file });

test('the stored WebAssembly is what its source compiles to', async () => {
  expect(layers).toEqual(await compileLayers());
});

test.each([16, 32, 48])('with %i neurons, each member is rectified on its own, and then pooled', (width) => {
  const rows = new Rows(width);
  const TEAM = rows.take('team', { size: 1, bias: 1 });
  const network = new Network(rows);
  const last = width - 1;
  network.weights[TEAM.size * width + last] = 2;
  network.weights[last * width] = 1;
  network.weights[(width + last) * width] = -1;
  network.weights[TEAM.bias * width] = 0.5;
  network.weights[rows.pooled * width] = 10;
  const outputFor = (teams) => {
    network.inputs.clear();
    describeTeams(teams, 0, network.inputs, TEAM);
    return network.run();
  };
  expect(outputFor([[1, -5, 3], [2]])).toBe(10 * (2 + 6 - 4 + 0.5));
  expect(outputFor([[1], [2]])).toBe(0);
});

test('a recipe learns that the bigger team wins, and its seed fixes the weights', () => {
  const pupil = modelOf();
  const sum = (team: number[]) => team.reduce((total, size) => total + size);
  function play(random) {
    const teams = [0, 1].map(() => Array.from({ length: 1 + random.below(3) }, () => random.fraction()));
    return { examples: [exampleOf(pupil, teams)], score: Number(sum(teams[0]) > sum(teams[1])) };
  }
  const course = { network: pupil.network, link: logistic, lambda: 0.6 };
  const recipe = selfPlayRecipe({ ...course, rules: [1], generations: [100, 500], epochs: 8, play });
  const [file, again] = [1, 1].map((seed) => recipe(new Random(seed), 1, () => {}));
  expect(again).toEqual(file);
  expect(modelOf(file).estimate([[0.6, 0.6], [0.7]], true)).toBeGreaterThan(2);
  expect(modelOf(file).estimate([[0.7], [0.6, 0.6]], true)).toBeLessThan(-2);
  expect(modelOf(file).estimate([[0.7], [0.6, 0.6]], false)).toBe(0);
});

test('a network is not trusted with house rules, or with a version that it never played', () => {
  const standard = standardRuleset(RULE_TABLES, 1);
  const house = { ...standard, numbers: { ...standard.numbers, 'riders.speed': 2 } };
  expect([standard, house].map((ruleset) => modelOf().hasLearnt(ruleset))).toEqual([true, false]);
  expect(modelOf({ rules: [], weights: {} }).hasLearnt(standard)).toBe(false);
});

test.each(games)(
  'the weights of $id name their recipe, and serve every rules version',
  async ({ id, ruleTables }) => {
    const { default: file } = await import(`../../src-worker/games/${id}/ai/weights.json`);
    expect(file.recipe).toMatch(new RegExp(`^npm run train -- ${id} --seed \\d+$`));
    expect(file.rules).toEqual(ruleTables.map((_, index) => index + 1));
  },
);

test.each(['battlefield', 'steam-diesel', 'rocket-strike'])(
  'those of %s fit its present inputs',
  async (id) => {
    const { default: file } = await import(`../../src-worker/games/${id}/ai/weights.json`);
    const { spans, width } = (await import(`../../src-worker/games/${id}/ai/features.ts`)).rows;
    expect(Object.entries(file.weights).map(([name, { length }]) => [name, length])).toEqual(
      spans.map(({ name, count }) => [name, count * width]),
    );
  },
);
