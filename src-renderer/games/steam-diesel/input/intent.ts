import type { Action } from '#worker/core/game.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import type { Message, Phrase, Values } from '#worker/core/phrase.ts';
import { apply } from '#worker/games/steam-diesel/rules/play.ts';
import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import type { Target } from '#worker/games/steam-diesel/rules/fire.ts';
import { hexName, NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { NEUTRAL } from '#worker/games/steam-diesel/rules/map.ts';
import {
  cloneState,
  hexOf,
  stockOf,
  typeOf,
  type State,
  type Unit,
} from '#worker/games/steam-diesel/rules/state.ts';
import { pieceNames, RESOURCES } from '#worker/games/steam-diesel/rules/units.ts';
import {
  travellerOf,
  unitsUnder,
  withOrders,
  withoutUnits,
  type Order,
} from '#worker/games/steam-diesel/standing-orders/order.ts';
import { permit, type Outlook } from '#worker/games/steam-diesel/standing-orders/outlook.ts';
import {
  needOf,
  quoteOrders,
  type Quote,
  type Work,
} from '#worker/games/steam-diesel/standing-orders/quote.ts';
import { mapWords } from '../words/map.ts';
import { orderWords } from '../words/orders.ts';

/** What a click on a hex would do. The preview draws it and the click performs it, so the two always agree. */
export interface Intent {
  /** What would happen, or why it cannot. */
  readonly lines: readonly Message[];
  readonly isRefused: boolean;
  readonly actions: readonly Action[];
  readonly events: readonly GameEvent[];
  /** The position after the actions. */
  readonly after?: State;
  /** The standing orders that it would give. */
  readonly proposal?: Proposal;
  /** The shot that is refused, if pieces are in its way. */
  readonly screened?: Target & { readonly from: Hex };
}

export function refused(reason: Message): Intent {
  return { lines: [reason], isRefused: true, actions: [], events: [] };
}

/** Plays `actions` on a copy of `state`, as far as they are legal. */
export function rehearse(
  state: State,
  actions: readonly Action[],
): { after: State; events: GameEvent[]; refusal: Message | null } {
  const after = cloneState(state);
  const events: GameEvent[] = [];
  for (const action of actions) {
    const refusal = whyIllegal(steamDiesel, after, action);
    if (refusal) return { after, events, refusal };
    apply(after, action, events);
  }
  return { after, events, refusal: null };
}

function promiseOf(event: GameEvent, after: State): Message[] {
  const line = (phrase: Phrase, values?: Values): Message[] => [{ phrase, values }];
  switch (event.kind) {
    case 'moved': {
      const { path, cost, resource, piece } = event;
      if (!resource) return line(mapWords.walk);
      const left = stockOf(after, piece.seat, resource);
      return line(mapWords.drive, { steps: path.length - 1, cost, resource, left });
    }
    case 'fired':
      return line(event.healthLeft > 0 ? mapWords.hit : mapWords.kill, {
        damage: event.damage,
        left: event.healthLeft,
      });
    case 'captured':
      return line(event.owner === NEUTRAL ? mapWords.neutralise : mapWords.capture);
    case 'deployed':
      return line(mapWords.place, { piece: pieceNames[event.piece.id] });
    case 'built':
      return line(event.target.kind === 'turret' ? mapWords.turret : mapWords.putBlock);
    case 'repaired':
      return line(mapWords.repair, { amount: event.amount });
    case 'boarded':
      return line(mapWords.board);
    case 'unloaded':
      return line(mapWords.unload);
    case 'cleared':
      return line(mapWords.clear);
    case 'trench-lost':
      return line(mapWords.crushes);
    default:
      return [];
  }
}

export function attempt(state: State, actions: readonly Action[]): Intent {
  const { after, events, refusal } = rehearse(state, actions);
  if (refusal) return refused(refusal);
  const lines = events.flatMap((event) => promiseOf(event, after));
  const distinct = lines.filter(({ phrase }, index) => phrase !== lines[index - 1]?.phrase);
  return { lines: distinct, isRefused: false, actions, events, after };
}

/** Standing orders that a click would give. */
export interface Proposal {
  readonly outlooks: readonly Outlook[];
  /** Plays them out, together with the side's other orders. */
  quote(): Work<Quoted>;
}

export interface Quoted {
  /** Of the proposed orders. */
  readonly quotes: readonly Quote[];
  /** They replace the intent's. */
  readonly lines: readonly Message[];
}

/** `turns` is 0 while it is not known. */
function summaryOf(state: State, given: readonly Order[], turns: number): Message {
  const { kind, unit, soldier } = given.find((order) => order.kind !== 'march') ?? given[0];
  if (kind !== 'ferry') return { phrase: orderWords.march, values: { turns, kind } };
  if (given.length > 1) return { phrase: orderWords.ferries, values: { turns, count: given.length } };
  const nameOf = (member: Unit): Message['phrase'] => pieceNames[typeOf(state, member).id];
  return { phrase: orderWords.ferry, values: { turns, vehicle: nameOf(unit), soldier: nameOf(soldier) } };
}

function trenchLines(state: State, crushed: readonly Hex[]): Message[] {
  const hexes = [...new Set(crushed)].map((hex) => hexName(state.map.grid, hex));
  return hexes.length > 0
    ? [{ phrase: orderWords.crushes, values: { count: hexes.length, hex: hexes[0] } }]
    : [];
}

/** By how many turns the most affected of the `earlier` orders finishes later in `now`. */
function delayOf(earlier: readonly Quote[], now: readonly Quote[]): number {
  const delays = earlier.map(
    ({ order, turns }) => (now.find((quote) => quote.order === order)?.turns ?? 0) - turns,
  );
  return Math.max(0, ...delays);
}

function linesOf(state: State, quotes: readonly Quote[], delay: number): Message[] {
  const nameOf = (hex: Hex): string => hexName(state.map.grid, hex);
  const given = quotes.map(({ order }) => order);
  const failed = quotes.find(({ outcome }) => outcome !== 'done');
  const halted = quotes.find(({ halt }) => halt !== NO_HEX);
  const members = given.flatMap(unitsUnder);
  const displaced = new Set(
    quotes.flatMap((quote) => [...quote.displaced]).filter((unit) => !members.includes(unit)),
  );
  const lines = [summaryOf(state, given, failed ? 0 : Math.max(...quotes.map(({ turns }) => turns)))];
  if (failed) {
    const { outcome, road, order } = failed;
    const values = { hex: nameOf(road[road.length - 1]), resource: typeOf(state, order.unit).resource ?? '' };
    lines.push({ phrase: orderWords.failure, values: { ...values, outcome: outcome.replace('-', '_') } });
  }
  for (const resource of RESOURCES) {
    const cost = needOf(quotes, resource);
    if (cost > 0) lines.push({ phrase: orderWords.needs, values: { resource, cost } });
  }
  lines.push(
    ...trenchLines(
      state,
      quotes.flatMap(({ crushed }) => crushed),
    ),
  );
  if (halted) lines.push({ phrase: orderWords.halts, values: { hex: nameOf(halted.halt) } });
  if (displaced.size > 0) lines.push({ phrase: orderWords.displaces, values: { count: displaced.size } });
  if (delay > 0) lines.push({ phrase: orderWords.delays, values: { turns: delay } });
  return lines;
}

function whyNot(state: State, { order, status }: Outlook): Message {
  const { resource } = typeOf(state, order.unit);
  return status === 'no-supply' && resource
    ? { phrase: orderWords.noSupply, values: { resource } }
    : { phrase: orderWords.noRoad };
}

/**
 * The intent to give `wanted` to the selected `units`. A march leaves behind those that cannot go, and says how many.
 * Ferries go all or none.
 */
export function propose(
  state: State,
  standing: readonly Order[],
  units: readonly Unit[],
  wanted: readonly Order[],
): Intent {
  const hoped = withOrders(standing, wanted);
  const weighed = wanted.map((order) => permit(state, hoped, order));
  const outlooks = weighed.filter(({ status }) => status === 'going');
  const hindered = weighed.find(({ status }) => status !== 'going');
  if (outlooks.length === 0)
    return refused(hindered ? whyNot(state, hindered) : { phrase: orderWords.noRoad });
  if (hindered?.order.kind === 'ferry') {
    const soldier = hexOf(state, travellerOf(hindered.order));
    const hex = hexName(state.map.grid, soldier === NO_HEX ? hexOf(state, hindered.order.unit) : soldier);
    return refused({ phrase: orderWords.noFerryFor, values: { hex } });
  }

  const given = outlooks.map(({ order }) => order);
  const count = given[0].kind === 'ferry' ? 0 : units.length - given.length;
  const leftBehind = count > 0 ? [{ phrase: orderWords.leftBehind, values: { count } }] : [];
  function* quote(): Work<Quoted> {
    const all = yield* quoteOrders(state, withOrders(standing, given), given);
    const earlier = yield* quoteOrders(state, withoutUnits(standing, given.flatMap(unitsUnder)));
    const quotes = all.filter(({ order }) => given.includes(order));
    return { quotes, lines: [...linesOf(state, quotes, delayOf(earlier, all)), ...leftBehind] };
  }
  const lines = [
    summaryOf(state, given, 0),
    ...trenchLines(
      state,
      given.flatMap(({ crushes }) => crushes ?? []),
    ),
    ...leftBehind,
    { phrase: orderWords.counting },
  ];
  return { lines, isRefused: false, actions: [], events: [], proposal: { outlooks, quote } };
}
