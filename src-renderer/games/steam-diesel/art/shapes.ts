// Pieces of SVG paths.

export function oval(x: number, y: number, across: number, down: number): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

export function disc(x: number, y: number, radius: number): string {
  return oval(x, y, radius, radius);
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

/** `count` shapes, `gap` apart, from `first` on. */
export function row(first: number, gap: number, count: number, shape: (at: number) => string): string {
  return Array.from({ length: count }, (_, index) => shape(first + index * gap)).join('');
}
