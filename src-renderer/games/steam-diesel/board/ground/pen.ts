import type { Point } from '#renderer/play/drawing/points.ts';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** An SVG path in a colour. It is filled, unless it has a line's width. */
export type Layer = readonly [colour: string, path: string, width?: number];

const paths = new Map<string, Path2D>();

/** For the fixed paths of the scenery's tables, each of which is parsed once. */
export function pathOf(text: string): Path2D {
  const path = paths.get(text) ?? new Path2D(text);
  paths.set(text, path);
  return path;
}

export function stroke(context: Context, path: Path2D, colour: string | CanvasGradient, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

export function fill(context: Context, path: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(path);
}

export function paintLayers(context: Context, layers: readonly Layer[]): void {
  for (const [colour, path, width] of layers) {
    if (width) stroke(context, pathOf(path), colour, width);
    else fill(context, pathOf(path), colour);
  }
}

/** A round patch that fades from `colour`, which is six hex digits, to nothing at its edge. */
export function haze(
  context: Context,
  { x, y }: Point,
  radius: number,
  colour: string,
  opacity: number,
): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(0.45, `${colour}70`);
  gradient.addColorStop(1, `${colour}00`);
  const { globalAlpha } = context;
  context.globalAlpha *= opacity;
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  context.globalAlpha = globalAlpha;
}
