import * as v from 'valibot';
import { LONGEST_TEXT } from '#worker/core/headers.ts';
import { CELL_COUNT } from '../rules/range/grid.ts';
import { SIDES, SITES } from '../rules/range/range.ts';
import { STANDARD_RULES } from '../rules/ruleset.ts';
import { MINUTE } from './clock.ts';
import { readLayout } from './layouts.ts';

/** Version 2 only adds to version 1, so one schema reads both. */
export const JOURNAL_VERSION = 2;
export const LONGEST_NAME = 40;
export const MOST_POINTS = 1000;

/** The lengths of time that the organiser sets, in minutes. */
export const DURATIONS = {
  match: { usual: 360, least: 10, most: 2880 },
  radar: { usual: STANDARD_RULES.radarMinutes, least: 1, most: 240 },
  repair: { usual: STANDARD_RULES.repairMinutes, least: 1, most: 240 },
  immunity: { usual: STANDARD_RULES.immunityMinutes, least: 0, most: 240 },
  gas: { usual: STANDARD_RULES.gasMinutes, least: 1, most: 240 },
  gunsmith: { usual: 60, least: 5, most: 240 },
} as const;

export type Duration = keyof typeof DURATIONS;
export const DURATION_NAMES = Object.keys(DURATIONS) as Duration[];

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

function eachDuration<Value>(valueOf: (duration: Duration) => Value): Record<Duration, Value> {
  const pairs = DURATION_NAMES.map((duration) => [duration, valueOf(duration)]);
  return Object.fromEntries(pairs);
}

export const USUAL_MINUTES = eachDuration((duration) => DURATIONS[duration].usual as number);

const minutes = eachDuration((duration) => between(DURATIONS[duration].least, DURATIONS[duration].most));
const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_NAME));
const side = v.picklist(SIDES);
const cell = between(0, CELL_COUNT - 1);
const weapon = v.picklist(['rocket', 'shell']);
const LAST_DATE = 8.64e15;
/** Milliseconds since 1970. */
const moment = between(0, LAST_DATE);

/** How far the computer's clock moved, in milliseconds: negative if back. */
const leap = between(-LAST_DATE, LAST_DATE);

/** Objects by their ends, in Latin letters whatever the plan's alphabet. */
const layout = v.pipe(
  v.string(),
  v.check((text) => 'layout' in readLayout(text, 'latin'), 'The layout breaks the rules'),
);

const planSchema = v.object({
  names: v.strictTuple([name, name]),
  alphabet: v.picklist(['latin', 'cyrillic']),
  minutes: v.object(minutes),
});

const deedSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['start', 'pause', 'resume', 'finish']) }),
  v.object({ kind: v.literal('grid-shot'), side, weapon, cell }),
  v.object({ kind: v.literal('site-shot'), side, weapon, site: v.picklist(SITES) }),
  v.object({ kind: v.literal('ask'), side, cell }),
  v.object({ kind: v.literal('hold'), side: v.nullable(side) }),
  v.object({ kind: v.literal('gas'), minutes: minutes.gas }),
  v.object({
    kind: v.literal('points'),
    side,
    points: between(-MOST_POINTS, MOST_POINTS),
    note: v.pipe(v.string(), v.maxLength(LONGEST_TEXT)),
  }),
  v.object({ kind: v.literal('layout'), side, layout }),
  v.object({ kind: v.literal('times'), minutes: v.partial(v.object(minutes)) }),
  v.object({ kind: v.literal('set-time'), time: between(0, DURATIONS.match.most * MINUTE) }),
  v.object({ kind: v.literal('jump'), by: leap }),
]);

/** All that is stored of an event. The score and the timers follow from it and the time of day. */
export const journalSchema = v.object({
  plan: planSchema,
  /** Null until it is handed in. */
  layouts: v.strictTuple([v.nullable(layout), v.nullable(layout)]),
  entries: v.array(v.object({ at: moment, deed: deedSchema, struck: v.boolean() })),
  /** The ids of the alerts that the organiser has dealt with. */
  dismissed: v.array(v.string()),
  /** When the app last saw the event, by which a later start tells that the computer's clock has moved. */
  seenAt: v.optional(moment),
  /** A jump of that clock that the organiser has not yet ruled on, and how many entries came before it. */
  jump: v.optional(v.object({ at: moment, by: leap, index: between(0, Number.MAX_SAFE_INTEGER) })),
});

export type EventPlan = v.InferOutput<typeof planSchema>;
export type EntryDeed = v.InferOutput<typeof deedSchema>;
export type Jump = NonNullable<Journal['jump']>;
export type Entry = Journal['entries'][number];
export type Journal = v.InferOutput<typeof journalSchema>;

export function createJournal(plan: EventPlan): Journal {
  return { plan, layouts: [null, null], entries: [], dismissed: [] };
}

export function withEntry(journal: Journal, deed: EntryDeed, at: number): Journal {
  return { ...journal, entries: [...journal.entries, { at, deed, struck: false }] };
}

export function withStruck(journal: Journal, index: number, struck: boolean): Journal {
  return { ...journal, entries: journal.entries.with(index, { ...journal.entries[index], struck }) };
}
