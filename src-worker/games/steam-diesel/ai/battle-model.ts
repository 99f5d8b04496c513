import type { TurnModel } from '#worker/ai/planner/model.ts';
import type { Action, Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Draft, Order } from '#worker/protocol/search.ts';
import { apply } from '../rules/play.ts';
import {
  ACTED,
  createState,
  hexOf,
  markDone,
  typeOf,
  unitsOf,
  type State,
  type Unit,
} from '../rules/state.ts';
import { isVehicle } from '../rules/units.ts';
import { anyBias, BIASES } from './policy/biases.ts';
import { USUAL_PLAN, type GroupPlan } from './policy/group-plans.ts';
import { actionOf, CEASE, detailOf, instruction, kindOf, NO_ACTION, subjectOf } from './policy/orders.ts';
import { listPlans, MOST_PLANS } from './policy/plan-choices.ts';
import { copyPosition, positionOf, type Position } from './policy/position.ts';
import { mannerOf, plansIn, type Manner } from './policy/styles.ts';
import type { ScriptedPolicy } from './script.ts';

/** Offered beside the script's choice and ceasing fire. */
const OTHER_STRIKES = 4;

/** Of the mutations. The rest give one unit another bias. */
const PLAN_CHANGES = 0.1;
const STRIKE_CHANGES = 0.15;
/** Of those: the part that fall on a soldier, and the part in which a vehicle's whole group shares its stock afresh. */
const SOLDIER_CHANGES = 0.25;
const GROUP_CHANGES = 0.1;

/** `orders` without those of `units`, which the script will play again. So are the units that share a ride with them. */
export function release(orders: readonly Order[], units: readonly Unit[]): Order[] {
  const released = [...units];
  for (let index = 0; index < orders.length - 1; index++) {
    if (kindOf(orders[index]) !== 'board') continue;
    // The script has the vehicle drive or unload as soon as the soldier is aboard.
    const soldier = subjectOf(orders[index]);
    const vehicle = subjectOf(orders[index + 1]);
    if (units.includes(soldier) || units.includes(vehicle)) released.push(soldier, vehicle);
  }
  return orders.filter((order) => {
    const subject = subjectOf(order);
    return released.includes(subject) ? kindOf(order) === 'bias' && subject !== units[0] : order !== CEASE;
  });
}

interface Options {
  /**
   * A builder's works pay later than any line looks, so mutations leave it to the script. Self-play sets this, to show
   * the network builders elsewhere too.
   */
  readonly mutatesBuilders?: boolean;
  /** The side that keeps to its style. The other may be a person's, so any plan is expected of it. */
  readonly styled?: Seat;
}

/**
 * A turn of the battle for the planner. Its strategy is a group plan, and USUAL keeps to the side's last one. A turn is
 * written out action by action, so a mutation costs the script's thought for the changed units alone.
 */
export class BattleModel implements TurnModel<Position> {
  readonly mostChoices = MOST_PLANS;
  readonly #policy: ScriptedPolicy;
  readonly #evaluate: (state: State) => number;
  readonly #mutatesBuilders: boolean;
  readonly #styled: Seat | undefined;
  readonly #scratch: Position;
  readonly #choices = new Int32Array(MOST_PLANS);

  constructor(
    policy: ScriptedPolicy,
    evaluate: (state: State) => number,
    { mutatesBuilders = false, styled }: Options = {},
  ) {
    this.#styled = styled;
    this.#mutatesBuilders = mutatesBuilders;
    this.#policy = policy;
    this.#evaluate = evaluate;
    this.#scratch = this.createPosition();
  }

