import type { Question } from '#worker/ai/definition.ts';
import type { Action } from '#worker/core/game.ts';
import type { Move } from '#worker/protocol/search.ts';
import { NO_HEX } from '../rules/hex.ts';
import type { Setup } from '../rules/setup.ts';
import { copyState, createState, hexOf, mayMove, typeOf, type State, type Unit } from '../rules/state.ts';
import { isVehicle } from '../rules/units.ts';
import { STRIKE_RANGE } from './distance-cache.ts';
import { rootPosition } from './forecast.ts';
import { MANNERS, type Manner } from './policy/biases.ts';
import type { GroupPlan } from './policy/group-plans.ts';
import { nearestEnemy } from './policy/strategy.ts';
import { Adjustment } from './problem.ts';
import type { Commander } from './script.ts';

/** With more, each would get too few forecasts to tell its moves apart. */
const MOST_UNITS = 10;
const WAYS_A_UNIT = 6;
/** How near the enemy must be for a unit's exact place to matter. */
const CONTACT = { vehicle: 2 * STRIKE_RANGE, soldier: 3 };

/** Carries out a group plan, and has the search improve on it one unit at a time. */
export class Adjutant {
  readonly #commander: Commander;
  readonly #adjustment: Adjustment;
  readonly #outcomes: readonly State[];

  constructor(setup: Setup, commander: Commander) {
    this.#commander = commander;
    this.#adjustment = new Adjustment(setup, commander);
    this.#outcomes = Array.from({ length: WAYS_A_UNIT }, () => createState(setup));
  }

  /** The units worth a question each, nearest to the enemy first. */
  unitsInContact(view: State): Unit[] {
    const { turn } = this.#commander;
    turn.begin(view);
    const units: { unit: Unit; remoteness: number }[] = [];
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      const hex = hexOf(view, unit);
      const enemy = hex === NO_HEX || !mayMove(view, unit) ? NO_HEX : nearestEnemy(turn, hex);
      if (enemy === NO_HEX) continue;
      const contact = isVehicle(typeOf(view, unit)) ? CONTACT.vehicle : CONTACT.soldier;
      const remoteness = turn.atlas.distance(hex, enemy) / contact;
      if (remoteness <= 1) units.push({ unit, remoteness });
    }
    units.sort((one, other) => one.remoteness - other.remoteness);
    return units.slice(0, MOST_UNITS).map(({ unit }) => unit);
  }

  /** Chooses the units' manners, with all that is left of the budget. */
  *chooseManners(
    view: State,
    plan: GroupPlan,
    units: readonly Unit[],
  ): Generator<Question, Map<Unit, Manner>, Move> {
    const problem = this.#adjustment;
    const chosen = new Map<Unit, Manner>();
    for (const [index, unit] of units.entries()) {
      const manners = this.#distinctManners(view, plan, chosen, unit);
      const share = 1 / (units.length - index);
      problem.plan = plan;
      problem.outcomes = this.#outcomes.slice(0, manners.length);
      chosen.set(unit, manners[yield { problem, root: rootPosition(view), share }]);
    }
    return chosen;
  }

  /** The first few manners that make the unit play differently. Their outcomes are left in `#outcomes`. */
  #distinctManners(view: State, plan: GroupPlan, chosen: ReadonlyMap<Unit, Manner>, unit: Unit): Manner[] {
    const byTurn = new Map<string, Manner>();
    for (const manner of MANNERS) {
      if (byTurn.size === WAYS_A_UNIT) break;
      const outcome = this.#outcomes[byTurn.size];
      const log: Action[] = [];
      copyState(view, outcome);
      this.#commander.setManners(new Map(chosen).set(unit, manner));
      this.#commander.manoeuvre(outcome, plan, log);
      if (!byTurn.has(log.join())) byTurn.set(log.join(), manner);
    }
    return [...byTurn.values()];
  }
}
