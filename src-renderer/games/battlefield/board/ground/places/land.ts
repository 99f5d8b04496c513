// What several places have in common: distances, and things that lie flat.
import { each, oval } from '#renderer/play/drawing/paths.ts';
import { HORIZON, LAND } from '../layout.ts';
import { pointsIn, strew, type Area, type Layer } from '../shapes.ts';

/** Repeats a relative path, `span` wide, all along the horizon. */
const skyline = (path: string, span: number, shift = 0): string =>
  `M${shift - 1500} ${HORIZON + 1}${each(0, 4000, span, () => path)}z`;

export const DOWNS: readonly Layer[] = [
  ['far', skyline('c90-20 130-44 220-30s140 8 200-6s130 20 210 36', 630)],
  ['ridge', skyline('c80-10 120-26 200-16s150-8 270 16', 470, 90)],
];

export const WOODS: readonly Layer[] = [
  ['far', skyline('l4-26l11-24l10 22l9-14l10 18l12-34l13 36l8-12l9 34', 86)],
  ['ridge', skyline('l0-12l12-24l11 22l10-16l11 20l12-28l13 38', 69, 20)],
];

export const FLATS: readonly Layer[] = [['far', skyline('c120-6 200-16 330-8s240 2 370 8', 700)]];

export const ROOFS: readonly Layer[] = [
  ['far', skyline('v-22l20-18l20 18v6h14v-20l9-28l9 28v14h12l14-16h30l12 16v22', 140)],
];

export const TUFTS: Layer = ['blade', strew('v-9m-4 9l-3-6m11 6l3-6', LAND, 190), 1.4];

/** Uneven light and shade, so that the soil is not one flat colour. */
export const MOTTLING: readonly Layer[] = (['sheen', 'shade'] as const).map((paint, index) => [
  paint,
  pointsIn(LAND, 26 + index)
    .map(([x, y]) => oval(x, y + 30, 70, 9) + oval(x + 44, y + 40, 52, 7))
    .join(''),
]);

export const pebbles = (area: Area, count: number): Layer => [
  'stoneDeep',
  strew('a4 2.5 0 1 1 0 .1m11 5a2.6 1.8 0 1 1 0 .1', area, count),
];

export const ripples = (area: Area, count: number): Layer => [
  'foam',
  strew('q5-4 10 0t10 0', area, count),
  1.8,
];

export const hoofprints = (area: Area, count: number): Layer => [
  'crack',
  strew('a3 3 0 1 1 0 5m13 3a3 3 0 1 1 0 5', area, count),
  1.2,
];

export const road = (path: string, width = 46): Layer[] => [
  ['earth', path, width],
  ['sand', path, width * 0.8],
];

export const HIGHWAY = 'M-1500 380L-200 340C0 300 200 390 430 355S760 310 960 350S1300 330 2500 360';
