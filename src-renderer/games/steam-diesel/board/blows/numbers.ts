import type { Point } from '#renderer/play/drawing/points.ts';
import { grown, overlap, type Box } from '../geometry.ts';

const GAP = 1.5;
/** The places tried are this share of a number's height apart, and go this many steps out. */
const STEP = 0.4;
const REACH = 16;

/** The nearest first, and of two as near, the higher. */
const OFFSETS: readonly Point[] = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, index) => ({
  x: (index % (2 * REACH + 1)) - REACH,
  y: Math.floor(index / (2 * REACH + 1)) - REACH,
})).sort((one, other) => Math.hypot(one.x, one.y + 0.3) - Math.hypot(other.x, other.y + 0.3));

/**
 * How far a floating number must be moved from `wanted` to touch none of `taken`. It keeps the shift that it had
 * `before` while that is free, so that it does not hop about. Null if there is no room anywhere near.
 */
export function shiftClear(wanted: Box, taken: readonly Box[], before: Point | null): Point | null {
  const step = wanted.height * STEP;
  const near = taken.filter((box) => overlap(box, grown(wanted, REACH * step + GAP)));
  const isFree = ({ x, y }: Point): boolean => {
    const moved = grown({ ...wanted, x: wanted.x + x, y: wanted.y + y }, GAP);
    return !near.some((box) => overlap(box, moved));
  };
  if (before && Math.max(Math.abs(before.x), Math.abs(before.y)) <= REACH * step && isFree(before))
    return before;
  const offset = OFFSETS.find(({ x, y }) => isFree({ x: x * step, y: y * step }));
  return offset ? { x: offset.x * step, y: offset.y * step } : null;
}
