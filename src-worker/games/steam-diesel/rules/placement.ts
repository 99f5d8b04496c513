import type { Action, Seat } from '#worker/core/game.ts';
import { deployAction, headquartersAction } from './actions.ts';
import { deploymentHexes, infantryLeft, pointsLeft } from './deployment.ts';
import { apply } from './play.ts';
import { columnOf, distance, neighboursOf, NO_HEX, opposite, type Hex } from './hex.ts';
import {
  distanceField,
  headquartersHexes,
  partWidth,
  UNREACHABLE,
  WEST,
  type GameMap,
  type Site,
} from './map.ts';
import { hasTrench, isFree } from './pieces.ts';
import {
  addUnit,
  cloneState,
  headquartersOf,
  hexOf,
  typeOf,
  unitsOf,
  type State,
  type Unit,
} from './state.ts';
import { isVehicle, needsCleanGround, type UnitType } from './units.ts';

/** The hexes that Auto leaves free, so that each of a side's units has a road from its start to the `goals`. */
class Lanes {
  readonly #state: State;
  readonly #goals: readonly Hex[];
  readonly #kept = new Set<Hex>();
  /** Steps to the goals, on clean ground only or on any, until the next unit is placed. */
  readonly #fields = new Map<boolean, Int16Array>();

  constructor(state: State, seat: Seat, goals: readonly Hex[]) {
    this.#state = state;
    this.#goals = goals;
    for (const unit of unitsOf(state, seat)) if (hexOf(state, unit) !== NO_HEX) this.keepFor(unit);
  }

