import type { Action } from '#worker/core/game.ts';
import { moveAlong } from '../rules/actions.ts';
import { distance, type Hex } from '../rules/hex.ts';
import { stepsLeft } from '../rules/movement.ts';
import { isFree, unitAt } from '../rules/pieces.ts';
import { hexOf, NO_UNIT, typeOf, type State, type Unit } from '../rules/state.ts';
import { isHalted, isNewContact } from './contact.ts';
import { findWayAside } from './make-way.ts';
import { orderOf, travellerOf, type Order } from './order.ts';
import { findRoad, lengthOf, type Leg } from './road.ts';
import { isStranded, movableFriendAt, standingToll, tollsFor } from './tolls.ts';

/** The turn that is being played. */
export interface Turn {
  readonly state: State;
  /** Those that are still open. */
  readonly orders: readonly Order[];
  /** The traveller of the order that has the right of way, or NO_UNIT. */
  rightOfWay: Unit;
  isDue(order: Order): boolean;
  /** Plays an order's share of the turn, and returns what is left of it. */
  run(order: Order, traffic: Traffic): void;
  /** Plays an action for the sake of `order`, if it is legal. */
  attempt(order: Order, action: Action): boolean;
}

/** A friend that is under way only decides between equal roads. */
const FOLLOWING_TOLL = 1 / 16;
/** Worth one step more. */
const OVERTAKING_TOLL = 1.5;

/**
 * Gives each order one go, and moves units among their friends. A unit follows those that are under way, and goes
 * round idle ones or has them make way. Where neither will do, its order takes the right of way and keeps it to the
 * end. Without that, two columns in a pass would push each other to and fro for ever.
 */
export class Traffic {
  readonly #turn: Turn;
  /** By traveller. `waiting` is an order whose go has begun, and `stalled` one that found no road. */
  readonly #stages = new Map<Unit, 'waiting' | 'gone' | 'stalled'>();
  /** The road of the order with the right of way, on which no other may stop. */
  readonly #reserved = new Set<Hex>();

  constructor(turn: Turn) {
    this.#turn = turn;
  }

