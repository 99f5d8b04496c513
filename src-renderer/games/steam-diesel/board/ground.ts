import { createNoise2D } from 'simplex-noise';
import { Random } from '#worker/core/random.ts';
import { centreOf, DIRECTIONS, neighbour, NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import type { GameMap } from '#worker/games/steam-diesel/rules/map.ts';
import { ENAMEL, type Scheme } from '../art/colours.ts';
import { boundsOf, cornerOf, hexesIn, outlineOf, type Box, type Point } from './geometry.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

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
const FRAME_WIDTH = 0.26;
const GLOW = [
  { opacity: 0.07, width: 0.46 },
  { opacity: 0.12, width: 0.2 },
  { opacity: 0.7, width: 0.04 },
];

const seeded = new Random(1);
const noise = createNoise2D(() => seeded.fraction());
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

function stroke(context: Context, path: Path2D, colour: string | CanvasGradient, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

function fill(context: Context, path: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(path);
}

function addCircle(path: Path2D, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

function addWarningSign(path: Path2D, { x, y }: Point): void {
  for (let blade = 0; blade < 3; blade++) {
    const start = (2 * Math.PI * blade) / 3 + Math.PI / 3;
    path.moveTo(x + 0.06 * Math.cos(start), y + 0.06 * Math.sin(start));
    path.arc(x, y, 0.23, start, start + Math.PI / 3);
    path.arc(x, y, 0.06, start + Math.PI / 3, start, true);
  }
}

/** Tufts on clean ground, and bubbles and warning signs on the rest. They are only ornament. */
function paintDetail(context: Context, map: GameMap, hexes: readonly Hex[], scheme: Scheme): void {
  const [scrub, bubbles, signs] = [new Path2D(), new Path2D(), new Path2D()];
  for (const hex of hexes) {
    const centre = centreOf(map.grid, hex);
    const [chance, x, y] = [
      noise(hex * 7.3, 1),
      centre.x + noise(hex * 3.1, 9) / 5,
      centre.y + noise(hex * 5.7, 4) / 5,
    ];
    if (map.contaminated[hex] && chance > 0.55) addWarningSign(signs, centre);
    else if (map.contaminated[hex]) {
      addCircle(bubbles, x, y, 0.07 + chance / 25);
      if (chance > 0) addCircle(bubbles, x + 0.15, y - 0.12, 0.035);
    } else if (chance > 0.35) {
      for (const lean of [-1, 0, 1]) {
        scrub.moveTo(x + lean * 0.04, y + 0.06);
        scrub.lineTo(x + lean * 0.11, y - 0.1 + Math.abs(lean) * 0.04);
      }
    } else if (chance < -0.55) {
      scrub.moveTo(x - 0.14, y + 0.05);
      scrub.quadraticCurveTo(x - 0.04, y - 0.16, x + 0.06, y + 0.05);
      scrub.quadraticCurveTo(x + 0.12, y - 0.07, x + 0.18, y + 0.05);
    }
  }
  stroke(context, scrub, scheme.scrub, 0.028);
  stroke(context, bubbles, scheme.bubble, 0.025);
  fill(context, signs, scheme.bubble);
}

function latticeOf(centres: readonly Point[]): Path2D {
  const lattice = new Path2D();
  for (const centre of centres) {
    const [first, ...rest] = [5, 0, 1, 2].map((direction) => cornerOf(centre, direction));
    lattice.moveTo(first.x, first.y);
    for (const corner of rest) lattice.lineTo(corner.x, corner.y);
  }
  return lattice;
}

function paintFrame(context: Context, bounds: Box, k: number): void {
  const inset = FRAME_WIDTH / 2 + 0.04;
  const [x, y] = [bounds.x + inset, bounds.y + inset];
  const [width, height] = [bounds.width - 2 * inset, bounds.height - 2 * inset];
  const frame = new Path2D();
  frame.roundRect(x, y, width, height, 0.2);
  const brass = context.createLinearGradient(x, y, x + width, y + height);
  [0, 1, 2, 3, 4, 5, 6].forEach((stop) => brass.addColorStop(stop / 6, stop % 2 ? ENAMEL.brass : '#96702f'));
  stroke(context, frame, '#3b2a10', FRAME_WIDTH + 0.07);
  stroke(context, frame, brass, FRAME_WIDTH);
  if (k < LATTICE_FROM) return;
  context.setLineDash([0, 1.5]);
  stroke(context, frame, '#4d3714', 0.14);
  stroke(context, frame, ENAMEL.brassLight, 0.07);
  context.setLineDash([]);
}

/** Paints the part of the map within `box`. The context is in hex widths, of `k` pixels each. */
export function paintGround(context: Context, map: GameMap, box: Box, k: number, scheme: Scheme): void {
  const { grid } = map;
  const bounds = boundsOf(grid);
  const hexes = hexesIn(grid, box, OVERLAP);
  const centres = hexes.map((hex) => centreOf(grid, hex));
  const depths = depthsOf(map);
  const region = (holds: (hex: Hex, index: number) => boolean): Path2D =>
    outlineOf(grid, hexes.filter(holds), SMOOTH);
  context.lineCap = context.lineJoin = 'round';

  context.fillStyle = scheme.margin;
  context.fillRect(bounds.x + 0.2, bounds.y + 0.2, bounds.width - 0.4, bounds.height - 0.4);
  fill(context, outlineOf(grid, hexes), scheme.land);
  const heights = centres.map(({ x, y }) => noise(x / HILL_WIDTH, y / HILL_WIDTH));
  for (const level of CONTOURS) {
    const hill = region((_, index) => heights[index] > level);
    fill(context, hill, scheme.rise);
    stroke(context, hill, scheme.contour, 1 / k);
  }

  const poison = region((hex) => depths[hex] > 0);
  stroke(context, poison, scheme.shore, 0.22);
  fill(context, poison, scheme.shallows);
  for (let depth = 1; depth < DEPTHS; depth++) {
    fill(
      context,
      region((hex) => depths[hex] > depth),
      scheme.depths,
    );
  }
  if (k >= LATTICE_FROM) stroke(context, latticeOf(centres), scheme.lattice, 1 / k);
  for (const { opacity, width } of GLOW) {
    context.globalAlpha = opacity;
    stroke(context, poison, scheme.glow, width);
  }
  context.globalAlpha = 1;
  if (k >= DETAIL_FROM) paintDetail(context, map, hexes, scheme);

  const inner = { x: box.x - bounds.x, y: box.y - bounds.y };
  const clearance = Math.min(
    inner.x,
    inner.y,
    bounds.width - inner.x - box.width,
    bounds.height - inner.y - box.height,
  );
  if (clearance < 1) paintFrame(context, bounds, k);
}
