import type { Seat } from '#worker/core/game.ts';
import { DURATION_NAMES, withEntry, type EventPlan, type Journal } from './journal.ts';
import { isAlert, replay, type Standing } from './replay.ts';

/** Before the first entry it is simply handed in. Later it is an entry, which can be struck out. */
export function withLayout(journal: Journal, side: Seat, layout: string, now: number): Journal {
  if (journal.entries.length > 0) return withEntry(journal, { kind: 'layout', side, layout }, now);
  const [first, second] = journal.layouts.with(side, layout);
  return { ...journal, layouts: [first, second] };
}

/** Likewise. The entry holds only the times that differ. */
export function withTimes(journal: Journal, minutes: EventPlan['minutes'], now: number): Journal {
  if (journal.entries.length === 0) return { ...journal, plan: { ...journal.plan, minutes } };
  const present = replay(journal, now).field.plan.minutes;
  const changes = DURATION_NAMES.filter((name) => minutes[name] !== present[name]).map((name) => [
    name,
    minutes[name],
  ]);
  if (changes.length === 0) return journal;
  return withEntry(journal, { kind: 'times', minutes: Object.fromEntries(changes) }, now);
}

function happeningsOf({ timeline }: Standing): Map<string, string> {
  return new Map(timeline.filter(isAlert).map(({ id, happening }) => [id, JSON.stringify(happening)]));
}

/**
 * An alert that was dismissed is raised again if a correction has put it back in the future, or has changed
 * what it says.
 */
export function withAlertsRenewed(before: Journal, after: Journal, now: number): Journal {
  const standing = replay(after, now);
  // With the start struck out there are no alerts at all, until it is put back.
  if (standing.field.clock.phase === 'ready') return after;
  const [were, are] = [replay(before, now), standing].map(happeningsOf);
  const holds = (id: string): boolean => are.has(id) && (were.get(id) ?? are.get(id)) === are.get(id);
  return { ...after, dismissed: after.dismissed.filter(holds) };
}
