import type { Seat } from '#worker/core/game.ts';
import { columnOf, type Grid, type Hex } from './hex.ts';
import { partWidth, type MapSize } from './sizes.ts';
import type { Resource } from './units.ts';

export const WEST: Seat = 0;
export const EAST: Seat = 1;
export const SEATS: readonly Seat[] = [WEST, EAST];
/** The owner of a neutral site or a block. */
export const NEUTRAL = -1;
/** The seats' words in a record. */
export const SEAT_WORDS: readonly string[] = ['west', 'east'];

/** S6: there are this many mines, and as many wells. */
export const SITES_OF_A_KIND = 5;
export const NO_SITE = -1;

/** A mine gives fuel, and a well water. */
export interface Site {
  readonly hex: Hex;
  readonly resource: Resource;
  readonly firstOwner: Seat;
}

export interface GameMap {
  readonly size: MapSize;
  readonly grid: Grid;
  /** 1 or 0 for each hex. */
  readonly contaminated: Uint8Array;
  readonly sites: readonly Site[];
}

export function enemyOf(seat: Seat): Seat {
  return 1 - seat;
}

export function isContaminated(map: GameMap, hex: Hex): boolean {
  return map.contaminated[hex] === 1;
}

/** An index into `map.sites`, or NO_SITE. */
export function siteAt(map: GameMap, hex: Hex): number {
  for (let site = 0; site < map.sites.length; site++) if (map.sites[site].hex === hex) return site;
  return NO_SITE;
}

/** S4. */
export function isInPart(map: GameMap, seat: Seat, hex: Hex): boolean {
  const column = columnOf(map.grid, hex);
  return (seat === WEST ? column : map.grid.columns - 1 - column) < partWidth(map.size);
}

/** S9: the hexes where `seat` may put its headquarters. */
export function headquartersHexes(map: GameMap, seat: Seat): Hex[] {
  const hexes: Hex[] = [];
  for (let hex = 0; hex < map.grid.size; hex++) {
    if (isInPart(map, seat, hex) && !isContaminated(map, hex) && siteAt(map, hex) === NO_SITE)
      hexes.push(hex);
  }
  return hexes;
}
