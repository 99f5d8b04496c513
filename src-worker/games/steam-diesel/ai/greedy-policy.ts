import type { Random } from '#worker/core/random.ts';
import { WEST } from '../rules/map.ts';
import type { Setup } from '../rules/setup.ts';
import { copyState, createState, firstUnit, unitsEnd, type State } from '../rules/state.ts';
import { evaluate } from './evaluation.ts';
import { foreseen } from './forecast.ts';
import { anyManner, USUAL_MANNER, type Manner } from './policy/biases.ts';
import { USUAL_PLAN } from './policy/group-plans.ts';
import { Operations } from './problem.ts';
import type { Commander } from './script.ts';

/** One try in this many changes the plan. In the others, one unit in this many gets another manner. */
const TRIES_A_PLAN = 4;
const UNITS_A_MANNER = 5;

/** A player between the script and the search: it takes the best of a few tries, by the evaluator alone. */
export class Improviser {
  readonly #commander: Commander;
  readonly #operations: Operations;
  readonly #plans: Int32Array;
  readonly #tried: State;
  readonly #best: State;
  readonly #triedManners: Manner[];
  readonly #bestManners: Manner[];

  constructor(setup: Setup, commander: Commander) {
    this.#commander = commander;
    this.#operations = new Operations(setup, commander);
    this.#plans = new Int32Array(this.#operations.maxMoves);
    this.#tried = createState(setup);
    this.#best = createState(setup);
    this.#triedManners = [...commander.turn.manners];
    this.#bestManners = [...commander.turn.manners];
  }

  /** West's chance after a turn for each of `triesByTurn`. It changes `state`. */
  playOn(state: State, triesByTurn: readonly number[], random: Random): number {
    let played = 0;
    while (played < triesByTurn.length && state.phase !== 'over')
      this.playTurn(state, triesByTurn[played++], random);
    const chance = evaluate(state, this.#commander.turn.atlas);
    return state.phase === 'over' ? foreseen(chance, played) : chance;
  }

  /** The first try is the script's, unless it is the only one. Each later one changes the best so far. */
  playTurn(state: State, tries: number, random: Random): void {
    const { atlas, manners } = this.#commander.turn;
    const planCount = this.#operations.listPlans(state, this.#plans);
    const sign = state.actor === WEST ? 1 : -1;
    const first = firstUnit(state, state.actor);
    const end = unitsEnd(state, state.actor);
    let bestPlan = USUAL_PLAN;
    let bestValue = -Infinity;
    this.#bestManners.fill(USUAL_MANNER);
    for (let count = 0; count < tries; count++) {
      const isChanged = count > 0 || tries === 1;
      const changesPlan = isChanged && random.below(TRIES_A_PLAN) === 0;
      const plan = changesPlan ? this.#plans[random.below(planCount)] : bestPlan;
      for (let unit = first; unit < end; unit++) {
        const changesManner = isChanged && !changesPlan && random.below(UNITS_A_MANNER) === 0;
        manners[unit] = this.#triedManners[unit] = changesManner
          ? anyManner(random)
          : this.#bestManners[unit];
      }
      copyState(state, this.#tried);
      this.#commander.playTurn(this.#tried, plan);
      const value = sign * evaluate(this.#tried, atlas);
      if (value <= bestValue) continue;
      bestValue = value;
      bestPlan = plan;
      for (let unit = first; unit < end; unit++) this.#bestManners[unit] = this.#triedManners[unit];
      copyState(this.#tried, this.#best);
    }
    copyState(this.#best, state);
  }
}
