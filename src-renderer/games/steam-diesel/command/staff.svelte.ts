import type { Message } from '../../../../src-worker/rules/phrase.ts';
import type { Action, Seat } from '../../../../src-worker/rules/rules.ts';
import { WEST } from '../../../../src-worker/rules/steam-diesel/map.ts';
import { findChance } from '../../../../src-worker/rules/steam-diesel/orders/chances.ts';
import { carryOut, endingActions } from '../../../../src-worker/rules/steam-diesel/orders/errand.ts';
import { readNote, writeNote } from '../../../../src-worker/rules/steam-diesel/orders/note.ts';
import {
  withOrders,
  withoutUnits,
  type Order,
} from '../../../../src-worker/rules/steam-diesel/orders/order.ts';
import { outlookOf, permit } from '../../../../src-worker/rules/steam-diesel/orders/outlook.ts';
import { quoteOrders } from '../../../../src-worker/rules/steam-diesel/orders/quote.ts';
import type { State, Unit } from '../../../../src-worker/rules/steam-diesel/state.ts';
import { idleHexes, unusedChance } from './duties.ts';
import { Later } from './later.svelte.ts';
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
  readonly outlooks = $derived(this.orders.map((order) => outlookOf(this.calm, this.orders, order)));
  readonly #quoting = $derived(new Later(quoteOrders(this.calm, this.orders), this.orders.length));
  /** What will come of the orders, once that is known. */
  readonly quotes = $derived(this.#quoting.result);
  readonly idle = $derived.by(() => (this.table.canAct ? idleHexes(this.calm, this.outlooks) : []));

  constructor(table: WarTable) {
    this.table = table;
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
    const { table, calm } = this;
    const note = writeNote(calm, orders);
    const isChanged = JSON.stringify(note) !== JSON.stringify(table.note ?? writeNote(calm, []));
    return (actions.length > 0 || isChanged) && table.perform(actions, isChanged ? note : undefined);
  }
}
