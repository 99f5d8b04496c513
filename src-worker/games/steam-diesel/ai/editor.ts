import type { Question } from '#worker/ai/definition.ts';
const MOST_VARIANTS = 5;
import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { apply } from '../rules/effects.ts';
import { WEST } from '../rules/map.ts';
import type { Setup } from '../rules/setup.ts';
import { copyState, createState, typeOf, unitsOf, type State, type Unit } from '../rules/state.ts';
import { isVehicle } from '../rules/units.ts';
import { evaluate } from './evaluation.ts';
import { strikeOf, type Fight } from './fight.ts';
import { rootPosition } from './forecast.ts';
import { anyBias, type Bias } from './policy/biases.ts';
import type { GroupPlan } from './policy/group-plans.ts';
import { NO_STRIKE, type Strike } from './policy/strikes.ts';
import { VariantProblem } from './problem.ts';
import type { ScriptedPolicy } from './script.ts';

/** All the choices of a turn. */
export interface TurnChoices {
  /** Where one is missing or no longer open, the script chooses. */
  readonly strikes: readonly Strike[];
  readonly plan: GroupPlan;
  readonly biases: ReadonlyMap<Unit, Bias>;
}

/** Of the changes. The rest give one unit another bias, and this part of those a soldier. */
const PLAN_CHANGES = 0.1;
const STRIKE_CHANGES = 0.15;
const SOLDIER_CHANGES = 0.25;

/** Changes a turn's plan, one of its strikes or one unit's bias. The script fills in the rest. */
export class TurnEditor implements Editor<TurnChoices> {
  /** The turn's state once its turrets have fired. */
  readonly start: State;
  readonly #policy: ScriptedPolicy;
  readonly #fight: Fight;
  readonly #variantProblem: VariantProblem;
  readonly #outcomes: readonly State[];
  readonly #moves: Int32Array;

  constructor(setup: Setup, policy: ScriptedPolicy, fight: Fight) {
    this.start = createState(setup);
    this.#policy = policy;
    this.#fight = fight;
    this.#variantProblem = new VariantProblem(setup, policy);
    this.#outcomes = Array.from({ length: MOST_VARIANTS }, () => createState(setup));
    this.#moves = new Int32Array(this.#variantProblem.maxMoves);
  }

  /** The question of which is best. */
  compare(variants: readonly Variant<TurnChoices>[], share: number): Question {
    const problem = this.#variantProblem;
    problem.plan = variants[0].draft.plan;
    problem.outcomes = this.#outcomes.slice(0, variants.length);
    for (const [index, { actions }] of variants.entries()) {
      copyState(this.start, this.#outcomes[index]);
      for (const action of actions) apply(this.#outcomes[index], action);
    }
    return { problem, root: rootPosition(this.start), share };
  }

  change(draft: TurnChoices, random: Random): TurnChoices {
    const { start } = this;
    const lot = random.fraction();
    if (lot < PLAN_CHANGES) {
      const count = this.#variantProblem.listPlans(start, this.#moves);
      return { ...draft, plan: this.#moves[random.below(count)] };
    }
    if (lot < PLAN_CHANGES + STRIKE_CHANGES) {
      const state = this.#outcomes[0];
      const earlier = draft.strikes.slice(0, random.below(draft.strikes.length));
      this.#open(draft, state);
      for (const strike of earlier) this.#policy.strike(state, strike);
      const strikes = this.#openStrikes(state);
      if (strikes.length > 1) return { ...draft, strikes: [...earlier, random.pick(strikes)] };
    }
    const units = unitsOf(start, start.actor);
    const wantsVehicle = random.fraction() >= SOLDIER_CHANGES;
    const wanted = units.filter((unit) => isVehicle(typeOf(start, unit)) === wantsVehicle);
    const unit = random.pick(wanted.length > 0 ? wanted : units);
    return { ...draft, biases: new Map(draft.biases).set(unit, anyBias(random)) };
  }

  tryOut(draft: TurnChoices): Variant<TurnChoices> {
    const outcome = this.#outcomes[0];
    const actions: Action[] = [];
    const strikes = this.#play(draft, outcome, actions);
    const chance = evaluate(outcome, this.#policy.turn.distances);
    return {
      draft: { ...draft, strikes },
      actions,
      promise: this.start.actor === WEST ? chance : 1 - chance,
    };
  }

  /** Returns the strikes that it made, and last NO_STRIKE unless one of them ended the game. */
  #play(draft: TurnChoices, state: State, log?: Action[]): Strike[] {
    const policy = this.#policy;
    const made: Strike[] = [];
    this.#open(draft, state);
    while (state.phase !== 'over') {
      const wanted = draft.strikes[made.length];
      const open = wanted === NO_STRIKE ? [wanted] : this.#openStrikes(state);
      const strike = open.includes(wanted) ? wanted : open[0];
      made.push(strike);
      if (strike === NO_STRIKE) break;
      policy.strike(state, strike, log);
    }
    policy.manoeuvre(state, draft.plan, log);
    return made;
  }

  #open({ biases }: TurnChoices, state: State): void {
    copyState(this.start, state);
    this.#policy.setBiases(biases);
  }

  #openStrikes(state: State): Strike[] {
    const count = this.#fight.listMoves(rootPosition(state), this.#moves);
    return Array.from(this.#moves.subarray(0, count), strikeOf);
  }
}
