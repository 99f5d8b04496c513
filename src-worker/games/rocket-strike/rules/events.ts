import type { Seat } from '#worker/core/game.ts';
import { viewRangeEvent, type RangeEvent } from './range/events.ts';
import type { Cell } from './range/grid.ts';
import type { Load, Squad } from './squad.ts';
import type { TaskKind } from './state.ts';
import type { Place } from './terrain.ts';

/** The Informer's cell is null for all but the side that claimed it. No event tells where an object is hidden. */
type BoardEvent =
  | { kind: 'hidden'; side: Seat }
  | { kind: 'starter'; side: Seat }
  | { kind: 'turn'; side: Seat; time: number }
  | { kind: 'walked'; squad: Squad; from: Place; to: Place }
  | { kind: 'dropped' | 'picked' | 'took'; squad: Squad; place: Place; load: Load }
  | { kind: 'assembled'; squad: Squad }
  | { kind: 'fell'; side: Seat; place: Place }
  | { kind: 'searched'; side: Seat; place: Place; roll: number; found: boolean }
  | { kind: 'met'; squad: Squad; place: Place }
  | { kind: 'duel'; place: Place; roll: number; loser: Squad }
  | { kind: 'gassed'; squad: Squad }
  | { kind: 'gas' | 'gas-cleared' }
  | { kind: 'gunsmith'; place: Place; until: number }
  | { kind: 'gunsmith-left' }
  | { kind: 'task'; task: TaskKind; place: Place; until: number }
  | { kind: 'task-lapsed'; task: TaskKind }
  | { kind: 'task-done'; task: TaskKind; side: Seat; place: Place }
  | { kind: 'informed'; side: Seat; cell: Cell | null }
  | { kind: 'resigned'; side: Seat }
  | { kind: 'time-up' };

export type GameEvent = RangeEvent | Readonly<BoardEvent>;

export function viewEvent(event: GameEvent, viewer: Seat): GameEvent {
  if (event.kind === 'informed' && event.side !== viewer) return { ...event, cell: null };
  return event.kind === 'asked' || event.kind === 'answered' ? viewRangeEvent(event, viewer) : event;
}
