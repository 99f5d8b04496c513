import type { Ground } from '#worker/campaign/ground.ts';
import { isAfterDark } from '#renderer/play/ground/sky.ts';

/** One colour, which the dark theme dims, or a colour for each theme. */
type Colour = string | readonly [light: string, dark: string];

// Nothing here is the sides' red or blue. What lies under the field is pale in the light theme and deep in the dark one,
// as the marks expect.
const PAINTS = {
  grass: ['#a9bf72', '#2f4428'],
  meadow: ['#dbe2ab', '#39482e'],
  moss: ['#7f9f66', '#1c3022'],
  straw: ['#d9bd6c', '#544622'],
  sand: ['#efe0b4', '#5c5038'],
  shoal: ['#f1e6bc', '#7d7a58'],
  earth: ['#bf9f6c', '#5a482e'],
  paving: ['#c2b7a2', '#3a3835'],
  dust: ['#e9e0cc', '#46433e'],
  water: ['#6db4c4', '#2a6472'],
  foam: ['#f0fbf8', '#8fc0c4'],
  blade: ['#5f7d3c', '#62804a'],
  crack: ['#7d6f58', '#1c1a18'],
  sheen: ['#fffbd838', '#fffbd80f'],
  shade: ['#2a241428', '#00000038'],
  far: '#8aa9a0',
  ridge: '#7e9f6a',
  leaf: '#5f9147',
  leafDeep: '#3f6e3c',
  leafTop: '#8fb85c',
  needles: '#2f6048',
  needlesTop: '#4f8560',
  hay: '#e6c35e',
  timber: '#a9763f',
  bark: '#64432a',
  stone: '#cfc6b2',
  stoneDeep: '#9a917f',
  coping: '#e6dfcd',
  plaster: '#f3e6c6',
  ochre: '#e2b66e',
  thatch: '#c79b4a',
  tiles: '#a8643c',
  shingles: '#55705f',
  linen: '#f7f0dc',
  gold: '#f0bd3c',
  green: '#3f8a5c',
  plum: '#84487c',
  dark: '#33271f',
  window: '#40342c',
  flame: ['#f08a2c', '#ffa83c'],
} satisfies Record<string, Colour>;

export type Paint = keyof typeof PAINTS;

const LAMPLIGHT = '#ffd257';
const SNOW: Colour = ['#fbfdff', '#b4c2d4'];
const DRIFTS: Colour = ['#dbe6f0', '#44536a'];
const TRODDEN: Colour = ['#f4f7fa', '#27303f'];

/** Snow lies on whatever faces the sky. */
const UNDER_SNOW: Readonly<Partial<Record<Paint, Colour>>> = {
  grass: DRIFTS,
  moss: DRIFTS,
  straw: DRIFTS,
  paving: DRIFTS,
  meadow: TRODDEN,
  shoal: DRIFTS,
  sand: TRODDEN,
  dust: TRODDEN,
  earth: ['#c3c2c0', '#2b2d35'],
  water: ['#a9cfe0', '#3f6480'],
  blade: ['#9aa7ae', '#6c7a8a'],
  sheen: ['#ffffff60', '#ffffff10'],
  far: '#b5c5d6',
  ridge: '#d0dce8',
  leaf: '#8fa598',
  leafTop: SNOW,
  needlesTop: SNOW,
  hay: SNOW,
  coping: SNOW,
  thatch: SNOW,
  tiles: SNOW,
  shingles: SNOW,
};

export function themed(colour: Colour): string {
  const [light, dark] =
    typeof colour === 'string' ? [colour, `color-mix(in srgb, ${colour} 70%, #0a1018)`] : colour;
  return `light-dark(${light}, ${dark})`;
}

export function colourOf(paint: Paint, ground: Ground): string {
  if (paint === 'window' && isAfterDark(ground)) return LAMPLIGHT;
  return themed((ground.weather === 'snow' && UNDER_SNOW[paint]) || PAINTS[paint]);
}
