import type { Seat } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { columnOf, createGrid, DIRECTIONS, neighbour, NO_HEX, type Grid, type Hex } from './hex.ts';
import { RESOURCES, type Resource } from './units.ts';

export const SIZE_IDS = ['skirmish', '36x64', '36x128', '72x128'] as const;
export type SizeId = (typeof SIZE_IDS)[number];

export interface MapSize {
  readonly id: SizeId;
  readonly rows: number;
  readonly columns: number;
  /** S4: how many columns short of the centre line a side's part stops. */
  readonly gap: number;
}

export const MAP_SIZES: Readonly<Record<SizeId, MapSize>> = {
  skirmish: { id: 'skirmish', rows: 18, columns: 28, gap: 7 },
  '36x64': { id: '36x64', rows: 36, columns: 64, gap: 16 },
  '36x128': { id: '36x128', rows: 36, columns: 128, gap: 16 },
  '72x128': { id: '72x128', rows: 72, columns: 128, gap: 16 },
};

export const MOST_HEXES = Math.max(...Object.values(MAP_SIZES).map((size) => size.rows * size.columns));

const grids: Partial<Record<SizeId, Grid>> = {};

/** All maps of a size share it. */
export function gridOf({ id, columns, rows }: MapSize): Grid {
  return (grids[id] ??= createGrid(columns, rows));
}

/** S5: 40% of the map, rounded to tens. */
export function contaminatedCount(size: MapSize): number {
  return Math.round((size.rows * size.columns * 0.4) / 10) * 10;
}

/** S4: the width of a side's part, in columns. */
export function partWidth(size: MapSize): number {
  return size.columns / 2 - size.gap;
}

export const UNREACHABLE = 9999;

const queue = new Int16Array(MOST_HEXES);

/**
 * Steps from every hex to the nearest of `goals`, or UNREACHABLE. Pieces count only through `isBlocked`.
 * `cleanOnly` keeps to the ground that diesel can drive on.
 */
export function distanceField(
  map: GameMap,
  goals: readonly Hex[],
  cleanOnly: boolean,
  isBlocked?: (hex: Hex) => boolean,
): Int16Array {
  const field = new Int16Array(map.grid.size).fill(UNREACHABLE);
  let length = 0;
  for (const goal of new Set(goals)) {
    field[goal] = 0;
    queue[length++] = goal;
  }
  for (let index = 0; index < length; index++) {
    const hex = queue[index];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const next = neighbour(map.grid, hex, direction);
      if (next === NO_HEX || field[next] !== UNREACHABLE) continue;
      if ((cleanOnly && map.contaminated[next]) || isBlocked?.(next)) continue;
      field[next] = field[hex] + 1;
      queue[length++] = next;
    }
  }
  return field;
}

export const WEST: Seat = 0;
export const EAST: Seat = 1;
export const SEATS: readonly Seat[] = [WEST, EAST];
/** The owner of a neutral site or a block. */
export const NEUTRAL = -1;
/** The seats' words in a record. */
export const SEAT_WORDS: readonly string[] = ['west', 'east'];
export const seatNames: readonly Phrase[] = [
  { en: 'West', ru: 'Запад' },
  { en: 'East', ru: 'Восток' },
];

/** S6: there are this many mines, and as many wells. */
export const SITES_OF_A_KIND = 5;
export const SITE_COUNT = RESOURCES.length * SITES_OF_A_KIND;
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
