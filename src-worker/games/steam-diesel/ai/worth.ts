import type { Seat } from '#worker/core/game.ts';
import { isObjectiveUnit, objectiveOf } from '../rules/objective.ts';
import { incomeOf } from '../rules/score.ts';
import {
  firstUnit,
  healthOf,
  NO_UNIT,
  stockOf,
  typeOf,
  unitsEnd,
  type State,
  type Unit,
} from '../rules/state.ts';
import { isVehicle, type Resource, type UnitType } from '../rules/units.ts';
import { TUNING } from './policy/tuning.ts';

const OBJECTIVE_WORTH = 40;

/** What a unit with `health` left is worth to its side, in army points. */
export function worthOf(type: UnitType, health: number): number {
  if (health <= 0) return 0;
  if (!isVehicle(type)) return Math.max(type.points, TUNING.soldierWorth);
  return type.points * (TUNING.wreckShare + ((1 - TUNING.wreckShare) * health) / type.health);
}

/** What a courier or a quarry is worth beyond its points, to both sides. */
export function stakeIn(state: State, unit: Unit): number {
  const objective = objectiveOf(state);
  return objective && unit !== NO_UNIT && isObjectiveUnit(state, objective, unit) ? OBJECTIVE_WORTH : 0;
}

export function armyWorth(state: State, seat: Seat): number {
  let worth = 0;
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) {
    worth += worthOf(typeOf(state, unit), healthOf(state, unit));
  }
  return worth;
}

/** The stock that the side will have in its next turn, or has in this one. */
export function stockToSpend(state: State, seat: Seat, resource: Resource): number {
  return stockOf(state, seat, resource) + (state.actor === seat ? 0 : incomeOf(state, seat, resource));
}

/** A unit of fuel or water is cheap to a side that has plenty. */
export function priceOfStock(stock: number): number {
  return (TUNING.stockPrice * TUNING.plenty) / (TUNING.plenty + stock);
}
