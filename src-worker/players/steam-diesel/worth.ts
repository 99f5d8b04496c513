import type { Seat } from '../../rules/rules.ts';
import { firstUnit, healthOf, typeOf, unitsEnd, type State } from '../../rules/steam-diesel/state.ts';
import { isVehicle, type UnitType } from '../../rules/steam-diesel/units.ts';
import { DOCTRINE } from './doctrine.ts';

/** What a unit with `health` left is worth to its side, in army points. */
export function worthOf(type: UnitType, health: number): number {
  if (health <= 0) return 0;
  if (!isVehicle(type)) return Math.max(type.points, DOCTRINE.soldierWorth);
  return type.points * (DOCTRINE.wreckShare + ((1 - DOCTRINE.wreckShare) * health) / type.health);
}

export function armyWorth(state: State, seat: Seat): number {
  let worth = 0;
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) {
    worth += worthOf(typeOf(state, unit), healthOf(state, unit));
  }
  return worth;
}

/** A unit of fuel or water is cheap to a side that has plenty. */
export function priceOfStock(stock: number): number {
  return (DOCTRINE.stockPrice * DOCTRINE.plenty) / (DOCTRINE.plenty + stock);
}
