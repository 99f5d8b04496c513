// Pieces of SVG paths. Every outline runs clockwise, so those that overlap in one path leave no hole.

/** One path of a drawing. With a `width` it is a line, and otherwise a filled shape. */
export interface Layer {
  readonly path: string;
  readonly colour: string;
  readonly width?: number;
  readonly dashes?: string;
}

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0Z`;

/** A door or a window with a round top, by the middle of its sill. */
export const arch = (x: number, y: number, width: number, height: number): string =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}Z`;

export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** A path for each step from `first` to `last`. */
export const each = (first: number, last: number, step: number, draw: (at: number) => string): string =>
  repeat(Math.floor((last - first) / step) + 1, (index) => draw(first + index * step));
