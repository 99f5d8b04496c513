import * as v from 'valibot';
import type { Seat } from '#worker/core/game.ts';
import { hexName, NO_HEX, parseHex, type Hex } from '../rules/hex.ts';
import { NO_UNIT, typeOf, unitsOf, type State } from '../rules/state.ts';
import { isVehicle } from '../rules/units.ts';
import { isOpen, ORDER_KINDS, unitsUnder, type Order } from './order.ts';

const noteSchema = v.object({
  version: v.literal(1),
  orders: v.array(
    v.object({
      kind: v.picklist(ORDER_KINDS),
      unit: v.number(),
      soldier: v.number(),
      goal: v.string(),
      known: v.array(v.number()),
      crushes: v.optional(v.array(v.string())),
      hasRightOfWay: v.optional(v.boolean()),
    }),
  ),
});

/** How a side's standing orders are saved. */
type Note = v.InferOutput<typeof noteSchema>;

export function writeNote(state: State, orders: readonly Order[]): Note {
  const nameOf = (hex: Hex): string => hexName(state.map.grid, hex);
  return {
    version: 1,
    orders: orders.map(({ crushes, hasRightOfWay, ...order }) => ({
      ...order,
      goal: nameOf(order.goal),
      known: [...order.known],
      ...(crushes && { crushes: crushes.map(nameOf) }),
      ...(hasRightOfWay && { hasRightOfWay }),
    })),
  };
}

function suitsItsUnits(state: State, { kind, unit, soldier }: Order): boolean {
  const drives = isVehicle(typeOf(state, unit));
  if (kind === 'ferry') return drives && !isVehicle(typeOf(state, soldier));
  return soldier === NO_UNIT && !(kind === 'capture' && drives);
}

/** The orders of `seat` that are still open. Whatever cannot be understood is left out. */
export function readNote(state: State, seat: Seat, note: unknown): Order[] {
  const parsed = v.safeParse(noteSchema, note);
  if (!parsed.success) return [];
  const unclaimed = new Set(unitsOf(state, seat));
  const hexNamed = (name: string): Hex => parseHex(state.map.grid, name);
  return parsed.output.orders
    .map((order) => ({ ...order, goal: hexNamed(order.goal), crushes: order.crushes?.map(hexNamed) }))
    .filter((order) => order.goal !== NO_HEX && unitsUnder(order).every((unit) => unclaimed.delete(unit)))
    .filter((order) => suitsItsUnits(state, order) && isOpen(state, order));
}
