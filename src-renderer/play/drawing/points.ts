export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The point that lies `share` of the way. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** For an SVG `transform` attribute. */
export const translation = ({ x, y }: Point): string => `translate(${x} ${y})`;
