import type { Message } from '../../phrase.ts';
import type { RangeEvent } from '../range/events.ts';
import type { Cell } from '../range/grid.ts';
import { askRadar, cancelRequests, whyNotAsk } from '../range/radar.ts';
import { addPoints, enemyOf, isStruck } from '../range/range.ts';
import { rangeRefusalWords, type RangeRefusal } from '../range/refusals.ts';
import { cellsStruckBy, fireAtGrid, fireAtSite, whyNotFire, whyNotTarget } from '../range/shots.ts';
import { MINUTE, type Phase } from './clock.ts';
import type { Field } from './field.ts';
import type { Deed } from './journal.ts';
import { deskRefusalWords } from './words.ts';

/** When each kind of entry can be made. Points for a task may be reported after the end. */
const PHASES: Readonly<Record<Deed['kind'], readonly Phase[]>> = {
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
};

const PHASE_AFTER = { start: 'running', pause: 'paused', resume: 'running', finish: 'over' } as const;

const refuse = (kind: keyof typeof deskRefusalWords): Message => ({ phrase: deskRefusalWords[kind] });
const worded = (why: RangeRefusal | null): Message | null =>
  why && { phrase: rangeRefusalWords[why.kind], values: why };

/** Null if the entry is possible now. Ammunition is real, and so is for the people at the weapon to check. */
export function whyNotEnter(field: Field, deed: Deed): Message | null {
  const { range, clock } = field;
  if (!PHASES[deed.kind].includes(clock.phase)) return refuse(clock.phase);
  switch (deed.kind) {
    case 'start':
      return field.hasLayouts ? null : refuse('noLayouts');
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
export function cellsAimedAt(deed: Deed): readonly Cell[] {
  if (deed.kind === 'grid-shot') return cellsStruckBy(deed.weapon, deed.cell);
  return deed.kind === 'ask' ? [deed.cell] : [];
}

/** Those of them that were fired at before, which may mean that a call was misheard. */
export function cellsRepeated({ range }: Field, deed: Deed): Cell[] {
  return 'cell' in deed ? cellsAimedAt(deed).filter((cell) => isStruck(range, enemyOf(deed.side), cell)) : [];
}

/** Carries out a possible entry, made at the moment `at`, up to which the field has been brought. */
export function enter(field: Field, deed: Deed, at: number, events: RangeEvent[]): void {
  const { range } = field;
  switch (deed.kind) {
    case 'grid-shot':
      return fireAtGrid(range, deed.side, deed.weapon, deed.cell, events);
    case 'site-shot':
      return fireAtSite(range, deed.side, deed.weapon, deed.site, events);
    case 'ask':
      return askRadar(range, deed.side, deed.cell, events);
    case 'points':
      return addPoints(range, deed.side, deed.points);
    case 'hold':
      if (field.radarHolder !== null) cancelRequests(range, field.radarHolder, events);
      field.radarHolder = deed.side;
      return;
    case 'gas':
      field.gasUntil = range.now + deed.minutes * MINUTE;
      return;
    default:
      field.clock = { ...field.clock, phase: PHASE_AFTER[deed.kind], time: range.now, at };
  }
}
