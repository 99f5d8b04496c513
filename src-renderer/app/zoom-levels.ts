/** Every screen is laid out to fit this. */
const PAGE = { width: 1280, height: 720 };
/** A window up to this many times the page gives its room to the board. In a larger one, everything grows. */
const SPARE_ROOM = 1.15;

export const SIZES = [0.7, 0.85, 1, SPARE_ROOM, 1.3, 1.5];

/** The page's zoom in a window with `room`, which is in the system's own pixels. At a `size` of 1 it never scrolls. */
export function zoomFor(room: typeof PAGE, size: number): number {
  const fit = Math.min(room.width / PAGE.width, room.height / PAGE.height);
  // A scaled display leaves a window a pixel short.
  const usual = fit < 0.998 ? fit : Math.max(1, fit / SPARE_ROOM);
  return usual * size;
}

/** The next of the sizes up or down, or the last one that way. */
export function sizeAfter(size: number, step: 1 | -1): number {
  return (step > 0 ? SIZES.find((other) => other > size) : SIZES.findLast((other) => other < size)) ?? size;
}
