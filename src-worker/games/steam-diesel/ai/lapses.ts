import type { Lapse } from '#worker/ai/planner/model.ts';
import type { Draft, Order } from '#worker/protocol/search.ts';
import { NO_HEX } from '../rules/hex.ts';
import { hexOf, unitsOf, type Unit } from '../rules/state.ts';
import { release } from './battle-model.ts';
import { BIASES, HEEDLESS, LURED } from './policy/biases.ts';
import { instruction } from './policy/orders.ts';
import { nearestEnemy } from './policy/strategy.ts';
import { mannerOf } from './policy/styles.ts';
import type { Turn } from './policy/turn.ts';

/**
 * What a beginner does with a unit. One that is lured strikes the nearest enemy at any cost, or else makes for it,
 * unless its side's style is to wait.
 */
function ordersFor(turn: Turn, unit: Unit, lapse: Lapse): Order[] {
  const hex = hexOf(turn.state, unit);
  if (lapse === 'forgotten') return [instruction('rest', unit, hex)];
  const prize = lapse === 'prize' ? nearestEnemy(turn, hex) : NO_HEX;
  if (prize === NO_HEX) return [instruction('bias', unit, BIASES.indexOf(HEEDLESS))];
  const bias = mannerOf(turn.state)?.seeks === null ? HEEDLESS : LURED;
  return [instruction('bias', unit, BIASES.indexOf(bias)), instruction('strike', unit, prize)];
}

/** `draft` for the turn that is beginning, with a lapse in place of the orders of each unit that draws one. */
export function withLapses(turn: Turn, { strategy, orders }: Draft, draw: () => Lapse | null): Draft {
  let kept = orders;
  const slips: Order[] = [];
  for (const unit of unitsOf(turn.state, turn.seat)) {
    const lapse = hexOf(turn.state, unit) === NO_HEX ? null : draw();
    if (!lapse) continue;
    kept = release(kept, [unit]);
    slips.push(...ordersFor(turn, unit, lapse));
  }
  return { strategy, orders: [...slips, ...kept] };
}
