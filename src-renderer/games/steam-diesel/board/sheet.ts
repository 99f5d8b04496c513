// The map is drawn on a sheet, which a pan only slides. Everything here is in the display's own pixels.
import type { Box, Size, Transform } from './geometry.ts';

/** How much wider and higher than the screen a sheet is during a pan, in CSS pixels. */
const SPARE = 256;
/** The share of that which lies ahead of a pan along one axis. */
const AHEAD = 0.95;

/** What the screen shows, measured from the map's origin. Whole pixels keep a sheet sharp wherever it slides. */
export function windowOf({ x, y }: Transform, { width, height }: Size, ratio: number): Box {
  return {
    x: Math.round(-x * ratio),
    y: Math.round(-y * ratio),
    width: Math.ceil(width * ratio),
    height: Math.ceil(height * ratio),
  };
}

/** A sheet for a pan that has come from `before` to `shown`, with most of its spare room ahead. */
export function sheetAhead(shown: Box, before: Box, ratio: number): Box {
  const spare = Math.round(SPARE * ratio);
  const [across, down] = [shown.x - before.x, shown.y - before.y];
  const longest = Math.max(1, Math.abs(across), Math.abs(down));
  const behind = (step: number): number => Math.round(spare * (0.5 - ((AHEAD - 0.5) * step) / longest));
  return {
    x: shown.x - behind(across),
    y: shown.y - behind(down),
    width: shown.width + spare,
    height: shown.height + spare,
  };
}
