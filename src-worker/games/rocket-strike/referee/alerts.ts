import { advanceClock } from '../rules/range/clock.ts';
import type { RangeEvent } from '../rules/range/events.ts';
import {
  immuneUntil,
  repairedAt,
  requestCount,
  requestDue,
  SIDES,
  SITES,
  type Site,
} from '../rules/range/range.ts';
import { MINUTE, momentOf, nextCall } from './clock.ts';
import type { FieldState } from './field.ts';

/** What happens by itself when a timer runs out. */
export type Happening =
  | Extract<RangeEvent, { kind: 'repaired' | 'answered' }>
  | { readonly kind: 'exposed'; readonly site: Site }
  | { readonly kind: 'gas-cleared' | 'gunsmith' | 'time-up' };

export interface Alert {
  /** The same in every replay that gives this alert. Journals store it, so its form must not change. */
  readonly id: string;
  readonly at: number;
  readonly time: number;
  readonly happening: Happening;
}

/** The match time at which the next timer runs out. */
export function nextDue({ range, clock, gasUntil, plan }: FieldState): number {
  const times = [
    gasUntil,
    nextCall(range.now, plan.minutes.gunsmith * MINUTE),
    ...SITES.flatMap((site) => [repairedAt(range, site), immuneUntil(range, site)]),
    ...SIDES.filter((side) => requestCount(range, side) > 0).map((side) => requestDue(range, side, 0)),
  ];
  return Math.min(clock.length, ...times.filter((time) => time > range.now));
}

function settle(field: FieldState, time: number): Happening[] {
  const { range, clock, plan } = field;
  const events: RangeEvent[] = [];
  advanceClock(range, time, events);
  const happenings: Happening[] = events.filter(
    (event) => event.kind === 'repaired' || event.kind === 'answered',
  );
  for (const site of SITES) {
    const losesImmunity = range.timers.immunity > 0 && immuneUntil(range, site) === time;
    if (losesImmunity) happenings.push({ kind: 'exposed', site });
  }
  if (field.gasUntil === time) happenings.push({ kind: 'gas-cleared' });
  if (time === clock.length) {
    field.clock = { ...clock, phase: 'over', time, at: momentOf(clock, time) };
    happenings.push({ kind: 'time-up' });
  } else if (time % (plan.minutes.gunsmith * MINUTE) === 0) {
    happenings.push({ kind: 'gunsmith' });
  }
  return happenings;
}

function idOf(happening: Happening, time: number): string {
  const subject = happening.kind === 'answered' ? [happening.side, happening.cell] : [];
  return [time, happening.kind, ...('site' in happening ? [happening.site] : subject)].join(' ');
}

/** Brings the field up to the match time `until`, and returns what fell due on the way, in order. */
export function passTime(field: FieldState, until: number): Alert[] {
  const target = Math.max(field.range.now, until);
  // By id, so that a cell asked about twice in one instant is answered once.
  const alerts = new Map<string, Alert>();
  while (field.clock.phase !== 'over' && nextDue(field) <= target) {
    const time = nextDue(field);
    const at = momentOf(field.clock, time);
    for (const happening of settle(field, time)) {
      const id = idOf(happening, time);
      alerts.set(id, { id, at, time, happening });
    }
  }
  advanceClock(field.range, target);
  return [...alerts.values()];
}
