import type { Resource } from '#worker/games/steam-diesel/rules/units.ts';

/** Pieces are enamel and brass, and look the same by day and by night. */
export const ENAMEL = {
  seats: ['#e84a30', '#2c66d0'],
  seatShades: ['#c2321e', '#173c8c'],
  neutral: '#a39a88',
  brass: '#d9ae5a',
  brassLight: '#f6e0a4',
  steelLight: '#ffffff',
  steelDark: '#a9b8cc',
  soot: '#1c1814',
  ivory: '#f8f2e2',
  stone: '#8f897d',
  harm: '#ff5a47',
  wound: '#ffb3a6',
  flame: '#ff9a3c',
  blood: '#b81a0c',
  cure: '#7fe08f',
} as const;

export const RESOURCE_COLOURS: Readonly<Record<Resource, string>> = { fuel: '#f7b83e', water: '#86e3f2' };

const NIGHT = {
  isDark: true,
  session: '#14110e',
  margin: '#262019',
  /** Over the scenery round the map. */
  shade: '#14110e52',
  land: '#54473a',
  rise: '#ffe2b00d',
  contour: '#f0d09a1c',
  lattice: '#ffeccb30',
  scrub: '#1c150c66',
  shore: '#1d1c10',
  glow: '#c6f03c',
  shallows: '#20401a',
  depths: '#02141255',
  bubble: '#c6f03c80',
  light: '#fff1c92b',
  reach: '#fff1c9',
  danger: '#ff5a47',
  hint: '#5fe0c2',
  cursor: '#ffffff',
  casing: '#14110ecc',
};

export type Scheme = typeof NIGHT;

const DAY: Scheme = {
  isDark: false,
  session: '#d9cba9',
  margin: '#c9b68c',
  shade: '#fff6e014',
  land: '#e3d1a4',
  rise: '#9a6c2412',
  contour: '#7a562426',
  lattice: '#4a351440',
  scrub: '#6b502670',
  shore: '#6a8a1e',
  glow: '#3f5e0c',
  shallows: '#a3c03c',
  depths: '#4c741a38',
  bubble: '#2c4a0aa0',
  light: '#ffffff80',
  reach: '#5a3503',
  danger: '#c8281a',
  hint: '#06806a',
  cursor: '#1c1814',
  casing: '#fffaeccc',
};

export function schemeFor(isDark: boolean): Scheme {
  return isDark ? NIGHT : DAY;
}
