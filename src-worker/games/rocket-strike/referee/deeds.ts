import type { Seat } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import type { RangeEvent } from '../rules/range/events.ts';
import type { Cell } from '../rules/range/grid.ts';
import { askRadar, cancelRequests, whyNotAsk } from '../rules/range/radar.ts';
import {
  addPoints,
  enemyOf,
  isStruck,
  marksAt,
  requestCount,
  requestDue,
  requestedCells,
  SCOUTED,
  type Range,
} from '../rules/range/range.ts';
import { rangeRefusalWords, type RangeRefusal } from '../rules/range/refusals.ts';
import { cellsStruckBy, fireAtGrid, fireAtSite, whyNotFire, whyNotTarget } from '../rules/range/shots.ts';
import { STANDARD_RULES } from '../rules/ruleset.ts';
import { MINUTE, type Phase } from './clock.ts';
import { timersOf, type FieldState } from './field.ts';
import type { EntryDeed } from './journal.ts';
import { deskRefusalWords } from './words.ts';

const ALWAYS: readonly Phase[] = ['ready', 'running', 'paused', 'over'];

/** When each kind of entry can be made. Points for a task may be reported after the end. */
const PHASES: Readonly<Record<EntryDeed['kind'], readonly Phase[]>> = {
  start: ['ready'],
  pause: ['running'],
  resume: ['paused'],
  finish: ['running', 'paused'],
  'grid-shot': ['running'],
  'site-shot': ['running'],
  ask: ['running'],
  gas: ['running'],
  hold: ['running', 'paused'],
  points: ['running', 'paused', 'over'],
  'set-time': ['running', 'paused'],
  layout: ALWAYS,
  times: ALWAYS,
  jump: ALWAYS,
};

const PHASE_AFTER = { start: 'running', pause: 'paused', resume: 'running', finish: 'over' } as const;

const refuse = (kind: keyof typeof deskRefusalWords): Message => ({ phrase: deskRefusalWords[kind] });
const worded = (why: RangeRefusal | null): Message | null =>
  why && { phrase: rangeRefusalWords[why.kind], values: why };

/** Null if the entry is possible now. Ammunition is real, and so is for the people at the weapon to check. */
export function whyNotEnter(field: FieldState, deed: EntryDeed): Message | null {
  const { range, clock } = field;
  if (!PHASES[deed.kind].includes(clock.phase)) return refuse(clock.phase);
  switch (deed.kind) {
    case 'start':
      return field.layouts.includes(null) ? refuse('noLayouts') : null;
    case 'grid-shot':
      return worded(whyNotFire(range, deed.weapon));
    case 'site-shot':
      return worded(whyNotFire(range, deed.weapon) ?? whyNotTarget(range, deed.weapon, deed.site));
    case 'ask':
      return (
        worded(whyNotAsk(range, deed.side)) ?? (field.radarHolder === deed.side ? null : refuse('notHolder'))
      );
    case 'hold':
      return field.radarHolder === deed.side ? refuse('sameHolder') : null;
    case 'gas':
      return range.now < field.gasUntil ? refuse('gasAlready') : null;
    default:
      return null;
  }
}

/** The cells of the enemy's grid that the entry concerns. */
export function cellsAimedAt(deed: EntryDeed): readonly Cell[] {
  if (deed.kind === 'grid-shot') return cellsStruckBy(STANDARD_RULES, deed.weapon, deed.cell);
  return deed.kind === 'ask' ? [deed.cell] : [];
}

/** Those of them that were fired at before, which may mean that a call was misheard. */
export function cellsRepeated({ range }: FieldState, deed: EntryDeed): Cell[] {
  return 'cell' in deed ? cellsAimedAt(deed).filter((cell) => isStruck(range, enemyOf(deed.side), cell)) : [];
}

/** True for a radar request about a cell that the side is waiting to hear of, or has heard of. */
export function isAskedAgain({ range }: FieldState, deed: EntryDeed): boolean {
  if (deed.kind !== 'ask') return false;
  const isAnswered = (marksAt(range, enemyOf(deed.side), deed.cell) & SCOUTED) !== 0;
  return isAnswered || requestedCells(range, deed.side).includes(deed.cell);
}

/** The radar answers in order, so after its time is shortened a request still waits for the one before. */
function askInTurn(range: Range, side: Seat, cell: Cell, events: RangeEvent[]): void {
  const count = requestCount(range, side);
  const queued = count > 0 ? requestDue(range, side, count - 1) - range.now : 0;
  const timers = { ...range.timers, radar: Math.max(range.timers.radar, queued) };
  askRadar({ ...range, timers }, side, cell, events);
}

/** Carries out a possible entry, made at the moment `at`, up to which the field has been brought. */
export function enter(field: FieldState, deed: EntryDeed, at: number, events: RangeEvent[]): void {
  const { range } = field;
  switch (deed.kind) {
    case 'grid-shot':
      return fireAtGrid(range, deed.side, deed.weapon, deed.cell, events);
    case 'site-shot':
      return fireAtSite(range, deed.side, deed.weapon, deed.site, events);
    case 'ask':
      return askInTurn(range, deed.side, deed.cell, events);
    case 'points':
      return addPoints(range, deed.side, deed.points);
    case 'hold':
      if (field.radarHolder !== null) cancelRequests(range, field.radarHolder, events);
      field.radarHolder = deed.side;
      return;
    case 'gas':
      field.gasUntil = range.now + deed.minutes * MINUTE;
      return;
    case 'times':
      field.plan = { ...field.plan, minutes: { ...field.plan.minutes, ...deed.minutes } };
      field.range = { ...range, timers: timersOf(field.plan) };
      return;
    case 'set-time':
      field.clock = { ...field.clock, time: deed.time, at };
      return;
    // These have had their effect before time passed up to them.
    case 'layout':
    case 'jump':
      return;
    default:
      field.clock = { ...field.clock, phase: PHASE_AFTER[deed.kind], time: range.now, at };
  }
}
