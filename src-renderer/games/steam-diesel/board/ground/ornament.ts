import { centreOf, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import type { GameMap } from '#worker/games/steam-diesel/rules/map.ts';
import { ENAMEL, type Scheme } from '#renderer/games/steam-diesel/art/colours.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import { cornerOf, type Box } from '../geometry.ts';
import { noise } from './chance.ts';
import { fill, stroke, type Context } from './pen.ts';

const FRAME_WIDTH = 0.26;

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
export function paintDetail(context: Context, map: GameMap, hexes: readonly Hex[], scheme: Scheme): void {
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

export function latticeOf(centres: readonly Point[]): Path2D {
  const lattice = new Path2D();
  for (const centre of centres) {
    const [first, ...rest] = [5, 0, 1, 2].map((direction) => cornerOf(centre, direction));
    lattice.moveTo(first.x, first.y);
    for (const corner of rest) lattice.lineTo(corner.x, corner.y);
  }
  return lattice;
}

export function paintFrame(context: Context, bounds: Box, hasRivets: boolean): void {
  const inset = FRAME_WIDTH / 2 + 0.04;
  const [x, y] = [bounds.x + inset, bounds.y + inset];
  const [width, height] = [bounds.width - 2 * inset, bounds.height - 2 * inset];
  const frame = new Path2D();
  frame.roundRect(x, y, width, height, 0.2);
  const brass = context.createLinearGradient(x, y, x + width, y + height);
  [0, 1, 2, 3, 4, 5, 6].forEach((stop) => brass.addColorStop(stop / 6, stop % 2 ? ENAMEL.brass : '#96702f'));
  stroke(context, frame, '#3b2a10', FRAME_WIDTH + 0.07);
  stroke(context, frame, brass, FRAME_WIDTH);
  if (!hasRivets) return;
  context.setLineDash([0, 1.5]);
  stroke(context, frame, '#4d3714', 0.14);
  stroke(context, frame, ENAMEL.brassLight, 0.07);
  context.setLineDash([]);
}
