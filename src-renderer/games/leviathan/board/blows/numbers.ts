import type { Event } from '#worker/games/leviathan/rules/events.ts';
import type { Cell } from '#worker/games/leviathan/rules/grid.ts';
import type { Kind } from '#worker/games/leviathan/rules/kinds.ts';
import { leviathanCell, type State } from '#worker/games/leviathan/rules/state.ts';
import type { PlaybackView } from '#renderer/play/session/playback-view.ts';
import { headOf, seatOf, type Pose } from '../beast/pose.ts';

/** The events on show whose shots have landed. */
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
