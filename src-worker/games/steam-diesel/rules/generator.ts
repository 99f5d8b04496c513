import { createNoise2D } from 'simplex-noise';
import { Random } from '#worker/core/random.ts';
import {
  centreOf,
  columnOf,
  createGrid,
  distance,
  Frontier,
  hexAt,
  neighboursOf,
  NO_HEX,
  opposite,
  rowOf,
  type Grid,
  type Hex,
} from './hex.ts';
import {
  contaminatedCount,
  distanceField,
  EAST,
  MAP_SIZES,
  NEUTRAL,
  partWidth,
  WEST,
  type GameMap,
  type MapSize,
  type Site,
  type SizeId,
} from './map.ts';
import { RESOURCES } from './units.ts';

/** A patch is about this many times the fourth root of the map's area across. */
const PATCH_SCALE = 1.9;
const DETAIL = { frequency: 2.7, weight: 0.3 };
/** How much a road would rather go round a patch than through it. */
const DETOUR_APPETITE = 2.5;

/** How prone each hex is to contamination: the same when turned by 180°, and highest around `blight`. */
function proneness(grid: Grid, blight: Hex, random: Random): Float32Array {
  const noise = createNoise2D(() => random.fraction());
  const patch = PATCH_SCALE * grid.size ** 0.25;
  const raw = Float32Array.from({ length: grid.size }, (_, hex) => {
    const { x, y } = centreOf(grid, hex);
    const detail = noise((x / patch) * DETAIL.frequency, (y / patch) * DETAIL.frequency);
    const bump = 2 * Math.exp(-(((2.5 * distance(grid, hex, blight)) / patch) ** 2));
    return noise(x / patch + 50.3, y / patch + 70.7) + DETAIL.weight * detail + bump;
  });
  return raw.map((value, hex) => value + raw[opposite(grid, hex)]);
}

/** The hexes of the easiest roads from `sites[0]` to all other sites. */
function roads(grid: Grid, prone: Float32Array, sites: readonly Hex[]): Hex[] {
  const costs = new Float64Array(grid.size).fill(Infinity);
  const previous = new Int16Array(grid.size).fill(NO_HEX);
  const frontier = new Frontier();
  costs[sites[0]] = 0;
  frontier.push(sites[0], 0);
  for (let entry = frontier.pop(); entry; entry = frontier.pop()) {
    for (const next of neighboursOf(grid, entry.hex)) {
      if (costs[next] !== Infinity) continue;
      costs[next] = entry.cost + 1 + Math.exp(DETOUR_APPETITE * prone[next]);
      previous[next] = entry.hex;
      frontier.push(next, costs[next]);
    }
  }
  const hexes: Hex[] = [];
  for (const site of sites) for (let hex = site; hex !== NO_HEX; hex = previous[hex]) hexes.push(hex);
  return hexes;
}

/**
 * Contaminates exactly `count` hexes. Clean ground spreads from the roads between the sites into the least prone
 * hexes, always with its twin across the centre, so it is connected and symmetric by construction.
 */
function contaminate(
  grid: Grid,
  count: number,
  sites: readonly Hex[],
  blight: Hex,
  random: Random,
): Uint8Array {
  const prone = proneness(grid, blight, random);
  const contaminated = new Uint8Array(grid.size).fill(1);
  const frontier = new Frontier();
  let left = grid.size;

  function clean(hex: Hex): void {
    if (!contaminated[hex]) return;
    contaminated[hex] = contaminated[opposite(grid, hex)] = 0;
    left -= 2;
    for (const next of neighboursOf(grid, hex)) if (contaminated[next]) frontier.push(next, prone[next]);
  }

  roads(grid, prone, sites).forEach(clean);
  sites.flatMap((site) => neighboursOf(grid, site)).forEach(clean);
  for (let entry = frontier.pop(); entry && left > count; entry = frontier.pop()) clean(entry.hex);
  return contaminated;
}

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
