import type { Action } from '#worker/core/game.ts';
import { aimedAction, END, standingAction } from '../rules/actions.ts';
import { apply } from '../rules/play.ts';
import type { GameEvent } from '../rules/events.ts';
import { distance, neighboursOf, type Hex } from '../rules/hex.ts';
import { isFree } from '../rules/pieces.ts';
import { refusal } from '../rules/refusals.ts';
import { cloneState, hexOf, NO_UNIT, passengerOf, typeOf, type State, type Unit } from '../rules/state.ts';
import { isVehicle } from '../rules/units.ts';
import { carryingLeg, fetchingLeg } from './ferry-legs.ts';
import { isOpen, isPrize, orderOf, travellerOf, type Order } from './order.ts';
import { leastBy, legOf, lengthOf } from './road.ts';
import { Traffic, type Turn } from './traffic.ts';

/** Something that happened for the sake of the order whose traveller is given. */
export interface Deed {
  readonly traveller: Unit;
  readonly event: GameEvent;
}

/** One turn's work on some orders. */
export interface CarriedOut {
  readonly actions: readonly Action[];
  /** All the orders that are open afterwards. */
  readonly orders: readonly Order[];
  /** The position after the actions. */
  readonly state: State;
  readonly deeds: readonly Deed[];
}

/** A march whose goal is taken or walled off ends this near to it. */
const NEAR_ENOUGH = 2;

/** Plays orders on a copy of the position. */
class Errands implements Turn {
  readonly state: State;
  readonly actions: Action[] = [];
  readonly deeds: Deed[] = [];
  orders: readonly Order[];
  rightOfWay: Unit;
  readonly #due: ReadonlySet<Unit>;

  constructor(state: State, orders: readonly Order[], due: readonly Order[]) {
    const leader = orders.find((order) => order.hasRightOfWay);
    this.state = cloneState(state);
    this.orders = orders;
    this.rightOfWay = leader ? travellerOf(leader) : NO_UNIT;
    this.#due = new Set(due.filter(({ kind }) => kind !== 'hold').map(travellerOf));
  }

  /** Gives every order a go. Returns whether anything was done. */
  goRound(): boolean {
    const before = this.actions.length;
    const traffic = new Traffic(this);
    for (const { order } of this.orders
      .map((order) => ({ order, rank: this.#rankOf(order) }))
      .sort((one, other) => one.rank - other.rank)) {
      if (this.orders.includes(order)) traffic.release(order);
    }
    this.orders = this.orders.filter((order) => isOpen(this.state, order));
    if (!orderOf(this.orders, this.rightOfWay)) this.rightOfWay = NO_UNIT;
    return this.actions.length > before;
  }

  isDue(order: Order): boolean {
    return this.#due.has(travellerOf(order));
  }

  run(order: Order, traffic: Traffic): void {
    const isFinished = order.kind === 'ferry' ? this.#ferry(order, traffic) : this.#march(order, traffic);
    if (isFinished) this.orders = this.orders.filter((other) => other !== order);
  }

  attempt(order: Order, action: Action): boolean {
    if (this.state.phase !== 'battle' || refusal(this.state, action)) return false;
    const events: GameEvent[] = [];
    apply(this.state, action, events);
    for (const event of events) this.deeds.push({ traveller: travellerOf(order), event });
    this.actions.push(action);
    return true;
  }

  /** Soldiers go first, the leaders making room. Then the hindmost vehicle has first call on the stock. */
  #rankOf(order: Order): number {
    const { state } = this;
    const { grid } = state.map;
    if (travellerOf(order) === this.rightOfWay) return -1;
    const away = distance(grid, hexOf(state, order.unit), order.goal);
    return isVehicle(typeOf(state, order.unit)) ? grid.size - away : away;
  }

  /** Returns whether the order is finished. */
  #march(order: Order, traffic: Traffic): boolean {
    const { state } = this;
    const { kind, unit, goal } = order;
    if (!isOpen(state, order)) return true;
    const hasRoad = traffic.travel(order, legOf(state, unit, goal));
    if (kind === 'capture' && hexOf(state, unit) === goal)
      this.attempt(order, standingAction('capture', goal));
    const isNear = distance(state.map.grid, hexOf(state, unit), goal) <= NEAR_ENOUGH;
    return !isOpen(state, order) || (kind === 'march' && isNear && !hasRoad);
  }

  /** Returns whether the soldier is aboard. */
  #pickUp(order: Order, traffic: Traffic): boolean {
    const { state } = this;
    const { unit, soldier } = order;
    const board = (): boolean =>
      this.attempt(order, aimedAction('board', hexOf(state, soldier), hexOf(state, unit)));
    if (passengerOf(state, unit) === soldier || board()) return true;
    const fetching = fetchingLeg(state, order);
    if (fetching) traffic.travel(order, fetching);
    if (board()) return true;
    traffic.travel(order, legOf(state, soldier, hexOf(state, unit), 1));
    return false;
  }

  /** Returns whether the soldier is on the ground again. */
  #setDown(order: Order, traffic: Traffic): boolean {
    const { state } = this;
    const { grid } = state.map;
    const { unit, goal } = order;
    const stand = hexOf(state, unit);
    const around = neighboursOf(grid, stand);
    const landings = (): Hex[] => around.filter((hex) => isFree(state, hex));
    if (around.includes(goal)) traffic.vacate(order, goal);
    for (const hex of around) if (landings().length === 0) traffic.vacate(order, hex);
    const landing = leastBy(landings(), (hex) => distance(grid, hex, goal));
    return landing !== undefined && this.attempt(order, aimedAction('unload', stand, landing));
  }

  /** Returns whether the order is finished. Once the soldier is set down, it becomes his own. */
  #ferry(order: Order, traffic: Traffic): boolean {
    const { state } = this;
    if (!this.#pickUp(order, traffic)) return false;
    const leg = carryingLeg(state, this.orders, order);
    traffic.travel(order, leg);
    const hasArrived = lengthOf(state, { ...leg, from: hexOf(state, order.unit) }) === 0;
    if (!hasArrived || !this.#setDown(order, traffic)) return false;
    const { soldier, goal, known } = order;
    const kind = isPrize(state, soldier, goal) ? 'capture' : 'march';
    const onFoot: Order = { kind, unit: soldier, soldier: NO_UNIT, goal, known };
    this.orders = this.orders.map((other) => (other === order ? onFoot : other));
    this.run(onFoot, traffic);
    return false;
  }
}

/**
 * This turn's actions for `due`, which are some or all of the actor's `orders`. They do all that they can, so
 * carrying them out again in the same turn adds nothing.
 */
export function carryOut(state: State, orders: readonly Order[], due = orders): CarriedOut {
  const errands = new Errands(state, orders, due);
  while (errands.goRound());
  const { actions, deeds, rightOfWay } = errands;
  const left = errands.orders.map((order) => ({
    ...order,
    hasRightOfWay: travellerOf(order) === rightOfWay || undefined,
  }));
  return { actions, orders: left, state: errands.state, deeds };
}

/** The actions that end the turn after `progress`. There is no turn to end if the orders have won the battle. */
export function endingActions({ actions, state }: CarriedOut): Action[] {
  return state.phase === 'battle' ? [...actions, END] : [...actions];
}
