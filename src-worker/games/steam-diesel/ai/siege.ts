import type { Seat } from '#worker/core/game.ts';
import { unitDamage } from '../rules/fire.ts';
import { NO_HEX } from '../rules/hex.ts';
import { enemyOf } from '../rules/map.ts';
import { incomeOf } from '../rules/score.ts';
import {
  firstUnit,
  headquartersHealth,
  headquartersOf,
  hexOf,
  typeOf,
  unitsEnd,
  type State,
} from '../rules/state.ts';
import { GUN_RANGE, type DistanceCache } from './distance-cache.ts';
import { SOLDIER_RANGE } from './policy/danger.ts';
import { stockToSpend } from './worth.ts';

const LONGEST_SIEGE = 24;

/** The damage a turn that first arrives in each coming turn. */
const arrivals = new Int32Array(LONGEST_SIEGE);

/** Roughly how many turns `seat` needs to raze the enemy's headquarters if nobody hinders it. */
export function siegeTurns(state: State, distances: DistanceCache, seat: Seat): number {
  const goal = headquartersOf(state, enemyOf(seat));
  const fuelIncome = incomeOf(state, seat, 'fuel');
  const waterIncome = incomeOf(state, seat, 'water');
  let fuel = stockToSpend(state, seat, 'fuel');
  let water = stockToSpend(state, seat, 'water');
  for (let turn = 0; turn < LONGEST_SIEGE; turn++) arrivals[turn] = 0;
  for (let unit = firstUnit(state, seat), end = unitsEnd(state, seat); unit < end; unit++) {
    const hex = hexOf(state, unit);
    if (hex === NO_HEX) continue;
    const type = typeOf(state, unit);
    let delay = distances.distance(hex, goal) - SOLDIER_RANGE;
    if (type.resource) {
      const steps = Math.max(0, distances.journey(type, hex, goal) - GUN_RANGE);
      const debt = type.resource === 'fuel' ? -(fuel -= steps * type.use) : -(water -= steps * type.use);
      const saving = debt / Math.max(1, type.resource === 'fuel' ? fuelIncome : waterIncome);
      delay = steps === 0 ? 0 : Math.ceil(Math.max(saving, steps / type.steps - 1));
    }
    if (delay < LONGEST_SIEGE) arrivals[Math.max(0, delay)] += unitDamage(type, false, 'headquarters');
  }

  let health = headquartersHealth(state, enemyOf(seat));
  let damage = 0;
  for (let turn = 0; turn < LONGEST_SIEGE; turn++) {
    damage += arrivals[turn];
    if (damage >= health) return turn + health / damage;
    health -= damage;
  }
  return LONGEST_SIEGE;
}
