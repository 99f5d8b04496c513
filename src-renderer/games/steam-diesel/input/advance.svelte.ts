import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Seat } from '#worker/core/game.ts';
import {
  alarmBetween,
  obstacleTo,
  type Alarm,
  type Situation,
} from '#worker/games/steam-diesel/standing-orders/alarm.ts';
import { playSound } from '#renderer/app/sound.ts';
import { panelWords } from '../words/panel.ts';
import { unusedChance } from './duties.ts';
import type { OrderBook } from './order-book.svelte.ts';

/** How things stood before a turn that was ended automatically. */
interface Departure extends Situation {
  readonly position: number;
}

/** "Advance until something happens": ends a side's turns one after another, until an alarm. */
export class Advance {
  /** Why it last stopped. It is dropped when the position changes. */
  alarm: Alarm | null = $state.raw(null);

  readonly #orderBook: OrderBook;
  /** The sides that are advancing, for in a hotseat game both may. Null while a turn is being committed. */
  readonly #departures = new SvelteMap<Seat, Departure | null>();

  /** To be made while a component is being set up. */
  constructor(orderBook: OrderBook) {
    const { session } = orderBook;
    this.#orderBook = orderBook;
    $effect(() => {
      void session.view;
      this.alarm = null;
    });
    $effect(() => {
      if (this.isRunning && session.playback.playing) session.playback.skip();
    });
    $effect(() => {
      if (session.outcome || session.paused || orderBook.isPast) return this.stop();
      const departure = this.#departures.get(session.viewer);
      if (departure && session.canAct && session.isSettled) untrack(() => this.#goOn(departure));
    });
  }

  get isRunning(): boolean {
    return this.#departures.has(this.#orderBook.session.viewer);
  }

  toggle(): void {
    const { session, calm, orders } = this.#orderBook;
    if (this.isRunning) return this.stop();
    if (!session.canAct) return;
    if (orders.length === 0) return session.refuse({ phrase: panelWords.noOrders });
    const obstacle = obstacleTo({ state: calm, orders });
    const unused = obstacle ? null : unusedChance(calm, orders);
    if (unused) session.refuse(unused);
    else this.#proceedUnless(obstacle);
  }

  stop(): void {
    this.#departures.clear();
  }

  #goOn(departure: Departure): void {
    const { session, calm, orders } = this.#orderBook;
    const { playback } = session;
    if (session.canRedo) return this.stop();
    const events = playback.eventsBetween(departure.position, playback.position);
    this.#proceedUnless(alarmBetween(departure, { state: calm, orders }, events));
  }

  #proceedUnless(alarm: Alarm | undefined): void {
    if (!alarm) return void this.#endTurn();
    this.#departures.delete(this.#orderBook.seat);
    this.alarm = alarm;
    playSound(alarm.kind === 'done' ? 'good' : 'alert');
  }

  async #endTurn(): Promise<void> {
    const { session, calm, orders, seat } = this.#orderBook;
    const departure = { state: calm, orders, position: session.playback.position };
    this.#departures.set(seat, null);
    const isEnded = await this.#orderBook.advance();
    if (isEnded && this.#departures.has(seat)) this.#departures.set(seat, departure);
    else this.#departures.delete(seat);
  }
}
