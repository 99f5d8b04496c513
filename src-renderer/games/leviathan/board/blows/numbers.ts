// What the events on show do to the picture, once their shots have landed.
import type { Event } from '#worker/games/leviathan/rules/events.ts';
import type { Cell, Grid } from '#worker/games/leviathan/rules/grid.ts';
import type { Kind } from '#worker/games/leviathan/rules/kinds.ts';
import { leviathanCell, type State } from '#worker/games/leviathan/rules/state.ts';
import type { PlaybackView } from '#renderer/play/session/playback-view.ts';
import { headOf, seatOf, type Pose } from '../beast/pose.ts';
import { centreOf, type Point } from '../geometry.ts';

export type Landed = PlaybackView<State, Event>['effects'];

interface Figure {
  readonly id: number;
  readonly text: string;
  /** The building that gains it, or null for hits. */
  readonly producer: Kind | null;
  readonly pose: Pose;
}

/**
 * The floating numbers. A cell shows only its latest, in the middle of the piece, whose own numbers are at its rim.
 * So none can overlap another.
 */
export function figuresOf(state: State, landed: Landed): Figure[] {
  const latest = new Map<Cell, Figure>();
  for (const { id, event } of landed) {
    if (event.type === 'produced') {
      latest.set(event.cell, {
        id,
        text: `+${event.amount}`,
        producer: event.kind,
        pose: seatOf(state, event.cell),
      });
    } else if (event.type === 'strike' && event.hits > 0) {
      const isOnHead = event.victim === null && event.to === leviathanCell(state);
      const pose = isOnHead ? { ...headOf(state), angle: 0 } : seatOf(state, event.to);
      latest.set(event.to, { id, text: `−${event.hits}`, producer: null, pose });
    }
  }
  return [...latest.values()];
}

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
