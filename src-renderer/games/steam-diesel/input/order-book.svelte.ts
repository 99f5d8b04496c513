import type { Action, Seat } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { WEST } from '#worker/games/steam-diesel/rules/map.ts';
import type { State, Unit } from '#worker/games/steam-diesel/rules/state.ts';
import { findChance } from '#worker/games/steam-diesel/standing-orders/chances.ts';
import { carryOut, endingActions } from '#worker/games/steam-diesel/standing-orders/errand.ts';
import { readNote, writeNote } from '#worker/games/steam-diesel/standing-orders/note.ts';
import { withOrders, withoutUnits, type Order } from '#worker/games/steam-diesel/standing-orders/order.ts';
import { outlookOf, permit } from '#worker/games/steam-diesel/standing-orders/outlook.ts';
import { quoteOrders } from '#worker/games/steam-diesel/standing-orders/quote.ts';
import { idleHexes, unusedChance } from './duties.ts';
import { Later } from './later.svelte.ts';
import type { SteamDieselSession } from './session.ts';

/** Keeps the viewer's standing orders, and performs each gesture together with what it does to them. */
export class OrderBook {
  readonly session: SteamDieselSession;
  #lastCalm: State | undefined;

  /** The view, held still while moves are being shown, so that roads are not worked out for each. */
  readonly calm: State = $derived.by(
    () => (this.#lastCalm = (this.session.playback.playing && this.#lastCalm) || this.session.view),
  );
  /** A spectator looks over West's shoulder. */
  readonly seat: Seat = $derived.by(() => Math.max(WEST, this.session.viewer));
  /** True in a replay, which knows nothing of today's orders. */
  readonly isPast = $derived.by(() => this.session.playback.isPast);
  readonly orders = $derived.by(() =>
    this.isPast || this.calm.phase !== 'battle' ? [] : readNote(this.calm, this.seat, this.session.note),
  );
  readonly outlooks = $derived(this.orders.map((order) => outlookOf(this.calm, this.orders, order)));
  readonly #quoting = $derived(new Later(quoteOrders(this.calm, this.orders), this.orders.length));
  /** What will come of the orders, once that is known. */
  readonly quotes = $derived(this.#quoting.result);
  readonly idle = $derived.by(() => (this.session.canAct ? idleHexes(this.calm, this.outlooks) : []));

  constructor(session: SteamDieselSession) {
    this.session = session;
  }

  /** `released` lose their orders. */
  act(actions: readonly Action[], released: readonly Unit[]): Promise<boolean> {
    return this.#perform(actions, withoutUnits(this.orders, released));
  }

  /** New orders replace their units' old ones, and start at once. */
  give(given: readonly Order[]): Promise<boolean> {
    const { actions, orders } = carryOut(this.calm, withOrders(this.orders, given), given);
    return this.#perform(actions, orders);
  }

  /** Carries out this turn's share of every order now, whatever contact or trench halts it. */
  carryOn(): Promise<boolean> {
    return this.give(this.orders.map((order) => permit(this.calm, this.orders, order).order));
  }

  /** What is unused now, or would be once the orders had been carried out. */
  warning(): Message | null {
    const { state, orders } = carryOut(this.calm, this.orders);
    return unusedChance(this.calm, this.orders) ?? unusedChance(state, orders);
  }

  /** What `endTurn` would play. */
  ending(): readonly Action[] {
    return endingActions(carryOut(this.calm, this.orders));
  }

  /** Orders act last, so that the player has first call on the stock. */
  endTurn(): Promise<boolean> {
    const progress = carryOut(this.calm, this.orders);
    return this.#perform(endingActions(progress), progress.orders);
  }

  /** Ends the turn, unless the orders bring a unit to a shot or a capture: then it stays open for that. */
  advance(): Promise<boolean> {
    const progress = carryOut(this.calm, this.orders);
    const hasChance = findChance(progress.state, progress.orders);
    return this.#perform(hasChance ? progress.actions : endingActions(progress), progress.orders);
  }

  async #perform(actions: readonly Action[], orders: readonly Order[]): Promise<boolean> {
    const { session, calm } = this;
    const note = writeNote(calm, orders);
    const isChanged = JSON.stringify(note) !== JSON.stringify(session.note ?? writeNote(calm, []));
    return (actions.length > 0 || isChanged) && session.perform(actions, isChanged ? note : undefined);
  }
}
