import type { Ground } from '#worker/campaign/ground.ts';
import { centreOf, DIRECTIONS, neighbour, NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import type { GameMap } from '#worker/games/steam-diesel/rules/map.ts';
import { washesOf } from '#renderer/play/ground/sky.ts';
import { ENAMEL, type Scheme } from '#renderer/games/steam-diesel/art/colours.ts';
import { boundsOf, contains, fieldOf, grown, hexesIn, outlineOf, type Box } from '../geometry.ts';
import { noise } from './chance.ts';
import { latticeOf, paintDetail, paintFrame } from './ornament.ts';
import { fill, stroke, type Context } from './pen.ts';
import { sceneryOf, type Place } from './places.ts';
import * as scenery from './scenery.ts';

/** The theme's colours, and the mission's scenery. */
export interface Look {
  readonly scheme: Scheme;
  readonly ground: Ground;
}

const SMOOTH = 0.5;
/** Outlines are cut off this far outside the part being painted, where the cut cannot show. */
const OVERLAP = 1.6;
const CONTOURS = [-0.3, 0.15, 0.55];
const HILL_WIDTH = 9;
const DEPTHS = 3;
/** How far from a hex's centre, in hex widths, its contamination changes the picture. */
export const HEX_INFLUENCE = DEPTHS;
/** The hex widths, in pixels, from which these are worth drawing. */
const LATTICE_FROM = 11;
const DETAIL_FROM = 20;
const PROPS_FROM = 4;
/** Farther out than this, the hexes' lines are fainter, or they would be all that one saw. */
const FULL_LATTICE_FROM = 24;
/** In hex widths, and in pixels. */
const WEATHER_CELL = 2.2;
const SMALLEST_WEATHER_CELL = 36;
const GLOW = [
  { opacity: 0.07, width: 0.46 },
  { opacity: 0.12, width: 0.2 },
  { opacity: 0.7, width: 0.04 },
];

/** How much of a place's flat marks shows on the hexes. They are at full strength beyond them. */
const MARKS_ON_HEXES = 0.22;
/** How much of the sky's colour is laid on. */
const SKY_ON_HEXES = 0.7;
const SKY_ON_PROPS = 0.85;
const LYING_SNOW = '#f4f8fc';

const knownDepths = new WeakMap<GameMap['contaminated'], Uint8Array>();

/** 0 for clean ground, 1 at the edge of the contamination, and more further in. The editor asks at every dab. */
function depthsOf({ grid, contaminated }: GameMap): Uint8Array {
  const known = knownDepths.get(contaminated);
  if (known) return known;
  const depths = contaminated.slice();
  for (let depth = 1; depth < DEPTHS; depth++) {
    for (let hex = 0; hex < grid.size; hex++) {
      let isDeep = depths[hex] >= depth;
      for (let direction = 0; isDeep && direction < DIRECTIONS; direction++) {
        const other = neighbour(grid, hex, direction);
        isDeep = other === NO_HEX || depths[other] >= depth;
      }
      if (isDeep) depths[hex]++;
    }
  }
  knownDepths.set(contaminated, depths);
  return depths;
}

/** The part of a map that is being painted. The context is in hex widths, of `k` CSS pixels each. */
interface Patch extends Look {
  readonly context: Context;
  readonly map: GameMap;
  readonly box: Box;
  readonly k: number;
  readonly hexes: readonly Hex[];
  /** Of those hexes. */
  readonly outline: Path2D;
}

function faded(context: Context, opacity: number, paint: () => void): void {
  context.globalAlpha = opacity;
  paint();
  context.globalAlpha = 1;
}

function wash({ context, box }: Patch, colours: readonly string[]): void {
  for (const colour of colours) {
    context.fillStyle = colour;
    context.fillRect(box.x, box.y, box.width, box.height);
  }
}

function paintFlatMarks({ context, map, box, k }: Patch, place: Place): void {
  scenery.paintCourses(context, place, map.grid, box);
  if (k >= DETAIL_FROM / 2) scenery.paintLitter(context, place, box);
}

function paintSurroundings(patch: Patch, place: Place): void {
  const { context, map, box, k, scheme, ground, outline } = patch;
  scenery.paintBeyond(context, place, box);
  paintFlatMarks(patch, place);
  if (ground.weather === 'snow') faded(context, 0.7, () => wash(patch, [LYING_SNOW]));
  // The ground is dimmed twice, so that what stands on it stands out.
  wash(patch, [scheme.shade, ...(ground.light === 'night' ? washesOf(ground) : [])]);
  if (k >= PROPS_FROM) scenery.paintProps(context, place, map.grid, box, ground);
  faded(context, SKY_ON_PROPS, () => wash(patch, washesOf(ground)));
  if (k >= PROPS_FROM && ground.weather === 'fog') scenery.paintFog(context, map.grid, box);
  if (k >= PROPS_FROM) scenery.paintLights(context, place, map.grid, box, ground);
  stroke(context, outline, '#00000030', 0.3);
  stroke(context, outline, ENAMEL.soot, 0.15);
  stroke(context, outline, ENAMEL.brass, 0.08);
}

function paintCleanGround(patch: Patch, place: Place | null): void {
  const { context, map, k, scheme, ground, hexes, outline } = patch;
  fill(context, outline, place ? place.land[scheme.isDark ? 0 : 1] : scheme.land);
  const heights = hexes.map((hex) => {
    const { x, y } = centreOf(map.grid, hex);
    return noise(x / HILL_WIDTH, y / HILL_WIDTH);
  });
  for (const level of CONTOURS) {
    const hill = outlineOf(
      map.grid,
      hexes.filter((_, index) => heights[index] > level),
      SMOOTH,
    );
    fill(context, hill, scheme.rise);
    stroke(context, hill, scheme.contour, 1 / k);
  }
  if (place) {
    context.save();
    context.clip(outline);
    faded(context, MARKS_ON_HEXES, () => paintFlatMarks(patch, place));
    context.restore();
  }
  if (ground.weather === 'snow') faded(context, 0.15, () => fill(context, outline, LYING_SNOW));
  faded(context, SKY_ON_HEXES, () => washesOf(ground).forEach((colour) => fill(context, outline, colour)));
}

function paintWeather({ context, ground, box, k }: Patch): void {
  if (k >= PROPS_FROM)
    scenery.paintWeather(context, ground, box, Math.max(WEATHER_CELL, SMALLEST_WEATHER_CELL / k));
}

/** It comes after the sky's colours, so that it looks the same in every place and at every hour. */
function paintContamination({ context, map, k, scheme, hexes }: Patch): void {
  const depths = depthsOf(map);
  const deeperThan = (depth: number): Path2D =>
    outlineOf(
      map.grid,
      hexes.filter((hex) => depths[hex] > depth),
      SMOOTH,
    );
  const poison = deeperThan(0);
  stroke(context, poison, scheme.shore, 0.22);
  fill(context, poison, scheme.shallows);
  for (let depth = 1; depth < DEPTHS; depth++) fill(context, deeperThan(depth), scheme.depths);
  if (k >= LATTICE_FROM) {
    const lattice = latticeOf(hexes.map((hex) => centreOf(map.grid, hex)));
    faded(context, Math.min(1, k / FULL_LATTICE_FROM), () => stroke(context, lattice, scheme.lattice, 1 / k));
  }
  for (const { opacity, width } of GLOW)
    faded(context, opacity, () => stroke(context, poison, scheme.glow, width));
}

/** Paints the part of the map within `box`. The context is in hex widths, of `k` CSS pixels each. */
export function paintGround(context: Context, map: GameMap, box: Box, k: number, look: Look): void {
  const { grid } = map;
  const { scheme, ground } = look;
  const place = sceneryOf(ground);
  const bounds = boundsOf(grid);
  const hexes = hexesIn(grid, box, OVERLAP);
  const patch = { ...look, context, map, box, k, hexes, outline: outlineOf(grid, hexes) };
  const showsEdge = !contains(grown(fieldOf(grid), -1), box);
  context.lineCap = context.lineJoin = 'round';

  if (showsEdge && place) paintSurroundings(patch, place);
  else if (showsEdge) {
    context.fillStyle = scheme.margin;
    context.fillRect(bounds.x + 0.2, bounds.y + 0.2, bounds.width - 0.4, bounds.height - 0.4);
  }
  paintCleanGround(patch, place);
  // Wisps of fog would blur the contamination's edge. Rain and snow fall over everything.
  if (ground.weather === 'fog') paintWeather(patch);
  paintContamination(patch);
  // A place has marks of its own for clean ground.
  if (k >= DETAIL_FROM)
    paintDetail(context, map, place ? hexes.filter((hex) => map.contaminated[hex]) : hexes, scheme);
  if (ground.weather !== 'fog') paintWeather(patch);
  if (showsEdge && !place) paintFrame(context, bounds, k >= LATTICE_FROM);
}
