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
import type { Staff } from './staff.svelte.ts';

/** How things stood before a turn that was ended automatically. */
interface Departure extends Situation {
  readonly position: number;
}

/** "Advance until something happens": ends a side's turns one after another, until an alarm. */
export class Advance {
  /** Why it last stopped. It is dropped when the position changes. */
  alarm: Alarm | null = $state.raw(null);

  readonly #staff: Staff;
  /** The sides that are advancing, for in a hotseat game both may. Null while a turn is being committed. */
  readonly #departures = new SvelteMap<Seat, Departure | null>();

  /** To be made while a component is being set up. */
  constructor(staff: Staff) {
    const { table } = staff;
    this.#staff = staff;
    $effect(() => {
      void table.view;
      this.alarm = null;
    });
    $effect(() => {
      if (this.isRunning && table.stage.playing) table.stage.skip();
    });
    $effect(() => {
      if (table.outcome || table.paused || staff.isPast) return this.stop();
      const departure = this.#departures.get(table.viewer);
      if (departure && table.canAct && table.isSettled) untrack(() => this.#goOn(departure));
    });
  }

  get isRunning(): boolean {
    return this.#departures.has(this.#staff.table.viewer);
  }

  toggle(): void {
    const { table, calm, orders } = this.#staff;
    if (this.isRunning) return this.stop();
    if (!table.canAct) return;
    if (orders.length === 0) return table.refuse({ phrase: panelWords.noOrders });
    const obstacle = obstacleTo({ state: calm, orders });
    const unused = obstacle ? null : unusedChance(calm, orders);
    if (unused) table.refuse(unused);
    else this.#proceedUnless(obstacle);
  }

  stop(): void {
    this.#departures.clear();
  }

  #goOn(departure: Departure): void {
    const { table, calm, orders } = this.#staff;
    const { stage } = table;
    if (table.canRedo) return this.stop();
    const events = stage.eventsBetween(departure.position, stage.position);
    this.#proceedUnless(alarmBetween(departure, { state: calm, orders }, events));
  }

  #proceedUnless(alarm: Alarm | undefined): void {
    if (!alarm) return void this.#endTurn();
    this.#departures.delete(this.#staff.seat);
    this.alarm = alarm;
    playSound(alarm.kind === 'done' ? 'good' : 'alert');
  }

  async #endTurn(): Promise<void> {
    const { table, calm, orders, seat } = this.#staff;
    const departure = { state: calm, orders, position: table.stage.position };
    this.#departures.set(seat, null);
    const isEnded = await this.#staff.advance();
    if (isEnded && this.#departures.has(seat)) this.#departures.set(seat, departure);
    else this.#departures.delete(seat);
  }
}
