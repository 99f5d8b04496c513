import type { Difference, Leg, Line } from '#worker/coach/definition.ts';
import { sumOf } from '#worker/coach/lists.ts';
import { sentence } from '#worker/coach/sentences.ts';
import type { Action } from '#worker/core/game.ts';
import type { Event, Strike } from '../rules/events.ts';
import { gridOf, type Cell } from '../rules/grid.ts';
import { CUB, EMPTY, FACTORY, isBuilding, isSpawn, type Kind } from '../rules/kinds.ts';
import { apply } from '../rules/play.ts';
import { cloneState, type State } from '../rules/state.ts';
import { object, type Piece } from './words/grammar.ts';
import { pointers } from './words/steps.ts';

export type Turn = Leg<State, Event>;
export type ColonyLine = Line<State, Event>;

/** A building that the enemy destroys. */
export interface Loss extends Piece {
  /** Where it stood as the turn began, or where a die brought it. Null for the Leviathan. */
  readonly culprit: Piece | null;
  /** Where the culprit was when it struck. */
  readonly from: Cell;
  /** True if no die was rolled before it. */
  readonly isSure: boolean;
}

export function turnOf(before: State, actions: readonly Action[]): Turn {
  const after = cloneState(before);
  const events: Event[] = [];
  for (const action of actions) apply(after, action, events);
  return { before, actions, events, after };
}

export const eventsOf = ({ orders, reply }: ColonyLine): Event[] => [...orders.events, ...reply.events];

export const pieceAt = (state: State, cell: Cell): Piece => ({ kind: state.kind[cell], cell });

export const buildsIn = ({ events }: Turn): Piece[] => events.filter((event) => event.type === 'built');

export const strikesIn = (events: readonly Event[]): Strike[] =>
  events.filter((event) => event.type === 'strike');

export function countOf(state: State, isCounted: (kind: Kind) => boolean): number {
  return state.kind.filter(isCounted).length;
}

/** The buildings beside an amplifier that it can mark. */
export function markableBeside(state: State, amplifier: Cell): number {
  return gridOf(state).neighbours[amplifier].filter(
    (cell) => isBuilding(state.kind[cell]) && state.rules.specs[state.kind[cell]].output > 0,
  ).length;
}

export function materialsMade({ events }: Turn): number {
  return sumOf(events, (event) => (event.type === 'produced' && event.kind === FACTORY ? event.amount : 0));
}

/** The last shot at each spawn that the player's own orders destroy. */
export function killsIn({ events }: Turn): Strike[] {
  return strikesIn(events).filter((strike) => {
    const next = events.at(events.indexOf(strike) + 1);
    return next?.type === 'destroyed' && isSpawn(next.kind);
  });
}

export const weaponOf = ({ attacker, from }: Strike): Piece => ({ kind: attacker, cell: from });

/** Where the cub that `events` leave on `cell` set out from. */
function cubFrom(events: readonly Event[], cell: Cell): Piece {
  for (const event of events.toReversed()) {
    if (event.type === 'spawned' && event.cell === cell) break;
    if (event.type === 'crawled' && event.to === cell) cell = event.from;
  }
  return { kind: CUB, cell };
}

export function lossesIn(events: readonly Event[]): Loss[] {
  return events.flatMap((event, index): Loss | [] => {
    if (event.type !== 'destroyed' || !isBuilding(event.kind) || event.by === 'launch') return [];
    const earlier = events.slice(0, index);
    const lost = {
      kind: event.kind,
      cell: event.cell,
      isSure: earlier.every(({ type }) => type !== 'rolled'),
    };
    if (event.by === 'leviathan') return { ...lost, culprit: null, from: event.cell };
    const [cause] = earlier.filter((each) => each.type === 'exploded' || each.type === 'strike').slice(-1);
    return cause.type === 'strike'
      ? { ...lost, culprit: weaponOf(cause), from: cause.from }
      : { ...lost, culprit: cubFrom(earlier, cause.cell), from: cause.cell };
  });
}

/** Each cub that guards shoot, and each hive or nest whose creature they stop, with the first of those guards. */
export function savesIn(events: readonly Event[]): { readonly enemy: Piece; readonly guard: Cell }[] {
  return events.flatMap((event, index) => {
    if (event.type === 'cub-shot')
      return { enemy: cubFrom(events.slice(0, index), event.cell), guard: event.guards[0] };
    const isStopped = event.type === 'strike' && isSpawn(event.attacker) && event.hits === 0;
    return isStopped ? { enemy: weaponOf(event), guard: event.interceptors[0] } : [];
  });
}

/** Points at a cell as the turn begins. */
export function pointAt({ orders: { before } }: ColonyLine, cell: Cell): Difference['piece'] {
  const name = gridOf(before).name(cell);
  const text =
    before.kind[cell] === EMPTY
      ? sentence(pointers.site, { cell: name })
      : sentence(pointers.piece, { piece: object(before, pieceAt(before, cell)) });
  return { text, thing: `cell-${name}` };
}
