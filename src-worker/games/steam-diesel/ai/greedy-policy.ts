import type { Random } from '#worker/core/random.ts';
import { WEST } from '../rules/map.ts';
import type { Setup } from '../rules/setup.ts';
import { copyState, createState, firstUnit, unitsEnd, type State } from '../rules/state.ts';
import { evaluate } from './evaluation.ts';
import { foreseen } from './forecast.ts';
import { anyBias, NO_BIAS, type Bias } from './policy/biases.ts';
import { USUAL_PLAN } from './policy/group-plans.ts';
import { GroupPlanProblem } from './problem.ts';
import type { ScriptedPolicy } from './script.ts';

/** One try in this many changes the plan. In the others, one unit in this many gets another bias. */
const TRIES_A_PLAN = 4;
const UNITS_A_BIAS = 5;

/** A player between the script and the search: it takes the best of a few tries, by the evaluator alone. */
export class GreedyPolicy {
  readonly #policy: ScriptedPolicy;
  readonly #groupPlans: GroupPlanProblem;
  readonly #plans: Int32Array;
  readonly #tried: State;
  readonly #best: State;
  readonly #triedBiases: Bias[];
  readonly #bestBiases: Bias[];

  constructor(setup: Setup, policy: ScriptedPolicy) {
    this.#policy = policy;
    this.#groupPlans = new GroupPlanProblem(setup, policy);
    this.#plans = new Int32Array(this.#groupPlans.maxMoves);
    this.#tried = createState(setup);
    this.#best = createState(setup);
    this.#triedBiases = [...policy.turn.biases];
    this.#bestBiases = [...policy.turn.biases];
  }

  /** West's chance after a turn for each of `triesByTurn`. It changes `state`. */
  playOn(state: State, triesByTurn: readonly number[], random: Random): number {
    let played = 0;
    while (played < triesByTurn.length && state.phase !== 'over')
      this.playTurn(state, triesByTurn[played++], random);
    const chance = evaluate(state, this.#policy.turn.distances);
    return state.phase === 'over' ? foreseen(chance, played) : chance;
  }

  /** The first try is the script's, unless it is the only one. Each later one changes the best so far. */
  playTurn(state: State, tries: number, random: Random): void {
    const { distances, biases } = this.#policy.turn;
    const planCount = this.#groupPlans.listPlans(state, this.#plans);
    const sign = state.actor === WEST ? 1 : -1;
    const first = firstUnit(state, state.actor);
    const end = unitsEnd(state, state.actor);
    let bestPlan = USUAL_PLAN;
    let bestValue = -Infinity;
    this.#bestBiases.fill(NO_BIAS);
    for (let count = 0; count < tries; count++) {
      const isChanged = count > 0 || tries === 1;
      const changesPlan = isChanged && random.below(TRIES_A_PLAN) === 0;
      const plan = changesPlan ? this.#plans[random.below(planCount)] : bestPlan;
      for (let unit = first; unit < end; unit++) {
        const changesBias = isChanged && !changesPlan && random.below(UNITS_A_BIAS) === 0;
        biases[unit] = this.#triedBiases[unit] = changesBias ? anyBias(random) : this.#bestBiases[unit];
      }
      copyState(state, this.#tried);
      this.#policy.playTurn(this.#tried, plan);
      const value = sign * evaluate(this.#tried, distances);
      if (value <= bestValue) continue;
      bestValue = value;
      bestPlan = plan;
      for (let unit = first; unit < end; unit++) this.#bestBiases[unit] = this.#triedBiases[unit];
      copyState(this.#tried, this.#best);
    }
    copyState(this.#best, state);
  }
}
