import type { Grid } from '#worker/games/leviathan/rules/grid.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import { centreOf } from '../geometry.ts';
import type { Landed } from './numbers.ts';

export interface Recoil {
  readonly id: number;
  readonly push: Point;
}

const PUSH = { shot: 13, missile: 30 };

/** How the latest hit throws the Leviathan, away from the weapon. */
export function recoilOf(grid: Grid, landed: Landed): Recoil | undefined {
  for (const { id, event } of landed.toReversed()) {
    if (event.type !== 'strike' || event.victim !== null || event.hits === 0) continue;
    const [from, to] = [centreOf(grid, event.from), centreOf(grid, event.to)];
    const force =
      PUSH[event.projectile === 'missile' ? 'missile' : 'shot'] / Math.hypot(to.x - from.x, to.y - from.y);
    return { id, push: { x: (to.x - from.x) * force, y: (to.y - from.y) * force } };
  }
  return undefined;
}
