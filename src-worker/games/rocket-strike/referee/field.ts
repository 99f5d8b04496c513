import type { Seat } from '#worker/core/game.ts';
import { createRange, hideObject, SIDES, type Range, type Timers } from '../rules/range/range.ts';
import { STANDARD_RULES } from '../rules/ruleset.ts';
import { MINUTE, type Clock } from './clock.ts';
import type { EventPlan, Journal } from './journal.ts';
import { readLayout } from './layouts.ts';

/** How a real event stands at one moment. Its times are milliseconds of the match clock. */
export interface FieldState {
  /** With the times now in force. */
  plan: EventPlan;
  readonly layouts: readonly (string | null)[];
  range: Range;
  clock: Clock;
  radarHolder: Seat | null;
  gasUntil: number;
}

export function timersOf({ minutes: { radar, repair, immunity } }: EventPlan): Timers {
  return { radar: radar * MINUTE, repair: repair * MINUTE, immunity: immunity * MINUTE };
}

/** A mended layout and a changed length hold from the start, so that they can undo a miss or an end. */
export function createField({ plan, layouts: handedIn, entries }: Journal): FieldState {
  const layouts = [...handedIn];
  let length = plan.minutes.match;
  for (const { deed } of entries.filter(({ struck }) => !struck)) {
    if (deed.kind === 'layout') layouts[deed.side] = deed.layout;
    if (deed.kind === 'times') length = deed.minutes.match ?? length;
  }
  const range = createRange(STANDARD_RULES, timersOf(plan));
  for (const side of SIDES) {
    const reading = readLayout(layouts[side] ?? '', 'latin');
    if ('layout' in reading) for (const placement of reading.layout) hideObject(range, side, placement);
  }
  const clock: Clock = { phase: 'ready', time: 0, at: 0, length: length * MINUTE };
  return { plan, layouts, range, clock, radarHolder: null, gasUntil: 0 };
}
