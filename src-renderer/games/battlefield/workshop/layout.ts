import { HEIGHT, WIDTH } from '../board/layout.ts';

const BREADTH = 86;
const GAP = 29;

/** By side: the strip beside the field in which its roster stands. */
export const RESERVE_BOXES = [-GAP - BREADTH, WIDTH + GAP].map((x) => ({
  x,
  y: 0,
  width: BREADTH,
  height: HEIGHT,
}));
