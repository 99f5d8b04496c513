import type { Question } from '#worker/ai/definition.ts';
import type { Action } from '#worker/core/game.ts';
import type { Move } from '#worker/protocol/search.ts';
import { NO_HEX } from '../rules/hex.ts';
import type { Setup } from '../rules/setup.ts';
import { copyState, createState, hexOf, mayMove, typeOf, type State, type Unit } from '../rules/state.ts';
import { isVehicle } from '../rules/units.ts';
import { STRIKE_RANGE } from './distance-cache.ts';
import { rootPosition } from './forecast.ts';
import { BIASES, type Bias } from './policy/biases.ts';
import type { GroupPlan } from './policy/group-plans.ts';
import { nearestEnemy } from './policy/strategy.ts';
import { VariantProblem } from './problem.ts';
import type { ScriptedPolicy } from './script.ts';

/** With more, each would get too few forecasts to tell its moves apart. */
const MOST_UNITS = 10;
const WAYS_A_UNIT = 6;
/** How near the enemy must be for a unit's exact place to matter. */
const CONTACT = { vehicle: 2 * STRIKE_RANGE, soldier: 3 };

/** Carries out a group plan, and has the search improve on it one unit at a time. */
export class UnitRefiner {
  readonly #policy: ScriptedPolicy;
  readonly #variantProblem: VariantProblem;
  readonly #outcomes: readonly State[];

  constructor(setup: Setup, policy: ScriptedPolicy) {
    this.#policy = policy;
    this.#variantProblem = new VariantProblem(setup, policy);
    this.#outcomes = Array.from({ length: WAYS_A_UNIT }, () => createState(setup));
  }

  /** The units worth a question each, nearest to the enemy first. */
  unitsInContact(view: State): Unit[] {
    const { turn } = this.#policy;
    turn.begin(view);
    const units: { unit: Unit; remoteness: number }[] = [];
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      const hex = hexOf(view, unit);
      const enemy = hex === NO_HEX || !mayMove(view, unit) ? NO_HEX : nearestEnemy(turn, hex);
      if (enemy === NO_HEX) continue;
      const contact = isVehicle(typeOf(view, unit)) ? CONTACT.vehicle : CONTACT.soldier;
      const remoteness = turn.distances.distance(hex, enemy) / contact;
      if (remoteness <= 1) units.push({ unit, remoteness });
    }
    units.sort((one, other) => one.remoteness - other.remoteness);
    return units.slice(0, MOST_UNITS).map(({ unit }) => unit);
  }

  /** Chooses the units' biases, with all that is left of the budget. */
  *chooseBiases(
    view: State,
    plan: GroupPlan,
    units: readonly Unit[],
  ): Generator<Question, Map<Unit, Bias>, Move> {
    const problem = this.#variantProblem;
    const chosen = new Map<Unit, Bias>();
    for (const [index, unit] of units.entries()) {
      const biases = this.#distinctBiases(view, plan, chosen, unit);
      const share = 1 / (units.length - index);
      problem.plan = plan;
      problem.outcomes = this.#outcomes.slice(0, biases.length);
      chosen.set(unit, biases[yield { problem, root: rootPosition(view), share }]);
    }
    return chosen;
  }

  /** The first few biases that make the unit play differently. Their outcomes are left in `#outcomes`. */
  #distinctBiases(view: State, plan: GroupPlan, chosen: ReadonlyMap<Unit, Bias>, unit: Unit): Bias[] {
    const byTurn = new Map<string, Bias>();
    for (const bias of BIASES) {
      if (byTurn.size === WAYS_A_UNIT) break;
      const outcome = this.#outcomes[byTurn.size];
      const log: Action[] = [];
      copyState(view, outcome);
      this.#policy.setBiases(new Map(chosen).set(unit, bias));
      this.#policy.manoeuvre(outcome, plan, log);
      if (!byTurn.has(log.join())) byTurn.set(log.join(), bias);
    }
    return [...byTurn.values()];
  }
}
