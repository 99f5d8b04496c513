// What scenery is made of, and the outlines that it is drawn with.
import { Random } from '#worker/core/random.ts';
import { oval, repeat, type Layer as BareLayer } from '#renderer/play/drawing/paths.ts';
import type { Point } from '#renderer/play/drawing/points.ts';

/** One path, in the colours of a clear day. */
export interface Layer extends BareLayer {
  /** How much of the colour lying snow hides, from 0 to 1. */
  readonly snow: number;
}

/** A thing that stands on the ground, drawn around its foot. */
export interface Prop {
  readonly layers: readonly Layer[];
  /** How far other things keep from it. */
  readonly radius: number;
  /** Its windows, lamps and fires, which shine after dark. */
  readonly lights?: readonly Point[];
}

export const fill = (path: string, colour: string, snow = 0.1): Layer => ({ path, colour, snow });

export function line(path: string, colour: string, width: number, dashes?: string): Layer {
  return { path, colour, width, dashes, snow: 0.25 };
}

/** Open ground or a roof, which snow all but hides. */
export const flat = (path: string, colour: string): Layer => fill(path, colour, 0.78);

export const shadow = (across: number): Layer => fill(oval(2, 0, across, across * 0.3), '#1d241226', 0);

/** An oval patch of the map: its centre, and half its width and height. */
export type Area = readonly [x: number, y: number, across: number, down: number];

/** The centre decides the bulges, so that one area at several scales nests like contours. */
function rimOf([x, y, across, down]: Area, scale: number, corners: number, roughness: number): Point[] {
  const random = new Random(Math.abs(x * 997 + y));
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (corner / corners) * 2 * Math.PI;
    const reach = scale * (1 + roughness * (random.fraction() - 0.5));
    return { x: x + across * reach * Math.cos(angle), y: y + down * reach * Math.sin(angle) };
  });
}

const pair = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Soft, uneven outlines: ponds, glades. */
export function blobs(areas: readonly Area[], scale = 1): string {
  return repeat(areas.length, (index) => {
    const rim = rimOf(areas[index], scale, 11, 0.5);
    const at = (corner: number): Point => rim[corner % rim.length];
    const after = (corner: number): string =>
      pair({ x: (at(corner).x + at(corner + 1).x) / 2, y: (at(corner).y + at(corner + 1).y) / 2 });
    return `M${after(0)}${repeat(rim.length, (corner) => `Q${pair(at(corner + 1))} ${after(corner + 1)}`)}Z`;
  });
}

/** Angular outlines, `drop` lower than their areas: the benches of a pit. */
export function crags(areas: readonly Area[], scale: number, drop: number): string {
  return repeat(areas.length, (index) => {
    const rim = rimOf(areas[index], scale, 15, 0.24);
    return `M${rim.map(({ x, y }) => pair({ x, y: y + drop })).join('L')}Z`;
  });
}
