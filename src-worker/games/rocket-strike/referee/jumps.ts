import { MINUTE, SECOND, type Phase } from './clock.ts';
import { withEntry, type Journal } from './journal.ts';
import { replay } from './replay.ts';

/** A smaller move of the computer's clock is its own tuning. */
const SMALLEST_JUMP = 10 * SECOND;
/** How often `seenAt` is stored during a match. */
export const SEEN_PERIOD = 30 * SECOND;
/** The app may be closed for this long, as after a crash, with no question asked. */
const LONGEST_RESTART = 2 * MINUTE;
/** How near a person sets a clock. */
const SET_BY_HAND = 2 * MINUTE;

/** A look at the computer's clock, and how much time is known to have passed since the one before. */
export interface ClockReading {
  readonly from: number;
  readonly to: number;
  readonly passed: number;
}

/** The first look after the event is opened. Version 1 stored no `seenAt`, so only a clock set back shows. */
export function firstReading({ seenAt, entries }: Journal, now: number): ClockReading {
  const from = seenAt ?? Math.max(now, entries.findLast(({ struck }) => !struck)?.at ?? now);
  return { from, to: now, passed: LONGEST_RESTART };
}

export function phaseWhenSeen(journal: Journal, now: number): Phase {
  return replay(journal, journal.seenAt ?? now).field.clock.phase;
}

/** True if the computer's clock has jumped in a way that could move the match clock. */
export function isJump(journal: Journal, { from, to, passed }: ClockReading): boolean {
  if (to < from - SMALLEST_JUMP) return journal.entries.length > 0;
  return to > from + passed + SMALLEST_JUMP && replay(journal, from).field.clock.phase === 'running';
}

/** The organiser has ruled that the match time is right as it stands. */
export function withJumpSettled(journal: Journal): Journal {
  const settled = { ...journal };
  delete settled.jump;
  return settled;
}

/**
 * The jump ahead that awaits a ruling, or `most` of it, was no match time. Entries made since keep their
 * distance from it.
 */
export function withJumpLeftOut(journal: Journal, most = Infinity): Journal {
  const { jump, entries } = journal;
  if (!jump || jump.by < 0) return journal;
  const rest = jump.by > most + SMALLEST_JUMP ? jump.by - most : 0;
  const entry = { at: jump.at - rest, deed: { kind: 'jump', by: jump.by - rest }, struck: false } as const;
  const noted = { ...journal, entries: entries.toSpliced(jump.index, 0, entry) };
  return rest > 0 ? { ...noted, jump: { ...jump, by: rest, index: jump.index + 1 } } : withJumpSettled(noted);
}

/** How much of a jump ahead only puts right a clock that went back: just now, or by just as much. */
function lagPutRight({ entries, jump }: Journal, by: number): number {
  const lag = entries.reduce(
    (sum, { deed, struck }) => (deed.kind === 'jump' && !struck ? sum - deed.by : sum),
    0,
  );
  const wentBackJustNow = jump !== undefined && jump.by < 0;
  return Math.abs(by - lag) < SET_BY_HAND || (wentBackJustNow && by > lag) ? lag : 0;
}

/**
 * Notes a jump for the organiser to rule on. Meanwhile a jump back is left out of the match time, which
 * cannot run backwards, and a jump ahead counts, since a sleep or a closed app looks just the same.
 */
export function withJump(journal: Journal, { from, to }: ClockReading): Journal {
  const jump = { at: to, by: to - from, index: journal.entries.length };
  if (jump.by > 0) {
    const lag = lagPutRight(journal, jump.by);
    return lag > 0 ? withJumpLeftOut({ ...journal, jump }, lag) : { ...journal, jump };
  }

  // As far as it takes back a jump ahead that awaits a ruling, that one was no sleep.
  const carriedOn = withEntry(withJumpLeftOut(journal, -jump.by), { kind: 'jump', by: jump.by }, to);
  const isStillAhead = (carriedOn.jump?.by ?? 0) > 0;
  const { phase, time, length } = replay(carriedOn, to).field.clock;
  return !isStillAhead && (phase === 'running' || time === length) ? { ...carriedOn, jump } : carriedOn;
}
