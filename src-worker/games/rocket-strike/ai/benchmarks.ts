import type { BenchResult } from '#worker/ai/definition.ts';
import { Random } from '#worker/core/random.ts';
import { CELL_COUNT } from '../rules/range/grid.ts';
import { randomLayout } from '../rules/range/layout.ts';
import { STANDARD_RULES } from '../rules/ruleset.ts';
import { shellsToClear } from './aim.ts';

const AIM = 'rocket-strike-aim';
const LAYOUTS = 10_000;
/** The exact mean for firing at random without repeats: the expected rank of the last occupied cell. */
const RANDOM_FIRE = (STANDARD_RULES.objectCells * (CELL_COUNT + 1)) / (STANDARD_RULES.objectCells + 1);

function measureAim(): BenchResult {
  const random = new Random(1);
  let shells = 0;
  for (let layout = 0; layout < LAYOUTS; layout++)
    shells += shellsToClear(STANDARD_RULES, randomLayout(STANDARD_RULES, random), random);
  const value = shells / LAYOUTS;
  return { name: AIM, value, unit: 'shots', baseline: RANDOM_FIRE, ratio: RANDOM_FIRE / value };
}

export const benchmarks = { [AIM]: measureAim };
