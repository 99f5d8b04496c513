import type { Seat } from '../../rules.ts';
import { createRange, hideObject, SIDES, type Range } from '../range/range.ts';
import { MINUTE, type Clock } from './clock.ts';
import type { Journal, Plan } from './journal.ts';
import { readLayout } from './layouts.ts';

/** How a real event stands at one moment. Its times are milliseconds of the match clock. */
export interface Field {
  readonly plan: Plan;
  readonly hasLayouts: boolean;
  readonly range: Range;
  clock: Clock;
  radarHolder: Seat | null;
  gasUntil: number;
}

export function createField({ plan, layouts }: Journal): Field {
  const { radar, repair, immunity, match } = plan.minutes;
  const range = createRange({ radar: radar * MINUTE, repair: repair * MINUTE, immunity: immunity * MINUTE });
  for (const side of SIDES) {
    const reading = readLayout(layouts[side] ?? '', 'latin');
    if ('layout' in reading) for (const placement of reading.layout) hideObject(range, side, placement);
  }
  const clock: Clock = { phase: 'ready', time: 0, at: 0, length: match * MINUTE };
  return { plan, hasLayouts: !layouts.includes(null), range, clock, radarHolder: null, gasUntil: 0 };
}
