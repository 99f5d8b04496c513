import type { HintLines, Step } from '#worker/coach/definition.ts';
import { clause, paragraph } from '#worker/coach/sentences.ts';
import { NOBODY, type Action, type Seat } from '#worker/core/game.ts';
import { listOf, type Message, type Phrase, type Values } from '#worker/core/phrase.ts';
import { CONCEDE } from '../rules/actions.ts';
import { isAttack, type BattleEvent } from '../rules/events.ts';
import { cellName, enemyOf } from '../rules/field.ts';
import { apply } from '../rules/play.ts';
import {
  actorOf,
  advancedCostOf,
  countInReserve,
  holderOf,
  isOnField,
  isPlacing,
  menOf,
  NO_SQUAD,
  outcomeOf,
  placeOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import {
  attackersOf,
  fieldedOf,
  guardOf,
  isGuardNeeded,
  raidersOf,
  tollOf,
  type BattleLine,
} from './facts.ts';
import { purposeOf, type Order } from './purposes.ts';
import { cast } from './words/blanks.ts';
import { endingLessons, guardWords } from './words/endings.ts';
import { closingWords, concernWords, orderWords, reasonWords } from './words/steps.ts';

/** Each run of actions by one squad is an order. The one that ends the turn has NO_SQUAD. */
function ordersIn(view: State, plan: readonly Action[]): Order[] {
  const orders: Order[] = [];
  let before = view;
  for (const action of plan) {
    const after = before.slice();
    const events: BattleEvent[] = [];
    apply(after, action, events);
    const squad = 'squad' in events[0] ? events[0].squad : NO_SQUAD;
    const begun = orders.at(-1)?.squad === squad ? orders.pop() : undefined;
    orders.push({
      squad,
      before: begun?.before ?? before,
      actions: [...(begun?.actions ?? []), action],
      events: [...(begun?.events ?? []), ...events],
      after,
    });
    before = after;
  }
  return orders;
}

function deedsOf({ squad, before, events }: Order): Phrase {
  const deeds = events.flatMap((event, index): Phrase[] => {
    if (!('squad' in event) || event.squad !== squad || event.kind === 'struck-back') return [];
    if (event.kind === 'moved' && events[index + 1]?.kind === 'moved') return [];
    const values: Values = isAttack(event)
      ? {
          ...cast('foe', before, event.target.squad),
          killed: event.killed,
          destroyed: event.healthLeft === 0,
        }
      : { cell: cellName(event.cell) };
    return [clause(orderWords[event.kind], values)];
  });
  return listOf(deeds);
}

function endingIn(state: State, side: Seat): Message | null {
  const outcome = outcomeOf(state);
  const result = outcome?.winner === side ? 'won' : outcome?.winner === null ? 'drawn' : 'lost';
  return outcome && { phrase: reasonWords.ends, values: { result } };
}

function explainOrder(order: Order, later: readonly Order[]): Message {
  const { squad, before, after } = order;
  const lost = menOf(before, squad) - menOf(after, squad);
  const values = {
    ...cast('own', before, squad),
    isOnField: isOnField(before, squad),
    cell: cellName(placeOf(before, squad)),
    deeds: deedsOf(order),
  };
  return paragraph(
    { phrase: orderWords.subject, values },
    lost > 0 ? { phrase: reasonWords.strikeBack, values: { lost } } : null,
    endingIn(after, actorOf(before)) ?? purposeOf(order, later),
  );
}

/** An enemy that can walk into the side's empty camp. */
function intruderOf(state: State, side: Seat): Squad | undefined {
  return guardOf(state, side) === NO_SQUAD ? raidersOf(state, side).at(0) : undefined;
}

function dangerIn(state: State, planned: BattleLine | undefined): Message | null {
  const side = actorOf(state);
  const intruder = intruderOf(state, side);
  if (intruder !== undefined) return { phrase: closingWords.campOpen, values: cast('foe', state, intruder) };
  if (!planned) return null;
  if (outcomeOf(planned.reply.after)?.winner === enemyOf(side)) return { phrase: closingWords.lost };
  return { phrase: closingWords.reply, values: { lost: tollOf(side, planned.reply).men } };
}

function explainEnd(
  view: State,
  { before, actions, after }: Order,
  planned: BattleLine | undefined,
): Message {
  const side = actorOf(view);
  if (actions.includes(CONCEDE)) return { phrase: closingWords.concede };
  if (isPlacing(view))
    return { phrase: closingWords.ready, values: { waiting: countInReserve(before, side) } };
  if (outcomeOf(after)) return paragraph({ phrase: closingWords.end }, endingIn(after, side));
  const guard = guardOf(before, side);
  const stays = guard !== NO_SQUAD && guard === guardOf(view, side);
  const [ours, theirs] = [side, enemyOf(side)].map((each) => advancedCostOf(before, each));
  const isScored = ours !== theirs && holderOf(view) === NOBODY;
  return paragraph(
    { phrase: closingWords.end },
    stays ? { phrase: closingWords.guardStays, values: cast('own', before, guard) } : null,
    isScored ? { phrase: closingWords.afield, values: { ours, theirs, leads: ours > theirs } } : null,
    dangerIn(before, planned),
  );
}

export function stepsOf(
  view: State,
  plan: readonly Action[],
  lines: HintLines<State, BattleEvent> | null,
): Step[] {
  const orders = ordersIn(view, plan);
  return orders.map((order, index) => ({
    actions: order.actions,
    reason:
      order.squad === NO_SQUAD
        ? explainEnd(view, order, lines?.planned)
        : explainOrder(order, orders.slice(index + 1)),
  }));
}

export function concernIn(view: State): Message {
  const side = actorOf(view);
  if (isPlacing(view)) return { phrase: concernWords.placing };
  if (intruderOf(view, side) !== undefined) return { phrase: endingLessons.campEmpty.concern };
  if (isGuardNeeded(view, side)) return { phrase: guardWords.needed };
  const isInContact = fieldedOf(view, side).some((squad) => attackersOf(view, squad).length > 0);
  return { phrase: isInContact ? concernWords.contact : concernWords.quiet };
}
