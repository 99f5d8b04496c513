// Changes to the whole map of a sketch. None of them touches its terms, but a goal keeps its place.
import type { Seat } from '#worker/core/game.ts';
import { generateMap } from '../rules/generator.ts';
import { columnOf, distance, hexAt, NO_HEX, opposite, rowOf, type Grid, type Hex } from '../rules/hex.ts';
import { EAST, gridOf, MAP_SIZES, WEST, type GameMap, type SizeId } from '../rules/map.ts';
import type { Placement } from '../rules/scenario.ts';
import { isDieselVehicle, otherResource, paint, twinSeat } from './edits.ts';
import { nearestHex, type Sketch } from '../scenario/sketch.ts';

const halfOf = (grid: Grid, hex: Hex): Seat => (2 * columnOf(grid, hex) < grid.columns ? WEST : EAST);
const needsCleanHex = ({ label }: Placement): boolean => label === 'headquarters' || isDieselVehicle(label);

/** Clean ground, with nothing on it but the sites and the headquarters. */
export function cleared(sketch: Sketch): Sketch {
  const placements = sketch.placements.filter(({ label }) => label === 'headquarters');
  return { ...paint(sketch, [...sketch.map.contaminated.keys()], false), placements };
}

/** A generated map. The pieces stay: the ground under them is cleaned if need be, and they make way for the sites. */
export function redrawn(sketch: Sketch, seed: number): Sketch {
  const map = generateMap(sketch.map.size.id, seed);
  const sites = new Set(map.sites.map(({ hex }) => hex));
  const taken = new Set([...sites, ...sketch.placements.map(({ hex }) => hex)]);
  const placements = sketch.placements.map((placement) => {
    if (!sites.has(placement.hex)) return placement;
    const hex = nearestHex(map, placement.hex, (near) => !taken.has(near));
    taken.add(hex);
    return { ...placement, hex };
  });
  const stands = placements.filter(needsCleanHex).map(({ hex }) => hex);
  return paint({ ...sketch, map, mapSeed: seed, placements }, stands, false);
}

/** S7: `source`'s half of the map, and the same turned by 180° for the other side. */
export function mirrored(sketch: Sketch, source: Seat): Sketch {
  const { map } = sketch;
  const { grid } = map;
  const isKept = ({ hex }: { hex: Hex }): boolean => halfOf(grid, hex) === source;
  const sites = map.sites.filter(isKept);
  const surplus = sites.reduce((sum, { resource }) => sum + (resource === 'fuel' ? 1 : -1), 0);
  // The most central site of the commoner kind has a twin of the other kind, which evens the count.
  const span = (hex: Hex): number => distance(grid, hex, opposite(grid, hex));
  const swapped = sites
    .filter(({ resource }) => resource === (surplus > 0 ? 'fuel' : 'water'))
    .sort((one, other) => span(one.hex) - span(other.hex))
    .slice(0, Math.abs(surplus));
  const twinSites = sites.map((site) => ({
    hex: opposite(grid, site.hex),
    resource: swapped.includes(site) ? otherResource(site.resource) : site.resource,
    firstOwner: twinSeat(site.firstOwner),
  }));
  // Were both headquarters in one half, each side would end with two.
  const hasOwn = sketch.placements.some(
    (one) => isKept(one) && one.label === 'headquarters' && one.seat === source,
  );
  const placements = sketch.placements.filter(
    (one) => isKept(one) && !(hasOwn && one.label === 'headquarters' && one.seat !== source),
  );
  const twins = placements.map((one) => ({ ...one, seat: twinSeat(one.seat), hex: opposite(grid, one.hex) }));
  const contaminated = map.contaminated.map((value, hex) =>
    isKept({ hex }) ? value : map.contaminated[opposite(grid, hex)],
  );
  return {
    ...sketch,
    mapSeed: null,
    map: { ...map, contaminated, sites: [...sites, ...twinSites] },
    placements: [...placements, ...twins],
  };
}

/** Where a hex of the western half goes, or with `isClamped` the nearest place in that half. */
function westernPlace(from: Grid, to: Grid, hex: Hex, isClamped: boolean): Hex {
  // An odd shift would change which hexes are neighbours.
  const row = rowOf(from, hex) + 2 * Math.trunc((to.rows - from.rows) / 4);
  const [column, lastColumn] = [columnOf(from, hex), to.columns / 2 - 1];
  if (isClamped) return hexAt(to, Math.min(column, lastColumn), Math.max(0, Math.min(row, to.rows - 1)));
  return column > lastColumn ? NO_HEX : hexAt(to, column, row);
}

/** Each half keeps to its own end. What falls off is lost, except sites, headquarters and the goal, which move in. */
export function resized(sketch: Sketch, id: SizeId): Sketch {
  const { map: old, objective } = sketch;
  const size = MAP_SIZES[id];
  const grid = gridOf(size);
  const placeOf = (hex: Hex, isClamped = false): Hex => {
    if (halfOf(old.grid, hex) === WEST) return westernPlace(old.grid, grid, hex, isClamped);
    const twin = westernPlace(old.grid, grid, opposite(old.grid, hex), isClamped);
    return twin === NO_HEX ? NO_HEX : opposite(grid, twin);
  };
  const map: GameMap = { size, grid, sites: [], contaminated: new Uint8Array(grid.size) };
  old.contaminated.forEach((value, hex) => {
    if (value && placeOf(hex) !== NO_HEX) map.contaminated[placeOf(hex)] = value;
  });
  const taken = new Set([...old.sites, ...sketch.placements].map(({ hex }) => placeOf(hex)));
  const rescue = (hex: Hex): Hex => {
    if (placeOf(hex) !== NO_HEX) return placeOf(hex);
    const place = nearestHex(map, placeOf(hex, true), (near) => !taken.has(near));
    taken.add(place);
    map.contaminated[place] = 0;
    return place;
  };
  return {
    ...sketch,
    mapSeed: null,
    map: { ...map, sites: old.sites.map((site) => ({ ...site, hex: rescue(site.hex) })) },
    placements: sketch.placements
      .map((one) => ({ ...one, hex: one.label === 'headquarters' ? rescue(one.hex) : placeOf(one.hex) }))
      .filter(({ hex }) => hex !== NO_HEX),
    objective:
      objective?.kind === 'deliver' ? { ...objective, hex: placeOf(objective.hex, true) } : objective,
  };
}
