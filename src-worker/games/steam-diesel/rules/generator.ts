import { Random } from '#worker/core/random.ts';
import { contaminate } from './contamination.ts';
import { distanceField } from './distances.ts';
import { columnOf, createGrid, distance, hexAt, opposite, rowOf, type Grid, type Hex } from './hex.ts';
import { EAST, NEUTRAL, WEST, type GameMap, type Site } from './map.ts';
import { contaminatedCount, MAP_SIZES, partWidth, type MapSize, type SizeId } from './sizes.ts';
import { RESOURCES } from './units.ts';

/** Steam saves at least this many steps on diesel between the two sides' own mines. */
export const LEAST_SHORT_CUT = 3;

/** The western half's sites. The eastern half's are their twins. */
interface Layout {
  /** The mine, then the well. */
  readonly home: readonly Hex[];
  readonly near: readonly Hex[];
  readonly centralMine: Hex;
}

function drawLayout(size: MapSize, grid: Grid, random: Random): Layout {
  const between = (low: number, high: number): number => Math.floor(low + random.fraction() * (high - low));
  const front = partWidth(size);
  const middle = size.rows / 2;
  const spread = Math.min(middle, 24);
  const pair = (left: number, right: number, nearest: number, farthest: number): Hex[] =>
    random.shuffle(
      [-1, 1].map((side) =>
        hexAt(
          grid,
          between(left, right),
          between(middle + side * spread * nearest, middle + side * spread * farthest),
        ),
      ),
    );
  return {
    home: pair(front - size.gap * 0.85, front - size.gap * 0.4, 0.15, 0.45),
    near: pair(front + 1, front + size.gap * 0.4, 0.35, 0.75),
    centralMine: hexAt(grid, size.columns / 2 - random.below(2), middle + random.pick([-3, -2, 1, 2])),
  };
}

/** S6. */
function sitesOf(grid: Grid, { home, near, centralMine }: Layout): Site[] {
  return RESOURCES.flatMap((resource, index) => [
    { hex: home[index], resource, firstOwner: WEST },
    { hex: opposite(grid, home[index]), resource, firstOwner: EAST },
    { hex: near[index], resource, firstOwner: NEUTRAL },
    { hex: opposite(grid, near[index]), resource, firstOwner: NEUTRAL },
    { hex: resource === 'fuel' ? centralMine : opposite(grid, centralMine), resource, firstOwner: NEUTRAL },
  ]);
}

function drawMap(size: MapSize, grid: Grid, random: Random): GameMap {
  const layout = drawLayout(size, grid, random);
  const sites = sitesOf(grid, layout);
  // A patch across the straight way from home to the centre is what gives steam its short cut.
  const [homeMine] = layout.home;
  const blight = hexAt(
    grid,
    Math.round((columnOf(grid, homeMine) + size.columns) / 3),
    Math.round((rowOf(grid, homeMine) + size.rows) / 3),
  );
  const hexes = [layout.centralMine, ...sites.map((site) => site.hex)];
  return {
    size,
    grid,
    sites,
    contaminated: contaminate(grid, contaminatedCount(size), hexes, blight, random),
  };
}

/** Long enough to matter, and not so long that diesel is useless. */
function hasFairShortCut(map: GameMap): boolean {
  const [west, east] = map.sites;
  const straight = distance(map.grid, west.hex, east.hex);
  const saved = distanceField(map, [west.hex], true)[east.hex] - straight;
  return saved >= LEAST_SHORT_CUT && saved <= straight / 2;
}

/** S5–S7. The same seed gives the same map, but only within one release: a record stores the map itself. */
export function generateMap(id: SizeId, seed: number): GameMap {
  const size = MAP_SIZES[id];
  const grid = createGrid(size.columns, size.rows);
  const random = new Random(seed);
  for (;;) {
    const map = drawMap(size, grid, random);
    if (hasFairShortCut(map)) return map;
  }
}
