import { steamDiesel } from '../../../../src-worker/rules/steam-diesel/index.ts';
import { alarmBetween } from '../../../../src-worker/rules/steam-diesel/orders/alarm.ts';
import { ferryOrder, marchOrders } from '../../../../src-worker/rules/steam-diesel/orders/dispatch.ts';
import { carryOut } from '../../../../src-worker/rules/steam-diesel/orders/errand.ts';
import { forecastOf } from '../../../../src-worker/rules/steam-diesel/orders/forecast.ts';
import type { Order } from '../../../../src-worker/rules/steam-diesel/orders/order.ts';
import { cloneState } from '../../../../src-worker/rules/steam-diesel/state.ts';
import type { Field } from '../field.ts';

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
    this.orders = [...this.orders, ...marchOrders(this.field.state, this.#units(from), this.field.hex(to))];
    return this;
  }

  ferry(from: string, to: string) {
    const order = ferryOrder(this.field.state, this.orders, this.#units(from), this.field.hex(to));
    this.orders = [...this.orders, order!];
    return this;
  }

  get forecast() {
    return forecastOf(this.field.state, this.orders, this.orders[0]);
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

  #units(names: string) {
    return names.split(' ').map((name) => this.field.unit(name));
  }
}
