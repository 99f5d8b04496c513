import { createNoise2D } from 'simplex-noise';
import type { Random } from '#worker/core/random.ts';
import { Frontier } from './frontier.ts';
import { centreOf, distance, neighboursOf, NO_HEX, opposite, type Grid, type Hex } from './hex.ts';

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
export function contaminate(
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
