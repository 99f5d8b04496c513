import type { Resource } from '#worker/games/steam-diesel/rules/units.ts';

/** Pieces are enamel and brass, and look the same by day and by night. */
export const ENAMEL = {
  seats: ['#d4402f', '#3375dc'],
  seatShades: ['#8c2016', '#1b4590'],
  neutral: '#a39a88',
  brass: '#d9ae5a',
  brassLight: '#f6e0a4',
  brassDark: '#7c5a22',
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
  session: '#14110e',
  margin: '#262019',
  land: '#4a3f31',
  rise: '#ffe2b00d',
  contour: '#f0d09a1c',
  lattice: '#00000038',
  scrub: '#1c150c66',
  shore: '#1d1c10',
  glow: '#c6f03c',
  shallows: '#2c4020',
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
  session: '#d9cba9',
  margin: '#c9b68c',
  land: '#e3d1a4',
  rise: '#9a6c2412',
  contour: '#7a562426',
  lattice: '#4a35142b',
  scrub: '#6b502670',
  shore: '#cfc487',
  glow: '#5c7a16',
  shallows: '#b9c84a',
  depths: '#4c741a38',
  bubble: '#36560f77',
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