  createPosition(): Position {
    return positionOf(createState(this.#policy.turn.state.setup));
  }

  copy(from: Position, to: Position): void {
    copyPosition(from, to);
  }

  actor({ state }: Position): Seat {
    return state.actor;
  }

  value({ state }: Position): number {
    return this.#evaluate(state);
  }

  addNoise(position: Position, random: Random): void {
    position.noise = 1 + random.below(2 ** 29);
  }

  listStrategies(position: Position, out: Int32Array): number {
    const { turn } = this.#policy;
    turn.begin(position);
    const manner = this.#mannerIn(position.state);
    if (!manner) return listPlans(turn, out);
    const plans = plansIn(turn, manner);
    out.set(plans);
    return plans.length;
  }

  /** The strikes that are open, and ceasing fire. */
  listOrders(position: Position, plan: GroupPlan, out: Int32Array): number {
    const { turn, strikes } = this.#policy;
    if (position.hasCeased || position.state.phase !== 'battle') return 0;
    turn.begin(position);
    const fear = this.#policy.fear(plan);
    const usual = strikes.best(fear);
    let count = 0;
    out[count++] = usual;
    for (let index = 0; index < strikes.count && count <= OTHER_STRIKES; index++) {
      const strike = strikes.at(index);
      if (strike !== usual && strikes.isPossible(strike, fear)) out[count++] = strike;
    }
    if (usual !== CEASE) out[count++] = CEASE;
    return count > 1 ? count : 0;
  }

  give(position: Position, plan: GroupPlan, order: Order, log?: Action[]): boolean {
    const { state } = position;
    if (state.phase !== 'battle') return false;
    if (order >= 0) {
      const action = actionOf(state, order);
      if (action === NO_ACTION) return false;
      log?.push(action);
      apply(state, action);
      return true;
    }
    const kind = kindOf(order);
    if (kind === 'strike') {
      this.#policy.turn.begin(position, log);
      return this.#policy.strikes.deliver(order, this.#policy.fear(plan));
    }
    if (kind === 'cease') position.hasCeased = true;
    else if (kind === 'bias') position.biases[subjectOf(order)] = detailOf(order);
    else if (hexOf(state, subjectOf(order)) === detailOf(order)) markDone(state, subjectOf(order), ACTED);
    else return false;
    return true;
  }

  finish(position: Position, plan: GroupPlan, given?: Order[], log?: Action[]): void {
    const { state, plans } = position;
    if (state.phase !== 'battle') return;
    if (plan !== USUAL_PLAN) plans[state.actor] = plan;
    this.#policy.playTurn(position, plans[state.actor], log, given);
  }

  /** Changes the plan, the strikes, or one unit's way. */
  mutate(start: Position, draft: Draft, random: Random): Draft {
    const lot = random.fraction();
    if (lot >= PLAN_CHANGES + STRIKE_CHANGES) return this.#changeUnit(start, draft, random);
    if (lot >= PLAN_CHANGES)
      return this.#changeStrikes(start, draft, random) ?? this.#changeUnit(start, draft, random);
    return {
      strategy: this.#choices[random.below(this.listStrategies(start, this.#choices))],
      orders: draft.orders.filter((order) => order < 0 && kindOf(order) !== 'rest'),
    };
  }

  #mannerIn(state: State): Manner | null {
    return state.actor === this.#styled ? mannerOf(state) : null;
  }

  /** Keeps the attacks of some units, and adds any one that is open then. Null if there is none. */
  #changeStrikes(start: Position, { strategy, orders }: Draft, random: Random): Draft | null {
    const attackers = orders
      .filter((order) => (kindOf(order) === 'fire' || kindOf(order) === 'strike') && random.below(2) === 0)
      .map(subjectOf);
    copyPosition(start, this.#scratch);
    const kept = orders.filter(
      (order) =>
        (kindOf(order) === 'bias' || attackers.includes(subjectOf(order))) &&
        this.give(this.#scratch, strategy, order),
    );
    const count = this.listOrders(this.#scratch, strategy, this.#choices);
    return count === 0 ? null : { strategy, orders: [...kept, this.#choices[random.below(count)]] };
  }

  #changeUnit({ state }: Position, { strategy, orders }: Draft, random: Random): Draft {
    const army = unitsOf(state, state.actor);
    const wantsVehicle = random.fraction() >= SOLDIER_CHANGES;
    const wanted = army.filter((unit) => isVehicle(typeOf(state, unit)) === wantsVehicle);
    const unit = random.pick(wanted.length > 0 ? wanted : army);
    const { id, resource } = typeOf(state, unit);
    if (id === 'builder' && !this.#mutatesBuilders) return { strategy, orders };
    const sharesAfresh = resource !== null && random.fraction() < GROUP_CHANGES;
    const group = sharesAfresh ? army.filter((other) => typeOf(state, other).resource === resource) : [];
    const bias = anyBias(random);
    if (BIASES[bias].lured && this.#mannerIn(state)?.seeks === null) return { strategy, orders };
    const kept = release(orders, [unit, ...group]);
    kept.push(instruction('bias', unit, bias));
    return { strategy, orders: kept };
  }
}
