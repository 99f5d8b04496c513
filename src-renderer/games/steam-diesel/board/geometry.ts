import {
  centreOf,
  DIRECTIONS,
  hexAt,
  neighbour,
  NO_HEX,
  ROW_HEIGHT,
  type Grid,
  type Hex,
} from '#worker/games/steam-diesel/rules/hex.ts';
import { between, type Point } from '#renderer/play/drawing/points.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

/** From the map, which is measured in hex widths, to the screen. It serves both drawing and picking. */
export interface Transform extends Point {
  /** A hex's width on the screen. */
  readonly k: number;
}

/** From a hex's centre to a corner. */
const HEX_RADIUS = 1 / Math.sqrt(3);
/** The room that the frame takes round the hexes. */
const MARGIN = 0.5;
/** Scenery stands upright, so it needs most room above the hexes. */
const SCENERY = { above: 1.5, below: 0.5, beside: 1 };

export function toScreen({ x, y, k }: Transform, point: Point): Point {
  return { x: x + k * point.x, y: y + k * point.y };
}

export function toMap({ x, y, k }: Transform, point: Point): Point {
  return { x: (point.x - x) / k, y: (point.y - y) / k };
}

/** The hex that holds a point of the map, or NO_HEX. It is the one with the nearest centre. */
export function hexUnder(grid: Grid, { x, y }: Point): Hex {
  const above = Math.floor(y / ROW_HEIGHT);
  const [upper, lower] = [above, above + 1].map((row) => {
    const shift = (row & 1) / 2;
    const column = Math.round(x - shift);
    return { hex: hexAt(grid, column, row), away: Math.hypot(column + shift - x, row * ROW_HEIGHT - y) };
  });
  return (upper.away <= lower.away ? upper : lower).hex;
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

export function contains(outer: Box, { x, y, width, height }: Box): boolean {
  return (
    x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height
  );
}

/** The hexes alone. */
export function fieldOf({ columns, rows }: Grid): Box {
  return { x: -0.5, y: -HEX_RADIUS, width: columns + 0.5, height: (rows - 1) * ROW_HEIGHT + 2 * HEX_RADIUS };
}

/** The whole map with its frame, or with the nearest of its scenery. */
export function boundsOf(grid: Grid, hasScenery = false): Box {
  if (!hasScenery) return grown(fieldOf(grid), MARGIN);
  const { x, y, width, height } = fieldOf(grid);
  const { above, below, beside } = SCENERY;
  return { x: x - beside, y: y - above, width: width + 2 * beside, height: height + above + below };
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a point of the map in the middle of a screen. */
export function centred(point: Point, k: number, { width, height }: Size): Transform {
  return { k, x: width / 2 - k * point.x, y: height / 2 - k * point.y };
}

/** Shows all of `box`, as large as it can be. */
export function fitted(box: Box, size: Size): Transform {
  return centred(middleOf(box), Math.min(size.width / box.width, size.height / box.height), size);
}

/** Fills a screen with the middle of `box`, showing no more of it than `most`. */
export function covering(box: Box, most: Size, size: Size): Transform {
  return centred(middleOf(box), Math.max(size.width / most.width, size.height / most.height), size);
}

/** The part of the map that a screen shows. */
export function visibleBox(transform: Transform, { width, height }: Size): Box {
  return { ...toMap(transform, { x: 0, y: 0 }), width: width / transform.k, height: height / transform.k };
}

/** The hexes whose centres lie within `margin` of `box`. */
export function hexesIn(grid: Grid, box: Box, margin: number): Hex[] {
  const hexes: Hex[] = [];
  const lastRow = Math.min(grid.rows - 1, (box.y + box.height + margin) / ROW_HEIGHT);
  for (let row = Math.max(0, Math.ceil((box.y - margin) / ROW_HEIGHT)); row <= lastRow; row++) {
    const left = box.x - (row & 1) / 2;
    const lastColumn = Math.min(grid.columns - 1, left + box.width + margin);
    for (let column = Math.max(0, Math.ceil(left - margin)); column <= lastColumn; column++) {
      hexes.push(hexAt(grid, column, row));
    }
  }
  return hexes;
}

/** The corner that follows the side in `direction`, going clockwise. */
export function cornerOf({ x, y }: Point, direction: number): Point {
  const angle = ((direction + 0.5) * Math.PI) / 3;
  return { x: x + HEX_RADIUS * Math.cos(angle), y: y + HEX_RADIUS * Math.sin(angle) };
}

/** The corners along each closed border of a set of hexes. */
function bordersOf(grid: Grid, hexes: readonly Hex[]): Point[][] {
  const members = new Set(hexes);
  members.delete(NO_HEX);
  const walked = new Set<number>();
  const borders: Point[][] = [];
  for (const start of members) {
    for (let first = 0; first < DIRECTIONS; first++) {
      if (members.has(neighbour(grid, start, first))) continue;
      const corners: Point[] = [];
      for (let hex = start, side = first; !walked.has(hex * DIRECTIONS + side);) {
        walked.add(hex * DIRECTIONS + side);
        corners.push(cornerOf(centreOf(grid, hex), side));
        const ahead = neighbour(grid, hex, (side + 1) % DIRECTIONS);
        side = (side + (members.has(ahead) ? DIRECTIONS - 1 : 1)) % DIRECTIONS;
        if (members.has(ahead)) hex = ahead;
      }
      if (corners.length > 0) borders.push(corners);
    }
  }
  return borders;
}

/** The outline of a set of hexes. `rounding` is the share of a side that each corner's curve takes, up to a half. */
export function outlineOf(grid: Grid, hexes: readonly Hex[], rounding = 0.2): Path2D {
  const path = new Path2D();
  for (const corners of bordersOf(grid, hexes)) {
    corners.forEach((corner, index) => {
      const from = between(corner, corners.at(index - 1) ?? corner, rounding);
      const to = between(corner, corners[(index + 1) % corners.length], rounding);
      if (index === 0) path.moveTo(from.x, from.y);
      else if (rounding < 0.5) path.lineTo(from.x, from.y);
      path.quadraticCurveTo(corner.x, corner.y, to.x, to.y);
    });
    path.closePath();
  }
  return path;
}
