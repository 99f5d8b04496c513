import { gridOf, type Cell, type Grid } from '#worker/games/leviathan/rules/grid.ts';
import { isSpawn } from '#worker/games/leviathan/rules/kinds.ts';
import { leviathanCell, type State } from '#worker/games/leviathan/rules/state.ts';
import { between, type Point } from '#renderer/play/drawing/points.ts';
import { CELL, centreOf, shiftTo } from '../geometry.ts';

export interface Pose extends Point {
  /** In degrees clockwise from the right. It grows along the spiral, so that a glide never turns the long way. */
  readonly angle: number;
  readonly scale: number;
}

/** It comes out of the ground at the map's corner, which is this many cells before the middle of the first. */
const BURROW_DEPTH = 0.8;
const ENTRY_ANGLE = 45;
/** A bend in the body begins this many cells before a corner. */
const BEND = 0.35;

/** From the neck to the tail: how many cells behind the head each lies, and its size. */
const SEGMENTS = Array.from({ length: 11 }, (_, index) => ({
  behind: 0.36 + index * 0.28 - index ** 2 * 0.006,
  scale: 1 - index * 0.066,
}));

/** The way from a place in the spiral to the next. */
function headingAt(grid: Grid, place: number): number {
  if (place < 0) return ENTRY_ANGLE;
  const { spiral } = grid;
  let angle = 0;
  for (let step = 1; step <= Math.min(place, spiral.length - 2); step++) {
    if (spiral[step + 1] - spiral[step] !== spiral[step] - spiral[step - 1]) angle += 90;
  }
  return angle;
}

function pointAt(grid: Grid, place: number): Point {
  const at = (whole: number): Point => centreOf(grid, grid.spiral[Math.min(whole, grid.spiral.length - 1)]);
  if (place < 0) return ahead({ ...at(0), angle: ENTRY_ANGLE }, place * CELL);
  return between(at(Math.floor(place)), at(Math.ceil(place)), place % 1);
}

function ahead({ x, y, angle }: Omit<Pose, 'scale'>, distance: number): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: x + Math.cos(radians) * distance, y: y + Math.sin(radians) * distance };
}

export function burrowOf(grid: Grid): Point {
  return pointAt(grid, -BURROW_DEPTH);
}

function sharesCell(state: State): boolean {
  return state.walked > 0 && isSpawn(state.kind[leviathanCell(state)]);
}

/** It faces its next cell, and leans forward to make room for spawn on its own. */
export function headOf(state: State): Pose {
  const grid = gridOf(state);
  if (state.walked === 0) return { ...pointAt(grid, -0.6), angle: ENTRY_ANGLE, scale: 0.66 };
  const head = { ...pointAt(grid, state.walked - 1), angle: headingAt(grid, state.walked - 1) };
  return sharesCell(state) ? { ...head, ...ahead(head, 22), scale: 0.76 } : { ...head, scale: 1 };
}

/** From the neck to the tail. What is still in the burrow has no size. */
export function bodyOf(state: State): Pose[] {
  const grid = gridOf(state);
  return SEGMENTS.map(({ behind, scale }) => {
    const place = state.walked - 1 - behind;
    if (place < -BURROW_DEPTH) return { ...burrowOf(grid), angle: ENTRY_ANGLE, scale: 0 };
    const corner = Math.round(place);
    const turned = Math.min(1, Math.max(0, 0.5 + (place - corner) / (2 * BEND)));
    const angle = headingAt(grid, corner - 1) * (1 - turned) + headingAt(grid, corner) * turned;
    return { ...between(pointAt(grid, place - BEND), pointAt(grid, place + BEND), 0.5), angle, scale };
  });
}

/** Where the piece on a cell is drawn. Spawn that shares the Leviathan's cell sits, smaller, behind its head. */
export function seatOf(state: State, cell: Cell): Pose {
  const centre = centreOf(gridOf(state), cell);
  if (cell !== leviathanCell(state) || !sharesCell(state)) return { ...centre, angle: 0, scale: 1 };
  return { ...ahead({ ...centre, angle: headOf(state).angle }, -24), angle: 0, scale: 0.68 };
}

export function transformOf(pose: Pose): string {
  return `${shiftTo(pose)} rotate(${pose.angle}deg) scale(${pose.scale})`;
}
