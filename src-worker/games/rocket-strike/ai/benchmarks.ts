import type { BenchResult } from '#worker/ai/definition.ts';
import { Random } from '#worker/core/random.ts';
import { CELL_COUNT } from '../rules/range/grid.ts';
import { STANDARD_RULES } from '../rules/ruleset.ts';
import { evenLayout } from './hiding.ts';
import { anyLayout, HIDERS, hunt, HUNTERS, meanPoints, ownAim, type Hider, type Hunter } from './rivals.ts';

const AIM = 'rocket-strike-aim';
const BEST_LAYOUTS = 'rocket-strike-best-layouts';
const BEST_AIMS = 'rocket-strike-best-aims';
const LAYOUTS = 2000;
const HUNTS = 600;
/** Half of a match's fire, and all of it. */
const SHELLS = [20, 40];
/** The exact mean for firing at random without repeats: the expected rank of the last occupied cell. */
const RANDOM_FIRE = (STANDARD_RULES.objectCells * (CELL_COUNT + 1)) / (STANDARD_RULES.objectCells + 1);

function measureAim(): BenchResult {
  const random = new Random(1);
  let shells = 0;
  for (let layout = 0; layout < LAYOUTS; layout++) shells += hunt(anyLayout(random), ownAim, random).length;
  const value = shells / LAYOUTS;
  return { name: AIM, value, unit: 'shots', baseline: RANDOM_FIRE, ratio: RANDOM_FIRE / value };
}

const pointsOf = (hider: Hider, hunter: Hunter): number[] =>
  meanPoints(hider, hunter, SHELLS, HUNTS, new Random(1));

/** The most by which any rival's points differ from `par` in the direction of `sign`, at either count of shells. */
function bestGain(
  name: string,
  par: readonly number[],
  rivals: readonly number[][],
  sign: number,
): BenchResult {
  const gains = rivals.flatMap((points) => points.map((each, index) => sign * (each / par[index] - 1)));
  return { name, value: 100 * Math.max(...gains), unit: '% gained', baseline: null, ratio: null };
}

/** The points that the best family of layouts saves against the computer's aim, beside a random layout. */
function measureLayouts(): BenchResult {
  const rivals = Object.values(HIDERS).map((hider) => pointsOf(hider, ownAim));
  return bestGain(BEST_LAYOUTS, pointsOf(anyLayout, ownAim), rivals, -1);
}

/** The points that the best family of aims adds against the computer's layouts, beside its own aim. */
function measureAims(): BenchResult {
  const hider: Hider = (random) => evenLayout(STANDARD_RULES, random);
  const rivals = Object.values(HUNTERS).map((hunter) => pointsOf(hider, hunter));
  return bestGain(BEST_AIMS, pointsOf(hider, ownAim), rivals, 1);
}

export const benchmarks = { [AIM]: measureAim, [BEST_LAYOUTS]: measureLayouts, [BEST_AIMS]: measureAims };
