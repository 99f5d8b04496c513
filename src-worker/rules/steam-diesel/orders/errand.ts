import type { Action } from '../../rules.ts';
import { aimedAction, standingAction } from '../action.ts';
import { UNREACHABLE } from '../distances.ts';
import { apply } from '../effects.ts';
import { distance, neighboursOf, type Hex } from '../hex.ts';
import { destinationsOf, type Destination } from '../movement.ts';
import { isFree, unitAt } from '../pieces.ts';
import { refusal } from '../refusal.ts';
import { cloneState, hexOf, NO_UNIT, passengerOf, typeOf, type State, type Unit } from '../state.ts';
import { isVehicle } from '../units.ts';
import { isHalted, isNewContact } from './contact.ts';
import { isOpen, isPrize, orderOf, type Order } from './order.ts';
import { fieldFor, leastBy, remoteness } from './road.ts';

/** One turn's work on some orders. */
export interface Progress {
  readonly actions: readonly Action[];
  /** All the orders that are open afterwards. */
  readonly orders: readonly Order[];
}

/** A march whose goal is taken by another piece ends this near to it. */
const NEAR_ENOUGH = 2;
/** Of two moves that gain as much ground, the shorter wins. */
const STEP_PENALTY = 0.01;

/** Plays orders on a copy of the position. */
class Errands {
  readonly state: State;
  readonly actions: Action[] = [];
  readonly #orders: readonly Order[];

  constructor(state: State, orders: readonly Order[]) {
    this.state = cloneState(state);
    this.#orders = orders;
  }

  /** Returns what is left of the order. */
  run(order: Order): Order | null {
    const { state } = this;
    const { kind, unit, goal } = order;
    if (kind === 'hold' || isHalted(state, order)) return order;
    if (kind === 'ferry') return this.#ferry(order);
    this.#approach(order, unit, goal, 0);
    if (kind === 'capture' && hexOf(state, unit) === goal) this.#attempt(standingAction('capture', goal));
    return isOpen(state, order) && !this.#isCrowdedOut(order) ? order : null;
  }

  #attempt(action: Action): boolean {
    if (refusal(this.state, action)) return false;
    apply(this.state, action);
    this.actions.push(action);
    return true;
  }

  #isCrowdedOut({ kind, unit, goal }: Order): boolean {
    const { state } = this;
    const { grid } = state.map;
    if (kind !== 'march' || distance(grid, hexOf(state, unit), goal) > NEAR_ENOUGH) return false;
    const isTaken = (hex: Hex): boolean => !isFree(state, hex) && unitAt(state, hex) !== unit;
    const willClear = orderOf(this.#orders, unitAt(state, goal))?.kind === 'march';
    return (isTaken(goal) && !willClear) || neighboursOf(grid, goal).every(isTaken);
  }

  /** Goes as far as it can towards `goal`, but stops `short` steps before it, or on meeting a new contact. */
  #approach(order: Order, unit: Unit, goal: Hex, short: number): void {
    const { state } = this;
    const field = fieldFor(state, this.#orders, unit, goal);
    const toGo = field[hexOf(state, unit)];
    if (toGo <= short || toGo === UNREACHABLE) return;
    // Walking is free, so a soldier steps aside for a friend. A vehicle waits instead.
    const worst = isVehicle(typeOf(state, unit)) || toGo === 1 ? toGo - 1 : toGo;
    const rank = ({ hex, path }: Destination): number =>
      remoteness(state.map.grid, field, goal, hex) + path.length * STEP_PENALTY;
    const best = destinationsOf(state, unit)
      .filter(({ hex }) => field[hex] <= worst && field[hex] >= short)
      .sort((one, other) => rank(one) - rank(other))
      .find(({ path }) => !path.slice(1, -1).some((hex) => isNewContact(state, order, hex)));
    if (best) this.#attempt(best.action);
  }

  #pickUp(order: Order): boolean {
    const { state } = this;
    const { unit, soldier } = order;
    const board = (): boolean =>
      this.#attempt(aimedAction('board', hexOf(state, soldier), hexOf(state, unit)));
    if (passengerOf(state, unit) === soldier || board()) return true;
    this.#approach(order, unit, hexOf(state, soldier), 1);
    if (board()) return true;
    this.#approach(order, soldier, hexOf(state, unit), 1);
    return false;
  }

  #ferry(order: Order): Order | null {
    if (!this.#pickUp(order)) return order;
    const { state } = this;
    const { grid } = state.map;
    const { unit, soldier, goal } = order;
    this.#approach(order, unit, goal, 1);
    const stand = hexOf(state, unit);
    if (distance(grid, stand, goal) > 1) return order;
    const landings = neighboursOf(grid, stand).filter((hex) => isFree(state, hex));
    const landing = leastBy(landings, (hex) => distance(grid, hex, goal));
    if (landing === undefined || !this.#attempt(aimedAction('unload', stand, landing))) return order;
    const kind = isPrize(state, soldier, goal) ? 'capture' : 'march';
    const onFoot: Order = { ...order, kind, unit: soldier, soldier: NO_UNIT };
    return isOpen(state, onFoot) ? this.run(onFoot) : null;
  }
}

/** Soldiers go first, the leaders making room. Then the hindmost vehicle has first call on the stock. */
function precedence(state: State, { unit, goal }: Order): number {
  const { grid } = state.map;
  const away = distance(grid, hexOf(state, unit), goal);
  return isVehicle(typeOf(state, unit)) ? grid.size - away : away;
}

/** This turn's actions for `due`, which are some or all of the actor's `orders`. */
export function carryOut(state: State, orders: readonly Order[], due = orders): Progress {
  const errands = new Errands(state, orders);
  const inTurn = due.toSorted((one, other) => precedence(state, one) - precedence(state, other));
  const results = new Map(inTurn.map((order) => [order, errands.run(order)]));
  const left = orders.flatMap((order) => (results.has(order) ? (results.get(order) ?? []) : order));
  return { actions: errands.actions, orders: left.filter((order) => isOpen(errands.state, order)) };
}
