import type { Seat } from '../../rules.ts';
import type { GameEvent } from '../events.ts';
import { NO_HEX, type Hex } from '../hex.ts';
import { headquartersOf, hexOf, unitsOf, type State } from '../state.ts';
import { findChance, type Chance } from './chances.ts';
import { contactsAt } from './contact.ts';
import { carryOut } from './errand.ts';
import { isEscorting, orderOf, unitsUnder, type Order } from './order.ts';
import { outlookOf } from './outlook.ts';
import { nextTurnOf } from './quote.ts';

/** Something that needs the player, and where. */
export interface Alarm {
  readonly kind:
    'attacked' | 'site-lost' | 'contact' | 'halted' | 'done' | 'trench' | 'stuck' | Chance['kind'];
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

/** True if the orders do nothing in this turn, and nothing with a new turn's moves and income. */
function isJammed({ state, orders }: Situation): boolean {
  const isInert = (position: State): boolean => {
    const progress = carryOut(position, orders);
    return progress.actions.length === 0 && progress.orders.length === orders.length;
  };
  const next = nextTurnOf(state);
  return isInert(state) && next.phase === 'battle' && isInert(next);
}

/** An order that cannot go on as things stand. */
export function obstacleTo({ state, orders }: Situation): Alarm | undefined {
  for (const order of orders) {
    const { status } = outlookOf(state, orders, order);
    const kind = status === 'contact' ? 'halted' : status === 'trench' ? status : 'stuck';
    if (status !== 'going') return { kind, hex: hexOf(state, order.unit) };
  }
  const moving = orders.find(({ kind }) => kind !== 'hold');
  return moving && isJammed({ state, orders })
    ? { kind: 'stuck', hex: hexOf(state, moving.unit) }
    : undefined;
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
    findChance(now.state, now.orders) ??
    obstacleTo(now)
  );
}