  /** Gives `order` its go, and returns false if it is not to have one now. */
  release(order: Order): boolean {
    const traveller = travellerOf(order);
    if (this.#stages.has(traveller) || !this.#turn.isDue(order)) return false;
    this.#stages.set(traveller, 'waiting');
    if (isHalted(this.#turn.state, order)) this.#giveUpRightOfWay(order);
    else this.#turn.run(order, this);
    if (this.#stages.get(traveller) === 'waiting') this.#stages.set(traveller, 'gone');
    return true;
  }

  /** Goes as far along `leg` as it can this turn, stopping at a new contact. Returns false if there is no road. */
  travel(order: Order, leg: Leg): boolean {
    const { state } = this.#turn;
    const { unit } = leg;
    const immovable = new Set<Unit>();
    while (!isStranded(state, unit)) {
      const leads = this.#leads(order);
      const steps = stepsLeft(state, unit);
      if (steps === 0 && !leads) return true;
      const here = { ...leg, from: hexOf(state, unit) };
      const toll = (friend: Unit): number =>
        immovable.has(friend) ? Infinity : this.#tollFor(order, here, friend);
      const road = findRoad(state, here, tollsFor(state, this.#turn.orders, order, here, toll));
      if (!road) break;
      const blocked = road.findIndex((hex, step) => step > 0 && !isFree(state, hex));
      const friend = blocked < 0 ? NO_UNIT : movableFriendAt(state, this.#turn.orders, unit, road[blocked]);
      if (blocked === 1 && (friend === NO_UNIT || immovable.has(friend))) break;
      let aside: readonly Hex[] | null = [];
      if (friend !== NO_UNIT && !immovable.has(friend) && (leads || blocked <= steps)) {
        const itsOrder = orderOf(this.#turn.orders, friend);
        if (itsOrder && !leads && this.release(itsOrder)) continue;
        const mustYield = leads || this.#isIdle(friend);
        if (mustYield) aside = this.#wayAside(order, unit, friend, road);
        if (aside && this.#shift(order, aside)) continue;
        if (!aside && leads) {
          immovable.add(friend);
          continue;
        }
        const isJammed = !aside || (!mustYield && this.#stageOf(friend) === 'waiting');
        if (isJammed && blocked === 1 && this.#takeRightOfWay(order)) continue;
      }
      this.#drive(order, road, aside ?? []);
      if (leads) for (const hex of [...road, ...(aside ?? [])]) this.#reserved.add(hex);
      return true;
    }
    this.#stages.set(travellerOf(order), 'stalled');
    this.#giveUpRightOfWay(order);
    return false;
  }

  /** Has the friend on `hex`, which is next to the order's vehicle, leave it for the passenger. */
  vacate(order: Order, hex: Hex): void {
    const { state, orders } = this.#turn;
    const friend = movableFriendAt(state, orders, order.unit, hex);
    if (friend === NO_UNIT) return;
    const itsOrder = orderOf(orders, friend);
    if (itsOrder && this.release(itsOrder) && isFree(state, hex)) return;
    this.#shift(order, this.#wayAside(order, order.unit, friend, [hex]) ?? []);
  }

  #leads(order: Order): boolean {
    return this.#turn.rightOfWay === travellerOf(order);
  }

  #takeRightOfWay(order: Order): boolean {
    if (this.#turn.rightOfWay === NO_UNIT) this.#turn.rightOfWay = travellerOf(order);
    return this.#leads(order);
  }

  #giveUpRightOfWay(order: Order): void {
    if (this.#leads(order)) this.#turn.rightOfWay = NO_UNIT;
  }

  #stageOf(unit: Unit): string | undefined {
    const order = orderOf(this.#turn.orders, unit);
    return order ? this.#stages.get(travellerOf(order)) : 'stalled';
  }

  #isIdle(unit: Unit): boolean {
    return this.#stageOf(unit) === 'stalled';
  }

  #tollFor(order: Order, leg: Leg, friend: Unit): number {
    const { state, orders } = this.#turn;
    const { unit, from } = leg;
    const itsOrder = orderOf(orders, friend);
    if (!itsOrder || this.#isIdle(friend)) return standingToll(state, friend);
    // One that is far ahead will have moved on.
    if (distance(state.map.grid, from, hexOf(state, friend)) > state.rules.vehicleSteps) return 0;
    if (this.#leads(order)) return FOLLOWING_TOLL;
    const stage = this.#stageOf(friend);
    const [own, its] = [typeOf(state, unit).resource, typeOf(state, friend).resource];
    // A vehicle that runs on something else may wait long for it.
    const lingers = stage === 'waiting' || (its !== null && its !== own) || isHalted(state, itsOrder);
    if (lingers) return standingToll(state, friend);
    // While stock is what a vehicle waits for, a detour only makes it later.
    const steps = stepsLeft(state, unit);
    const canSpare = own === null || steps >= Math.min(state.rules.vehicleSteps, lengthOf(state, leg) + 1);
    const isNear = distance(state.map.grid, from, hexOf(state, friend)) <= steps;
    return stage === 'gone' && canSpare && isNear ? OVERTAKING_TOLL : FOLLOWING_TOLL;
  }

  /** With the right of way anyone may be shifted, even `mover`, which then backs out of a dead end. */
  #wayAside(order: Order, mover: Unit, friend: Unit, road: readonly Hex[]): Hex[] | null {
    const { state, orders } = this.#turn;
    const leads = this.#leads(order);
    return findWayAside(state, friend, {
      road: new Set([...road, ...(leads ? [] : this.#reserved)]),
      goals: new Set(orders.map(({ goal }) => goal)),
      shiftableAt: (hex) => {
        const unit = movableFriendAt(state, orders, mover, hex);
        return unit !== NO_UNIT && (leads || this.#isIdle(unit)) ? unit : NO_UNIT;
      },
    });
  }

  /** Moves the units on `way` along it, the foremost first. Returns whether any moved. */
  #shift(order: Order, way: readonly Hex[]): boolean {
    const { state } = this.#turn;
    const starts = [...way.keys()].filter((step) => !isFree(state, way[step])).reverse();
    const moved = starts.map((start, index) => {
      const stretch = way.slice(start, (starts[index - 1] ?? way.length) + 1);
      return this.#move(order, this.#openPart(stretch));
    });
    return moved.includes(true);
  }

  /** As much of `road` as the unit on its first hex can cover now. */
  #openPart(road: readonly Hex[]): Hex[] {
    const { state } = this.#turn;
    const part = road.slice(0, stepsLeft(state, unitAt(state, road[0])) + 1);
    const blocked = part.findIndex((hex, step) => step > 0 && !isFree(state, hex));
    return blocked < 0 ? part : part.slice(0, blocked);
  }

  /** `aside` is the way that a friend still needs, to get out of the road. */
  #drive(order: Order, road: readonly Hex[], aside: readonly Hex[]): void {
    const open = this.#openPart(road);
    const contact = open.findIndex((hex, step) => step > 0 && isNewContact(this.#turn.state, order, hex));
    const path = contact < 0 ? open : open.slice(0, contact + 1);
    const end = path.findLastIndex(
      (hex) => !aside.includes(hex) && (this.#leads(order) || !this.#reserved.has(hex)),
    );
    this.#move(order, path.slice(0, end + 1));
  }

  #move(order: Order, path: readonly Hex[]): boolean {
    return path.length > 1 && this.#turn.attempt(order, moveAlong(this.#turn.state.map.grid, path));
  }
}
