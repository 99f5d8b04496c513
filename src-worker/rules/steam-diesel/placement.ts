import type { Action, Seat } from '../rules.ts';
import { deployAction, headquartersAction } from './action.ts';
import { deploymentHexes, mayBuy } from './deployment.ts';
import { distanceField } from './distances.ts';
import { apply } from './effects.ts';
import { columnOf, distance, NO_HEX, opposite, type Hex } from './hex.ts';
import { headquartersHexes, NEUTRAL, WEST, type GameMap } from './map.ts';
import { partWidth } from './sizes.ts';
import { cloneState, headquartersOf, type State } from './state.ts';
import { isVehicle, needsCleanGround, type UnitType } from './units.ts';

/** Columns behind the front of the part: far enough to be covered, near enough for units to start at the front. */
const HEADQUARTERS_DEPTH = 4;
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
function advanceOf(map: GameMap, seat: Seat, hex: Hex): number {
  return columnOf(map.grid, seat === WEST ? hex : opposite(map.grid, hex));
}

/** The neutral sites that the side will go for first, nearest first. */
function firstSites(map: GameMap, seat: Seat): Hex[] {
  const neutral = map.sites.filter((site) => site.firstOwner === NEUTRAL).map((site) => site.hex);
  return neutral
    .sort((one, other) => advanceOf(map, seat, one) - advanceOf(map, seat, other))
    .slice(0, FIRST_SITES);
}

/** A hex a little behind the front, with good roads to the first sites. */
export function suggestHeadquarters(map: GameMap, seat: Seat): Hex {
  const sites = firstSites(map, seat);
  const roads = distanceField(map, sites.slice(2), true);
  const column = partWidth(map.size) - 1 - HEADQUARTERS_DEPTH;
  return cheapest(headquartersHexes(map, seat), seat, (hex) => {
    const farthest = Math.max(...sites.slice(0, 2).map((site) => distance(map.grid, hex, site)));
    return 4 * Math.abs(advanceOf(map, seat, hex) - column) + roads[hex] + farthest;
  });
}

/**
 * Auto placement for the side that is deploying: its headquarters, unless that is placed, then as much of `army`
 * as it can still buy and find room for. It does not end the deployment.
 */
export function autoPlace(original: State, army: readonly UnitType[]): Action[] {
  const state = cloneState(original);
  const { map, actor: seat } = state;
  const actions: Action[] = [];
  const play = (action: Action): void => {
    actions.push(action);
    apply(state, action);
  };
  if (headquartersOf(state, seat) === NO_HEX) play(headquartersAction(suggestHeadquarters(map, seat)));

  const sites = firstSites(map, seat);
  const roads = distanceField(map, sites.slice(2), true);
  const urgency = (type: UnitType): number => (needsCleanGround(type) ? 2 : Number(isVehicle(type)));
  // Diesel picks first, because only clean hexes will do for it.
  for (const [index, type] of army.toSorted((one, other) => urgency(other) - urgency(one)).entries()) {
    if (!mayBuy(state, seat, type)) continue;
    const site = isVehicle(type) ? sites[2 + (index % 2)] : sites[index % FIRST_SITES];
    const goal = type.id === 'builder' ? headquartersOf(state, seat) : site;
    const hex = cheapest(deploymentHexes(state, seat, type), seat, (start) =>
      needsCleanGround(type) ? roads[start] : distance(map.grid, start, goal),
    );
    if (hex !== NO_HEX) play(deployAction(type, hex));
  }
  return actions;
}
