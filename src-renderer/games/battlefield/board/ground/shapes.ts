// Scenery is a list of painted paths, in the map's units.
import { Random } from '#worker/core/random.ts';
import { oval } from '#renderer/play/drawing/paths.ts';
import type { Paint } from './paints.ts';

/** A filled path, or a line if it has a width. */
export type Layer = readonly [paint: Paint, path: string, width?: number];

/** Something that stands, seen from the side. Its origin is the middle of its foot. */
export interface Prop {
  readonly width: number;
  readonly height: number;
  readonly layers: readonly Layer[];
  /** The middle and the radius of the light that it gives after dark. */
  readonly glow?: readonly [x: number, y: number, radius: number];
}

export type Area = readonly [x: number, y: number, width: number, height: number];

export const prop = (width: number, height: number, ...layers: Layer[]): Prop => ({ width, height, layers });

export const glowing = (glow: Prop['glow'], thing: Prop): Prop => ({ ...thing, glow });

export const shadow = (width: number): Layer => ['shade', oval(3, 0, width / 2, 5)];

/** The same points of an area every time. */
export function pointsIn([x, y, width, height]: Area, count: number): [x: number, y: number][] {
  const random = new Random(count * 7919 + x * 31 + y);
  return Array.from({ length: count }, () => [x + random.below(width), y + random.below(height)]);
}

/** A relative path, repeated here and there. */
export const strew = (path: string, area: Area, count: number): string =>
  pointsIn(area, count)
    .map(([x, y]) => `M${x} ${y}${path}`)
    .join('');
