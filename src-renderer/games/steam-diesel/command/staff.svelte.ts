import type { Message } from '../../../../src-worker/rules/phrase.ts';
import type { Action, Seat } from '../../../../src-worker/rules/rules.ts';
import { END } from '../../../../src-worker/rules/steam-diesel/action.ts';
import { WEST } from '../../../../src-worker/rules/steam-diesel/map.ts';
import { acknowledge } from '../../../../src-worker/rules/steam-diesel/orders/contact.ts';
import { carryOut } from '../../../../src-worker/rules/steam-diesel/orders/errand.ts';
import { forecastOf } from '../../../../src-worker/rules/steam-diesel/orders/forecast.ts';
import { readNote, writeNote } from '../../../../src-worker/rules/steam-diesel/orders/note.ts';
import {
  unitsUnder,
  withoutUnits,
  type Order,
} from '../../../../src-worker/rules/steam-diesel/orders/order.ts';
import type { State, Unit } from '../../../../src-worker/rules/steam-diesel/state.ts';
import { idleHexes, unusedChance } from './duties.ts';
import { rehearse } from './intent.ts';
import type { WarTable } from './table.ts';

/** Keeps the viewer's standing orders, and performs each gesture together with what it does to them. */
export class Staff {
  readonly table: WarTable;
  #lastCalm: State | undefined;

  /** The view, held still while moves are being shown, so that roads are not worked out for each. */
  readonly calm: State = $derived.by(
    () => (this.#lastCalm = (this.table.stage.playing && this.#lastCalm) || this.table.view),
  );
  /** A spectator looks over West's shoulder. */
  readonly seat: Seat = $derived.by(() => Math.max(WEST, this.table.viewer));
  /** True in a replay, which knows nothing of today's orders. */
  readonly isPast = $derived.by(() => {
    const { stage, log } = this.table;
    return !stage.playing && stage.position < log.length;
  });
  readonly orders = $derived.by(() =>
    this.isPast || this.calm.phase !== 'battle' ? [] : readNote(this.calm, this.seat, this.table.note),
  );
  readonly forecasts = $derived(this.orders.map((order) => forecastOf(this.calm, this.orders, order)));
  readonly idle = $derived.by(() => (this.table.canAct ? idleHexes(this.calm, this.forecasts) : []));

  constructor(table: WarTable) {
    this.table = table;
  }

  /** `released` lose their orders. */
  act(actions: readonly Action[], released: readonly Unit[]): Promise<boolean> {
    return this.#perform(actions, withoutUnits(this.orders, released));
  }

  /** New orders replace their units' old ones, and start at once. */
  give(given: readonly Order[]): Promise<boolean> {
    const all = [...withoutUnits(this.orders, given.flatMap(unitsUnder)), ...given];
    const { actions, orders } = carryOut(this.calm, all, given);
    return this.#perform(actions, orders);
  }

  /** Carries out this turn's share of every order now, whatever contact there is. */
  carryOn(): Promise<boolean> {
    return this.give(this.orders.map((order) => acknowledge(this.calm, order)));
  }

  /** What would still be unused once the orders had been carried out. */
  warning(): Message | null {
    return unusedChance(rehearse(this.calm, carryOut(this.calm, this.orders).actions).after);
  }

  /** Orders act last, so that the player has first call on the stock. */
  endTurn(): Promise<boolean> {
    const { actions, orders } = carryOut(this.calm, this.orders);
    return this.#perform([...actions, END], orders);
  }

  async #perform(actions: readonly Action[], orders: readonly Order[]): Promise<boolean> {
    const { table, calm } = this;
    const note = writeNote(calm, orders);
    const isChanged = JSON.stringify(note) !== JSON.stringify(table.note ?? writeNote(calm, []));
    return (actions.length > 0 || isChanged) && table.perform(actions, isChanged ? note : undefined);
  }
}
