import type { Rectangle, Size } from 'electron';
import * as v from 'valibot';

const SMALLEST: Size = { width: 1280, height: 720 };
const FIRST: Size = { width: 1440, height: 810 };

const pixels = v.pipe(v.number(), v.safeInteger());
const storedSchema = v.object({
  x: pixels,
  y: pixels,
  width: pixels,
  height: pixels,
  maximized: v.boolean(),
});

/** The window's corner on the desktop, and the size of its content. */
export type Placement = v.InferOutput<typeof storedSchema>;

function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

function contains(area: Rectangle, { x, y, width, height }: Placement): boolean {
  const [middleX, middleY] = [x + width / 2 - area.x, y + height / 2 - area.y];
  return middleX >= 0 && middleX < area.width && middleY >= 0 && middleY < area.height;
}

/**
 * Where the window opens: where it was, moved wholly onto a screen that is still there.
 * `workAreas` has the primary screen first, and `frame` is what the title and menu bars add to the content.
 */
export function placeWindow(
  stored: unknown,
  workAreas: readonly Rectangle[],
  frame: Size,
): Placement & { smallest: Size } {
  const last = v.is(storedSchema, stored) ? stored : null;
  const lastArea = workAreas.find((area) => last && contains(area, last));
  const area = lastArea ?? workAreas[0];
  const room = { width: area.width - frame.width, height: area.height - frame.height };
  const width = clamp((last ?? FIRST).width, SMALLEST.width, room.width);
  const height = clamp((last ?? FIRST).height, SMALLEST.height, room.height);
  const [spareX, spareY] = [room.width - width, room.height - height];
  const corner = last && lastArea ? last : { x: area.x + spareX / 2, y: area.y + spareY / 2 };
  return {
    x: Math.round(clamp(corner.x, area.x, area.x + spareX)),
    y: Math.round(clamp(corner.y, area.y, area.y + spareY)),
    width,
    height,
    maximized: last?.maximized ?? false,
    smallest: { width: Math.min(SMALLEST.width, width), height: Math.min(SMALLEST.height, height) },
  };
}
