import type { Seat } from '../../rules.ts';
import type { GameEvent } from '../events.ts';
import { NO_HEX, type Hex } from '../hex.ts';
import { destinationsOf, stepsLeft } from '../movement.ts';
import { headquartersOf, hexOf, isCarrying, mayMove, typeOf, unitsOf, type State } from '../state.ts';
import { contactsAt } from './contact.ts';
import { carryOut } from './errand.ts';
import { forecastOf } from './forecast.ts';
import { isEscorting, orderOf, unitsUnder, type Order } from './order.ts';

/** Something that needs the player, and where. */
export interface Alarm {
  readonly kind: 'attacked' | 'site-lost' | 'contact' | 'done' | 'stuck';
  readonly hex: Hex;
}

/** A side's position and orders as one of its turns starts. */
export interface Situation {
  readonly state: State;
  readonly orders: readonly Order[];
}

function harm(seat: Seat, events: readonly GameEvent[]): Alarm | undefined {
  for (const event of events) {
    if (event.kind === 'fired' && event.target.seat === seat) return { kind: 'attacked', hex: event.to };
    if (event.kind === 'captured' && event.formerOwner === seat) return { kind: 'site-lost', hex: event.hex };
  }
  return undefined;
}

function newContact(seat: Seat, before: State, now: State): Alarm | undefined {
  const postsOf = (state: State): Hex[] =>
    [headquartersOf(state, seat), ...unitsOf(state, seat).map((unit) => hexOf(state, unit))].filter(
      (hex) => hex !== NO_HEX,
    );
  const known = new Set(postsOf(before).flatMap((hex) => contactsAt(before, seat, hex)));
  const hex = postsOf(now).find((post) => contactsAt(now, seat, post).some((enemy) => !known.has(enemy)));
  return hex === undefined ? undefined : { kind: 'contact', hex };
}

/** A group's march counts as done when its last unit arrives. */
function completion(before: Situation, { state, orders }: Situation): Alarm | undefined {
  const done = before.orders.find(
    (order) =>
      !unitsUnder(order).some((unit) => orderOf(orders, unit)) &&
      !orders.some((other) => isEscorting(state, order, other)),
  );
  return done && { kind: 'done', hex: done.goal };
}

/** True if the vehicle has only to wait for its side's income. */
function isSavingUp(state: State, { unit }: Order): boolean {
  const hasRoom = destinationsOf(state, unit, 1).length > 0;
  const stepsToPass = isCarrying(state, unit) ? 1 : 2;
  return typeOf(state, unit).resource !== null && hasRoom && stepsLeft(state, unit) < stepsToPass;
}

/** An order that cannot go on as things stand. */
export function obstacleTo({ state, orders }: Situation): Alarm | undefined {
  const forecasts = orders.map((order) => forecastOf(state, orders, order));
  const hindered = forecasts.find(({ status }) => status !== 'going');
  if (hindered) {
    const kind = hindered.status === 'contact' ? 'contact' : 'stuck';
    return { kind, hex: hexOf(state, hindered.order.unit) };
  }
  const moving = orders.filter(({ kind }) => kind !== 'hold');
  const isJammed =
    moving.length > 0 &&
    moving.every((order) => mayMove(state, order.unit) && !isSavingUp(state, order)) &&
    carryOut(state, orders).actions.length === 0;
  return isJammed ? { kind: 'stuck', hex: hexOf(state, moving[0].unit) } : undefined;
}

/** The gravest thing to have happened between two of the actor's turns, in which `events` took place. */
export function alarmBetween(
  before: Situation,
  now: Situation,
  events: readonly GameEvent[],
): Alarm | undefined {
  const seat = now.state.actor;
  return (
    harm(seat, events) ??
    newContact(seat, before.state, now.state) ??
    completion(before, now) ??
    obstacleTo(now)
  );
}
