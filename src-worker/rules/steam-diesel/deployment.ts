import type { Seat } from '../rules.ts';
import { distance, type Hex } from './hex.ts';
import { isContaminated, isInPart } from './map.ts';
import { isFree } from './pieces.ts';
import { firstUnit, headquartersOf, typeOf, unitsEnd, type State } from './state.ts';
import { isVehicle, needsCleanGround, type UnitType } from './units.ts';

/** S10. */
export const DEPLOYMENT_RADIUS = 5;

/** S3. */
export function pointsLeft(state: State, seat: Seat): number {
  let points = state.setup.budget;
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) {
    points -= typeOf(state, unit).points;
  }
  return points;
}

/** S3: how many more infantry units, specialists included, the side may raise. */
export function infantryLeft(state: State, seat: Seat): number {
  let room = state.setup.infantryCap;
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) {
    if (!isVehicle(typeOf(state, unit))) room--;
  }
  return room;
}

export function mayBuy(state: State, seat: Seat, type: UnitType): boolean {
  return type.points <= pointsLeft(state, seat) && (isVehicle(type) || infantryLeft(state, seat) > 0);
}

function suits(state: State, seat: Seat, type: UnitType, hex: Hex): boolean {
  const { map } = state;
  return (
    isInPart(map, seat, hex) && isFree(state, hex) && !(needsCleanGround(type) && isContaminated(map, hex))
  );
}

/** S10: how far from the headquarters, which is placed, a unit of `type` may start. */
export function deploymentRadius(state: State, seat: Seat, type: UnitType): number {
  const { grid } = state.map;
  const headquarters = headquartersOf(state, seat);
  let nearest = Infinity;
  for (let hex = 0; hex < grid.size && nearest > DEPLOYMENT_RADIUS; hex++) {
    if (suits(state, seat, type, hex)) nearest = Math.min(nearest, distance(grid, headquarters, hex));
  }
  return Math.max(nearest, DEPLOYMENT_RADIUS);
}

/** S10: the hexes where a unit of `type` may start. */
export function deploymentHexes(state: State, seat: Seat, type: UnitType): Hex[] {
  const { grid } = state.map;
  const headquarters = headquartersOf(state, seat);
  const radius = deploymentRadius(state, seat, type);
  const band = (radius + 1) * grid.columns;
  const hexes: Hex[] = [];
  for (let hex = Math.max(0, headquarters - band); hex < Math.min(grid.size, headquarters + band); hex++) {
    if (suits(state, seat, type, hex) && distance(grid, headquarters, hex) <= radius) hexes.push(hex);
  }
  return hexes;
}
