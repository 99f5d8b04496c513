import type { Seat } from '#worker/core/game.ts';
import type { RangeLog } from './events.ts';
import type { Cell } from './grid.ts';
import {
  addMark,
  addRequest,
  enemyOf,
  isDisabled,
  isOccupied,
  RADAR,
  removeOldestRequest,
  requestCell,
  requestCount,
  requestDue,
  SCOUTED,
  type Range,
} from './range.ts';
import { RADAR_BUSY, siteRefusals, type RangeRefusal } from './refusals.ts';

/** K14. Whether the side holds the radar is for the caller to say. */
export function whyNotAsk(range: Range, side: Seat): RangeRefusal | null {
  if (isDisabled(range, RADAR)) return siteRefusals[RADAR].disabled;
  const running = requestCount(range, side);
  return running < range.rules.radarRequests ? null : RADAR_BUSY[running];
}

export function askRadar(range: Range, side: Seat, cell: Cell, events?: RangeLog): void {
  const due = range.now + range.timers.radar;
  addRequest(range, side, cell, due);
  events?.push({ kind: 'asked', side, cell, due });
}

/** For when the side loses the radar, or it is disabled. */
export function cancelRequests(range: Range, side: Seat, events?: RangeLog): void {
  const count = requestCount(range, side);
  if (count === 0) return;
  while (requestCount(range, side) > 0) removeOldestRequest(range, side);
  events?.push({ kind: 'cancelled', side, count });
}

export function isAnswerDue(range: Range, side: Seat, time: number): boolean {
  return requestCount(range, side) > 0 && requestDue(range, side, 0) <= time;
}

export function answerRequests(range: Range, side: Seat, events?: RangeLog): void {
  while (isAnswerDue(range, side, range.now)) {
    const cell = requestCell(range, side, 0);
    removeOldestRequest(range, side);
    addMark(range, enemyOf(side), cell, SCOUTED);
    events?.push({ kind: 'answered', side, cell, occupied: isOccupied(range, enemyOf(side), cell) });
  }
}
