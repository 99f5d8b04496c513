// Light and weather as plain marks, so that SVG and canvas boards draw the same sky.
import type { Ground } from '#worker/campaign/ground.ts';
import { Random } from '#worker/core/random.ts';
import { repeat, type Layer } from '../drawing/paths.ts';

type Colours<Key extends string | undefined> = Readonly<Partial<Record<NonNullable<Key>, string>>>;

const LIGHT_WASHES: Colours<Ground['light']> = { dawn: '#ff9d8a2e', dusk: '#b8481c33', night: '#14245e66' };
const WEATHER_WASHES: Colours<Ground['weather']> = { rain: '#48607a2e', snow: '#eef5ff38', fog: '#c9d2d633' };

export const isAfterDark = ({ light }: Ground): boolean => light === 'dusk' || light === 'night';

/** The translucent colours that are laid over the scenery, under every mark and piece. */
export function washesOf({ light = 'day', weather = 'clear' }: Ground): string[] {
  return [WEATHER_WASHES[weather], LIGHT_WASHES[light]].filter((wash) => wash !== undefined);
}

/** The weather repeats in a square this many cells wide. */
export const TILE_CELLS = 4;

function scattered(
  count: number,
  seed: number,
  [across, down]: readonly [number, number],
  margin: number,
): string {
  const random = new Random(seed);
  const within = (length: number): string =>
    (margin + random.fraction() * (TILE_CELLS - 2 * margin - length)).toFixed(2);
  return repeat(count, () => `M${within(across)} ${within(down)}l${across} ${down}`);
}

const STROKES: Readonly<Record<NonNullable<Ground['weather']>, readonly Layer[]>> = {
  clear: [],
  rain: [{ path: scattered(46, 1, [0.06, 0.24], 0.02), colour: '#9fc0e480', width: 0.014 }],
  snow: [
    { path: scattered(60, 2, [0, 0.001], 0.02), colour: '#ffffffa0', width: 0.028 },
    { path: scattered(18, 3, [0, 0.001], 0.03), colour: '#ffffffc0', width: 0.05 },
  ],
  fog: [0.9, 0.65, 0.4].map((width) => ({
    path: scattered(3, 4, [1.5, 0], 0.45),
    colour: '#e6ecef0f',
    width,
  })),
};

/** One tile of the weather, in cells, as lines with round ends. It stands still, so it costs no frames and needs no setting. */
export function strokesOf({ weather = 'clear' }: Ground): readonly Layer[] {
  return STROKES[weather];
}
