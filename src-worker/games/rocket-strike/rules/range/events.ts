import type { Seat } from '#worker/core/game.ts';
import type { Cell } from './grid.ts';
import type { Site } from './range.ts';

export type Weapon = 'rocket' | 'shell';

interface Impact {
  readonly cell: Cell;
  readonly hit: boolean;
}

/** The cell and answer of a radar event are null for all but the side that asked. */
export type RangeEvent =
  | {
      readonly kind: 'grid-shot';
      readonly side: Seat;
      readonly weapon: Weapon;
      readonly cell: Cell;
      readonly impacts: readonly Impact[];
      readonly points: number;
    }
  | {
      readonly kind: 'site-shot';
      readonly side: Seat;
      readonly weapon: Weapon;
      readonly site: Site;
      /** Shells in a row so far, this one included. 0 for a rocket. */
      readonly volley: number;
      readonly disabled: boolean;
      readonly points: number;
    }
  | { readonly kind: 'repaired'; readonly site: Site }
  | { readonly kind: 'asked'; readonly side: Seat; readonly cell: Cell | null; readonly due: number }
  | {
      readonly kind: 'answered';
      readonly side: Seat;
      readonly cell: Cell | null;
      readonly occupied: boolean | null;
    }
  | { readonly kind: 'cancelled'; readonly side: Seat; readonly count: number };

/** A list of events of this or any wider type. */
export interface RangeLog {
  push(event: RangeEvent): unknown;
}

export function viewRangeEvent(event: RangeEvent, viewer: Seat): RangeEvent {
  if (event.kind === 'asked' && event.side !== viewer) return { ...event, cell: null };
  if (event.kind === 'answered' && event.side !== viewer) return { ...event, cell: null, occupied: null };
  return event;
}
