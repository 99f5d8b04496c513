import type { Leg, Line } from '#worker/coach/definition.ts';
import { eventsOf, leastOf, mostOf } from '#worker/coach/lists.ts';
import type { Seat } from '#worker/core/game.ts';
import type { GameEvent } from '../rules/events.ts';
import { lineTo, screensOn } from '../rules/fire.ts';
import { distance, NO_HEX, type Hex } from '../rules/hex.ts';
import { distanceField } from '../rules/map.ts';
import { hexOf, passengerOf, seatOf, typeOf, unitsOf, type State, type Unit } from '../rules/state.ts';
import { isVehicle } from '../rules/units.ts';

export type BattleLeg = Leg<State, GameEvent>;
export type BattleLine = Line<State, GameEvent>;
export type EventOf<Kind extends GameEvent['kind']> = GameEvent & { kind: Kind };
export type Shot = EventOf<'fired'>;

export const shotsAt = (leg: BattleLeg, unit: Unit): Shot[] =>
  eventsOf(leg, 'fired').filter(({ target }) => target.unit === unit);

export const shotsAtHeadquarters = (leg: BattleLeg): Shot[] =>
  eventsOf(leg, 'fired').filter(({ target }) => target.kind === 'headquarters');

/** The first of the items with the greatest measure, if that is above 0. */
export function mostAboveZero<Item>(
  items: readonly Item[],
  measure: (item: Item) => number,
): Item | undefined {
  const item = mostOf(items, measure);
  return item !== undefined && measure(item) > 0 ? item : undefined;
}

export const vehiclesOf = (state: State, seat: Seat): Unit[] =>
  unitsOf(state, seat).filter((unit) => isVehicle(typeOf(state, unit)));

export const soldiersOf = (state: State, seat: Seat): Unit[] =>
  unitsOf(state, seat).filter((unit) => !isVehicle(typeOf(state, unit)));

/** A passenger stands where its vehicle does. NO_HEX for a dead unit. */
export function standOf(state: State, unit: Unit): Hex {
  if (hexOf(state, unit) !== NO_HEX) return hexOf(state, unit);
  const carrier = unitsOf(state, seatOf(state, unit)).find((other) => passengerOf(state, other) === unit);
  return carrier === undefined ? NO_HEX : hexOf(state, carrier);
}

export function nearestOf(
  state: State,
  units: readonly Unit[],
  hex: Hex,
): { unit: Unit; gap: number } | undefined {
  const gaps = units.map((unit) => ({ unit, gap: distance(state.map.grid, standOf(state, unit), hex) }));
  return leastOf(gaps, ({ gap }) => gap);
}

/** The hexes whose pieces would stop `shot` in `state`, once its shooter had driven up. */
export function screensOf(state: State, { piece, from, to }: Shot): Hex[] {
  const line = lineTo(state.map.grid, from, to);
  return piece.kind === 'unit' ? screensOn(state, from, line, hexOf(state, piece.unit)) : [];
}

/** Whether `event` goes over `hex`, or is a shot that the piece there would have stopped in `state`. */
export function needsHex(state: State, event: GameEvent, hex: Hex): boolean {
  if (event.kind === 'moved') return event.path.includes(hex, 1);
  if (event.kind === 'unloaded') return event.to === hex;
  return event.kind === 'fired' && screensOf(state, event).includes(hex);
}

export const isLastTurn = (state: State): boolean => state.turn >= state.setup.turns;

/** For each hex, the length of a diesel vehicle's road to `goal`. */
export const cleanRoadsTo = ({ map }: State, goal: Hex): Int16Array => distanceField(map, [goal], true);
