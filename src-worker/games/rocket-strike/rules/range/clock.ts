import type { RangeLog } from './events.ts';
import { answerRequests } from './radar.ts';
import { isDisabled, repairedAt, SIDES, SITES, type Range } from './range.ts';

/** Moves the range's clock forward, and settles the repairs and radar answers that have fallen due. */
export function advanceClock(range: Range, time: number, events?: RangeLog): void {
  for (const site of SITES) {
    if (isDisabled(range, site) && repairedAt(range, site) <= time) events?.push({ kind: 'repaired', site });
  }
  range.now = time;
  for (const side of SIDES) answerRequests(range, side, events);
}
