import { eventsOf, runsOf } from '#worker/coach/lists.ts';
import { clause, paragraph, sentence } from '#worker/coach/sentences.ts';
import { listOf, type Message, type Phrase } from '#worker/core/phrase.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Hex } from '../rules/hex.ts';
import type { Piece } from '../rules/pieces.ts';
import type { EventOf } from './facts.ts';
import { amountOf, genderOf, type Labels } from './words/labels.ts';
import { orderWords as words } from './words/steps.ts';

const ORDER_KINDS = [
  'moved',
  'boarded',
  'unloaded',
  'fired',
  'captured',
  'dug',
  'built',
  'cleared',
  'repaired',
] as const;

/** The event that tells what a piece was ordered to do. */
export type Order = EventOf<(typeof ORDER_KINDS)[number]>;

export const ordersIn = (events: readonly GameEvent[]): Order[] => eventsOf({ events }, ...ORDER_KINDS);

/** Who is said to do it, and from where. A ferry is told as the vehicle's doing. */
function doerOf(order: Order): { piece: Piece; hex: Hex } {
  if ('vehicle' in order)
    return { piece: order.vehicle, hex: order.kind === 'boarded' ? order.to : order.from };
  if (order.kind === 'moved') return { piece: order.piece, hex: order.path[0] };
  return { piece: order.piece, hex: 'from' in order ? order.from : order.hex };
}

/** Without its subject: "drives to 7,7 for 12 water". It does not repeat what the `earlier` orders of its step have said. */
export function deedOf(labels: Labels, order: Order, earlier: readonly Order[] = []): Phrase {
  switch (order.kind) {
    case 'moved': {
      const to = labels.hex(order.path[order.path.length - 1]);
      if (!order.resource) return clause(words.walks, { to });
      return clause(words.drives, { to, cost: amountOf(order.cost, order.resource) });
    }
    case 'boarded':
    case 'unloaded':
      return clause(words[order.kind], {
        ...genderOf(order.piece),
        isKnown: earlier.some(({ kind }) => kind === 'boarded'),
        soldier: labels.object(order.piece),
        from: labels.hex(order.from),
        to: labels.hex(order.to),
      });
    case 'fired':
      return clause(order.healthLeft === 0 ? words.destroys : words.hits, {
        target: labels.object(order.target, order.to),
        damage: order.damage,
      });
    case 'captured':
      return clause(words.captures, {
        site: labels.site(order.hex, 'object'),
        resource: order.resource,
        isKnown: earlier.length > 0,
      });
    case 'dug':
      return words.digs;
    default:
      return clause(words[order.kind], {
        target: labels.object(order.target, order.to),
        piece: order.target.id,
        to: labels.hex(order.to),
      });
  }
}

/** A sentence for each piece in turn. */
export function tellOrders(labels: Labels, orders: readonly Order[]): Message {
  const runs = runsOf(orders, ([first], next) => doerOf(first).piece.unit === doerOf(next).piece.unit);
  return paragraph(
    ...runs.map((run, index) => {
      const { piece, hex } = doerOf(run[0]);
      const unit = labels.subject(piece, index === 0 ? hex : undefined);
      return sentence(words.does, {
        unit,
        deeds: listOf(run.map((order) => deedOf(labels, order, orders.slice(0, orders.indexOf(order))))),
      });
    }),
  );
}