  /** Those of `starts` that are on no lane and have a road out. An army too large for that gets the next best. */
  suitable(type: UnitType, starts: readonly Hex[]): readonly Hex[] {
    const field = this.#fieldFor(type);
    const offLanes = starts.filter((hex) => !this.#kept.has(hex));
    const open = offLanes.filter((hex) => field[hex] !== UNREACHABLE);
    return [open, offLanes].find((hexes) => hexes.length > 0) ?? starts;
  }

  /** Keeps a shortest road free for `unit`, along the lanes of others where it can. */
  keepFor(unit: Unit): void {
    this.#fields.clear();
    const field = this.#fieldFor(typeOf(this.#state, unit));
    const rank = (hex: Hex): number => 2 * field[hex] - Number(this.#kept.has(hex));
    for (let hex = hexOf(this.#state, unit); field[hex] > 0; this.#kept.add(hex)) {
      [hex] = neighboursOf(this.#state.map.grid, hex).sort((one, other) => rank(one) - rank(other));
      if (field[hex] === UNREACHABLE) return;
    }
  }

  #fieldFor(type: UnitType): Int16Array {
    const state = this.#state;
    const cleanOnly = needsCleanGround(type);
    const field =
      this.#fields.get(cleanOnly) ??
      distanceField(state.map, this.#goals, cleanOnly, (hex) => !isFree(state, hex));
    this.#fields.set(cleanOnly, field);
    return field;
  }
}

/** Columns behind the front of the part: far enough to be covered, near enough for units to start at the front. */
const HEADQUARTERS_DEPTH = 4;
/** A column off that depth is as bad as this many more steps to the sites. */
const DEPTH_WEIGHT = 4;
/** The neutral pair near the side and the central pair. */
const FIRST_SITES = 4;

/** Ties go the same way for both sides, as each sees the map. */
function cheapest(hexes: readonly Hex[], seat: Seat, cost: (hex: Hex) => number): Hex {
  let best = NO_HEX;
  let least = Infinity;
  for (const hex of seat === WEST ? hexes : hexes.toReversed()) {
    const price = cost(hex);
    if (price < least) [best, least] = [hex, price];
  }
  return best;
}

/** Counted from the side's own edge. */
export function advanceOf(map: GameMap, seat: Seat, hex: Hex): number {
  return columnOf(map.grid, seat === WEST ? hex : opposite(map.grid, hex));
}

/** The four sites that the side will go for first, nearest first: those that it lacks, if there are enough. */
export function firstSites(map: GameMap, seat: Seat): Hex[] {
  const rank = ({ hex, firstOwner }: Site): number =>
    advanceOf(map, seat, hex) + (firstOwner === seat ? map.grid.columns : 0);
  const sites = map.sites.toSorted((one, other) => rank(one) - rank(other));
  return sites.slice(0, FIRST_SITES).map((site) => site.hex);
}

/** A hex a little behind the front, with good roads to the first sites. */
function suggestHeadquarters(map: GameMap, seat: Seat, among: readonly Hex[]): Hex {
  const sites = firstSites(map, seat);
  const roads = distanceField(map, sites.slice(2), true);
  const column = partWidth(map.size) - 1 - HEADQUARTERS_DEPTH;
  return cheapest(among, seat, (hex) => {
    const farthest = Math.max(...sites.slice(0, 2).map((site) => distance(map.grid, hex, site)));
    return DEPTH_WEIGHT * Math.abs(advanceOf(map, seat, hex) - column) + roads[hex] + farthest;
  });
}

/** Packed units stand as far forward as they can. With lanes, none stands on another's way out. */
export type Formation = 'packed' | 'lanes';

/** Adds `army` to `state` round the side's headquarters, whatever it costs, leaving out what finds no room. */
export function placeUnits(
  state: State,
  seat: Seat,
  army: readonly UnitType[],
  formation: Formation = 'packed',
): { type: UnitType; hex: Hex }[] {
  const { map } = state;
  const sites = firstSites(map, seat);
  const roads = distanceField(map, sites.slice(2), true);
  const lanes = formation === 'lanes' ? new Lanes(state, seat, sites.slice(2)) : null;
  // Diesel picks first, because only clean hexes will do for it.
  const urgency = (type: UnitType): number => (needsCleanGround(type) ? 2 : Number(isVehicle(type)));
  return army
    .toSorted((one, other) => urgency(other) - urgency(one))
    .flatMap((type, index) => {
      const site = isVehicle(type) ? sites[2 + (index % 2)] : sites[index % FIRST_SITES];
      const goal = type.id === 'builder' ? headquartersOf(state, seat) : site;
      const starts = deploymentHexes(state, seat, type).filter(
        (start) => !(isVehicle(type) && hasTrench(state, start)),
      );
      const hex = cheapest(lanes?.suitable(type, starts) ?? starts, seat, (start) =>
        needsCleanGround(type) ? roads[start] : distance(map.grid, start, goal),
      );
      if (hex === NO_HEX) return [];
      const unit = addUnit(state, seat, type, hex);
      lanes?.keepFor(unit);
      return [{ type, hex }];
    });
}

/** As much of `army` as the side that is deploying can still buy. */
function affordablePart(state: State, army: readonly UnitType[]): UnitType[] {
  let points = pointsLeft(state, state.actor);
  let places = infantryLeft(state, state.actor);
  return army.filter((type) => {
    if (type.points > points || (!isVehicle(type) && places === 0)) return false;
    points -= type.points;
    if (!isVehicle(type)) places--;
    return true;
  });
}

/**
 * Auto placement for the side that is deploying: its headquarters, unless that is placed, then as much of `army`
 * as it can still buy and find room for. It does not end the deployment.
 */
export function autoPlace(
  original: State,
  army: readonly UnitType[],
  formation: Formation = 'lanes',
): Action[] {
  const state = cloneState(original);
  const seat = state.actor;
  const actions: Action[] = [];
  if (headquartersOf(state, seat) === NO_HEX) {
    const free = headquartersHexes(state.map, seat).filter((hex) => isFree(state, hex));
    actions.push(headquartersAction(suggestHeadquarters(state.map, seat, free)));
    apply(state, actions[0]);
  }
  const placed = placeUnits(state, seat, affordablePart(state, army), formation);
  return [...actions, ...placed.map(({ type, hex }) => deployAction(type, hex))];
}
