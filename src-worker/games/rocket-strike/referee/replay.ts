import type { Message } from '#worker/core/phrase.ts';
import type { RangeEvent } from '../rules/range/events.ts';
import { passTime, type Alert } from './alerts.ts';
import { momentOf, timeAt } from './clock.ts';
import { enter, whyNotEnter } from './deeds.ts';
import { createField, type FieldState } from './field.ts';
import type { Entry, EntryDeed, EventPlan, Journal } from './journal.ts';

/** An entry of the journal with what came of it. One that is struck out or flagged has no effect. */
export interface EntryResult {
  readonly index: number;
  readonly at: number;
  readonly time: number;
  readonly deed: EntryDeed;
  readonly struck: boolean;
  /** Why it is impossible, now that an earlier entry has been struck out or put back. */
  readonly flag: Message | null;
  readonly events: readonly RangeEvent[];
  /** With the times that were in force. */
  readonly plan: EventPlan;
}

export type Line = EntryResult | Alert;

export interface Standing {
  readonly field: FieldState;
  readonly timeline: readonly Line[];
}

export const isAlert = (line: Line): line is Alert => 'happening' in line;

export function outcomesOf(timeline: readonly Line[]): EntryResult[] {
  return timeline.filter((line): line is EntryResult => !isAlert(line));
}

interface Limit {
  readonly moment: number;
  readonly time: number;
}

/**
 * How late each entry can be, by what follows it. None is later than a match time that the organiser then
 * set, and a struck one moves the clock no further than the next that stands. So a wrong clock ends no
 * match for good.
 */
function limitsOf(entries: readonly Entry[], now: number): Limit[] {
  let [next, time] = [now, Infinity];
  const limits = entries.toReversed().map(({ at, deed, struck }) => {
    if (struck) return { moment: Math.min(at, next), time };
    next = deed.kind === 'jump' ? at - deed.by : at;
    if (deed.kind === 'set-time') time = Math.min(time, deed.time);
    return { moment: at, time };
  });
  return limits.reverse();
}

/** How the event stands at the moment `now`, worked out afresh from its first entry. */
export function replay(journal: Journal, now: number): Standing {
  const field = createField(journal);
  const timeline: Line[] = [];
  const limits = limitsOf(journal.entries, now);
  for (const [index, { at, deed, struck }] of journal.entries.entries()) {
    const limit = limits[index];
    if (deed.kind === 'jump' && !struck) field.clock = { ...field.clock, at: field.clock.at + deed.by };
    timeline.push(...passTime(field, Math.min(limit.time, timeAt(field.clock, limit.moment))));
    const { clock, range, plan } = field;
    // Reckoned from its last entry, a clock shows nothing earlier, in whichever window it is read.
    if (clock.phase === 'running')
      field.clock = { ...clock, time: range.now, at: momentOf(clock, range.now) };
    const flag = struck ? null : whyNotEnter(field, deed);
    const events: RangeEvent[] = [];
    if (!struck && !flag) enter(field, deed, at, events);
    timeline.push({ index, at, time: range.now, deed, struck, flag, events, plan });
  }
  timeline.push(...passTime(field, timeAt(field.clock, now)));
  return { field, timeline };
}
