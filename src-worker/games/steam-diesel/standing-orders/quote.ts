import type { Seat } from '#worker/core/game.ts';
import { END } from '../rules/actions.ts';
import { apply } from '../rules/play.ts';
import type { GameEvent } from '../rules/events.ts';
import { NO_HEX, type Hex } from '../rules/hex.ts';
import { cloneState, hexOf, seatOf, type State, type Unit } from '../rules/state.ts';
import type { Resource } from '../rules/units.ts';
import { acknowledge, isHalted } from './contact.ts';
import { carryOut, type CarriedOut } from './errand.ts';
import { orderOf, travellerOf, unitsUnder, type Order } from './order.ts';
import { isStranded } from './tolls.ts';

/** What comes of an order when it is played out, with the enemy standing still. */
export interface Quote {
  readonly order: Order;
  /** `too-late`: the battle ends first. */
  outcome: 'done' | 'too-late' | 'no-supply' | 'stuck';
  /** Of the side's own, this one included, until it is done or can do no more. */
  turns: number;
  /** What friends spend to make way for it is included. */
  readonly cost: Record<Resource, number>;
  /** Every hex that its unit enters, from the one where it stands, and then a ferry's soldier. */
  readonly road: Hex[];
  /** Where it first halts for contact, or NO_HEX. The quote takes it that the player has it carry on at once. */
  halt: Hex;
  /** The friends that make way for it. */
  readonly displaced: Set<Unit>;
  /** The trenches that it crushes. */
  readonly crushed: Hex[];
}

/** A computation that can be paused wherever it yields. */
export type Work<Result> = Generator<void, Result, void>;

function blankQuote(state: State, order: Order): Quote {
  return {
    order,
    outcome: 'stuck',
    turns: 0,
    cost: { fuel: 0, water: 0 },
    road: [hexOf(state, order.unit)],
    halt: NO_HEX,
    displaced: new Set(),
    crushed: [],
  };
}

/** Enters what was done for the order's own sake. */
function charge(quote: Quote, event: GameEvent): void {
  if (event.kind === 'trench-lost') quote.crushed.push(event.hex);
  if (event.kind !== 'moved') return;
  if (event.resource) quote.cost[event.resource] += event.cost;
  if (!unitsUnder(quote.order).includes(event.piece.unit)) quote.displaced.add(event.piece.unit);
}

/** Follows the order's unit, also when it makes way for another. */
function track({ order, road }: Quote, event: GameEvent): void {
  if (event.kind === 'unloaded' && event.piece.unit === order.soldier) road.push(event.to);
  if (event.kind === 'moved' && event.path[0] === road.at(-1)) road.push(...event.path.slice(1));
}

/** Ends turns until `seat` is to act, or the battle is over. */
function passTo(state: State, seat: Seat): void {
  while (state.phase === 'battle' && state.actor !== seat) apply(state, END);
}

/** The position at the start of the actor's next turn, if nobody does anything more. */
export function nextTurnOf(state: State): State {
  const next = cloneState(state);
  if (next.phase === 'battle') apply(next, END);
  passTo(next, state.actor);
  return next;
}

/**
 * Plays one side's `orders` through the rules, turn after turn, exactly as the screen will: `given`, which are among
 * them, start at once, and all act as each turn ends. Guards get no quote, nor do orders that wait for the player.
 */
export function* quoteOrders(
  start: State,
  orders: readonly Order[],
  given: readonly Order[] = [],
): Work<Quote[]> {
  const quotes = orders
    .filter((order) => order.kind !== 'hold' && !isHalted(start, order))
    .map((order) => blankQuote(start, order));
  if (quotes.length === 0) return quotes;
  let state = cloneState(start);
  let left = orders;
  let open = quotes;
  const remainderOf = (quote: Quote): Order | undefined => orderOf(left, travellerOf(quote.order));
  const play = (turn: number, due: readonly Order[]): CarriedOut => {
    const progress = carryOut(state, left, due);
    ({ state, orders: left } = progress);
    for (const quote of open) {
      const own = travellerOf(quote.order);
      for (const { traveller, event } of progress.deeds) {
        track(quote, event);
        if (traveller !== own) continue;
        charge(quote, event);
        quote.turns = turn;
      }
      if (!remainderOf(quote)) [quote.outcome, quote.turns] = ['done', turn];
    }
    open = open.filter(({ outcome }) => outcome !== 'done');
    return progress;
  };

  passTo(state, seatOf(start, orders[0].unit));
  if (given.length > 0) play(1, given);
  for (let turn = 1; open.length > 0 && state.phase === 'battle'; turn++) {
    yield;
    const halted = open.filter((quote) => isHalted(state, remainderOf(quote) ?? quote.order));
    for (const quote of halted) if (quote.halt === NO_HEX) quote.halt = quote.road.at(-1) ?? NO_HEX;
    if (halted.length > 0) left = left.map((order) => acknowledge(state, order));
    // Income pays for any one step, so after a whole turn in which nothing moves nothing ever will.
    if (play(turn, left).actions.length === 0 && turn > 1) break;
    state = nextTurnOf(state);
  }
  for (const quote of open) {
    if (state.phase === 'over') quote.outcome = 'too-late';
    else if (isStranded(state, (remainderOf(quote) ?? quote.order).unit)) quote.outcome = 'no-supply';
  }
  return quotes;
}

/** What the orders will spend from now on. */
export function needOf(quotes: readonly Quote[], resource: Resource): number {
  return quotes.reduce((sum, { cost }) => sum + cost[resource], 0);
}
