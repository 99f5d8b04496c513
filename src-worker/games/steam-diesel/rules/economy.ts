import { isVehicle, type UnitType } from './units.ts';

/** S11: what each mine or well pays its owner a turn. */
export const SITE_YIELD = 4;

/** S13: a vehicle's longest path. */
export const MOST_STEPS = 10;

/** S13, S15: in the vehicle's own resource. Infantry pays nothing. */
export function moveCost(type: UnitType, steps: number, carrying: boolean): number {
  return type.use * steps * (carrying ? 2 : 1);
}

/** The longest move that `stock` of the unit's resource pays for. */
export function affordableSteps(type: UnitType, stock: number, carrying: boolean): number {
  if (!isVehicle(type)) return 1;
  return Math.min(MOST_STEPS, Math.floor(stock / moveCost(type, 1, carrying)));
}
