import { logistic } from '#worker/ai/calibration.ts';
import { MOST_GROUPS } from '#worker/ai/value/network.ts';
import { ValueModel } from '#worker/ai/value/value-model.ts';
import { EAST, WEST } from '../rules/map.ts';
import { objectiveOf } from '../rules/objective.ts';
import { RULE_TABLES } from '../rules/ruleset.ts';
import type { Setup } from '../rules/setup.ts';
import { firstUnit, unitsEnd, type State } from '../rules/state.ts';
import type { DistanceCache } from './distance-cache.ts';
import { Features, rows } from './features.ts';
import { estimateOf } from './formula.ts';
import weights from './weights.json' with { type: 'json' };

/** Keeps an estimate from passing for a certainty. */
const DOUBT = 0.01;

const features = new Features();

export const valueModel = new ValueModel<{ state: State; distances: DistanceCache }>(
  {
    rows,
    tables: RULE_TABLES,
    actor: ({ state }) => state.actor,
    formula: ({ state, distances }) => estimateOf(state, distances),
    describe: ({ state, distances }, estimate, inputs) =>
      features.describe(state, distances, estimate, inputs),
  },
  weights,
);

/** Of an unfinished game. */
export const chanceOf = (odds: number): number => DOUBT + (1 - 2 * DOUBT) * logistic(odds);

/** Values the states of one set-up: the plain formula, as the network corrects it. */
export class Evaluator {
  readonly distances: DistanceCache;
  readonly #hasLearnt: boolean;

  constructor(setup: Setup, distances: DistanceCache) {
    this.distances = distances;
    this.#hasLearnt = valueModel.hasLearnt(setup.ruleset);
  }

  /** West's log-odds in a battle that is under way. The network has learnt no house rules and no objective. */
  oddsOf(state: State): number {
    const units = unitsEnd(state, WEST) + unitsEnd(state, EAST) - firstUnit(state, EAST);
    const isFamiliar = this.#hasLearnt && units <= MOST_GROUPS && !objectiveOf(state);
    return valueModel.estimate({ state, distances: this.distances }, isFamiliar);
  }

  /** West's chance of winning. */
  evaluate(state: State): number {
    if (state.phase === 'over') return state.winner === null ? 0.5 : Number(state.winner === WEST);
    return state.phase === 'battle' ? chanceOf(this.oddsOf(state)) : 0.5;
  }
}
