import type { Message } from '../../phrase.ts';
import type { RangeEvent } from '../range/events.ts';
import { passTime, type Alert } from './alerts.ts';
import { enter, whyNotEnter } from './deeds.ts';
import { createField, type Field } from './field.ts';
import type { Deed, Journal } from './journal.ts';

/** An entry of the journal with what came of it. One that is struck out or flagged has no effect. */
export interface Outcome {
  readonly index: number;
  readonly at: number;
  readonly time: number;
  readonly deed: Deed;
  readonly struck: boolean;
  /** Why it is impossible, now that an earlier entry has been struck out or put back. */
  readonly flag: Message | null;
  readonly events: readonly RangeEvent[];
}

export type Line = Outcome | Alert;

export interface Standing {
  readonly field: Field;
  readonly timeline: readonly Line[];
}

export const isAlert = (line: Line): line is Alert => 'happening' in line;

/** How the event stands at the moment `now`, worked out afresh from its first entry. */
export function replay(journal: Journal, now: number): Standing {
  const field = createField(journal);
  const timeline: Line[] = [];
  for (const [index, { at, deed, struck }] of journal.entries.entries()) {
    timeline.push(...passTime(field, at));
    const flag = struck ? null : whyNotEnter(field, deed);
    const events: RangeEvent[] = [];
    if (!struck && !flag) enter(field, deed, at, events);
    timeline.push({ index, at, time: field.range.now, deed, struck, flag, events });
  }
  timeline.push(...passTime(field, now));
  return { field, timeline };
}
