import type { Seat } from '#worker/core/game.ts';
import { isScreened, lineEnd, linesOf, unitDamage } from './fire.ts';
import { distance, neighboursOf, NO_HEX, type Hex } from './hex.ts';
import { hasTrench, isFree, kindAt } from './pieces.ts';
import { Reach } from './reach.ts';
import { incomeOf } from './score.ts';
import {
  headquartersOf,
  hexOf,
  passengerOf,
  stockOf,
  typeOf,
  unitsOf,
  type State,
  type Unit,
} from './state.ts';
import { affordableSteps, isVehicle, needsCleanGround } from './units.ts';

const reach = new Reach();

/** Where the unit could stand after next turn's move, if it had its side's whole stock and income. */
function standsOf(state: State, seat: Seat, unit: Unit, carrying: boolean): Hex[] {
  const type = typeOf(state, unit);
  const { resource } = type;
  const stock = resource ? stockOf(state, seat, resource) + incomeOf(state, seat, resource) : 0;
  reach.explore(state, hexOf(state, unit), affordableSteps(type, stock, carrying), needsCleanGround(type));
  return Array.from({ length: reach.count }, (_, index) => reach.hexAt(index));
}

/** Where `vehicle` could set `soldier` down, who may board before or after it drives. */
function landingsOf(state: State, seat: Seat, vehicle: Unit, soldier: Unit): Hex[] {
  const { grid } = state.map;
  const hex = hexOf(state, soldier);
  const isBeside = (stand: Hex): boolean => hex !== NO_HEX && distance(grid, hex, stand) === 1;
  const ridesAlong = passengerOf(state, vehicle) === soldier || isBeside(hexOf(state, vehicle));
  const stands = [
    ...(ridesAlong ? standsOf(state, seat, vehicle, true) : []),
    ...standsOf(state, seat, vehicle, false).filter(isBeside),
  ];
  return stands.flatMap((stand) => neighboursOf(grid, stand)).filter((landing) => isFree(state, landing));
}

/**
 * The damage that `seat` could deal on each hex in its next turn, were the other pieces to stay as they are.
 * Every unit counts as though all the stock were its own, so a sum is an upper bound.
 */
export function threatsOf(state: State, seat: Seat): Uint16Array {
  const { grid } = state.map;
  const threats = new Uint16Array(grid.size);
  const units = unitsOf(state, seat);
  const vehicles = units.filter((unit) => isVehicle(typeOf(state, unit)));
  for (const unit of units) {
    const type = typeOf(state, unit);
    const stands = hexOf(state, unit) === NO_HEX ? [] : standsOf(state, seat, unit, false);
    const landings = isVehicle(type)
      ? []
      : vehicles.flatMap((vehicle) => landingsOf(state, seat, vehicle, unit));
    const hits = new Map<Hex, number>();
    for (const stand of new Set([...stands, ...landings])) {
      for (let line = 0; line < linesOf(type); line++) {
        const hex = lineEnd(grid, stand, line);
        if (hex === NO_HEX || isScreened(state, stand, line, hexOf(state, unit))) continue;
        hits.set(
          hex,
          Math.max(hits.get(hex) ?? 0, unitDamage(type, hasTrench(state, stand), kindAt(state, hex))),
        );
      }
    }
    for (const [hex, damage] of hits) threats[hex] += damage;
  }
  const headquarters = headquartersOf(state, seat);
  for (const post of headquarters === NO_HEX ? [] : neighboursOf(grid, headquarters)) {
    if (kindAt(state, post) === 'turret')
      for (const hex of neighboursOf(grid, post)) threats[hex] += state.rules.turretDamage;
  }
  return threats;
}
