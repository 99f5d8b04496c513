import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { cloneState } from '#worker/games/steam-diesel/rules/state.ts';
import { alarmBetween } from '#worker/games/steam-diesel/standing-orders/alarm.ts';
import { holdOrder, marchOrders } from '#worker/games/steam-diesel/standing-orders/dispatch.ts';
import { carryOut } from '#worker/games/steam-diesel/standing-orders/errand.ts';
import { ferryOrders } from '#worker/games/steam-diesel/standing-orders/ferry.ts';
import { withOrders, type Order } from '#worker/games/steam-diesel/standing-orders/order.ts';
import { outlookOf, permit } from '#worker/games/steam-diesel/standing-orders/outlook.ts';
import { quoteOrders } from '#worker/games/steam-diesel/standing-orders/quote.ts';
import type { Field } from '../rules/field.ts';
import { finish } from './play-out.ts';

/** West's standing orders on a field. */
export class March {
  readonly field: Field;
  orders: readonly Order[] = [];
  /** What would have stopped an advance after the last turn, such as `done 5,5`. */
  alarm: string | undefined;

  constructor(field: Field) {
    this.field = field;
  }

  send(from: string, to: string) {
    return this.#give(marchOrders(this.field.state, this.orders, this.#units(from), this.field.hex(to)));
  }

  ferry(from: string, to: string) {
    const ferries = ferryOrders(this.field.state, this.orders, this.#units(from), this.field.hex(to));
    if ('lacking' in ferries) throw new Error(`No ${ferries.lacking}`);
    return this.#give(ferries.orders);
  }

  guard(at: string) {
    return this.#give([holdOrder(this.field.state, this.field.unit(at))]);
  }

  /** Of the first order. */
  get status() {
    return outlookOf(this.field.state, this.orders, this.orders[0]).status;
  }

  get quotes() {
    return finish(quoteOrders(this.field.state, this.orders));
  }

  /** Carries out the orders, each action through the rules' own check, and has East reply. Returns West's lines. */
  turn(reply = 'end') {
    const { field } = this;
    const before = { state: cloneState(field.state), orders: this.orders };
    const progress = carryOut(field.state, this.orders);
    const lines = progress.actions.map((action) => {
      const line = steamDiesel.formatAction(field.state, action);
      field.play(line);
      return line;
    });
    field.play(`end; ${reply}`);
    this.orders = progress.orders;
    const alarm = alarmBetween(before, { state: field.state, orders: this.orders }, field.events);
    this.alarm = alarm && `${alarm.kind} ${field.name(alarm.hex)}`;
    return lines.join('; ');
  }

  /** Returns how many turns passed. */
  advance() {
    let turns = 0;
    do this.turn();
    while (++turns < 40 && !this.alarm);
    return turns;
  }

  #give(given: readonly Order[]) {
    const all = withOrders(this.orders, given);
    this.orders = withOrders(
      all,
      given.map((order) => permit(this.field.state, all, order).order),
    );
    return this;
  }

  #units(names: string) {
    return names.split(' ').map((name) => this.field.unit(name));
  }
}
