import type { Seat } from '#worker/core/game.ts';
import { distance, hexesWithin, type Hex } from './hex.ts';
import { isContaminated, isInPart, SEATS } from './map.ts';
import { isFree, putBlock, putHeadquarters, putTurret } from './pieces.ts';
import { startingUnits } from './scenario.ts';
import type { Setup } from './setup.ts';
import {
  addStock,
  addUnit,
  createState,
  headquartersOf,
  typeOf,
  unitsOf,
  type State,
  type Unit,
} from './state.ts';
import { isVehicle, needsCleanGround, RESOURCES, type UnitType } from './units.ts';

/** The units that the side has bought, as opposed to those that a scenario gave it. */
export function recruitsOf(state: State, seat: Seat): Unit[] {
  return unitsOf(state, seat).slice(startingUnits(state.setup.scenario?.placements ?? [], seat).length);
}

/** S3, while deploying. */
export function pointsLeft(state: State, seat: Seat): number {
  return recruitsOf(state, seat).reduce(
    (points, unit) => points - typeOf(state, unit).points,
    state.setup.budget,
  );
}

/** S3: how many more infantry units, specialists included, the side may raise. */
export function infantryLeft(state: State, seat: Seat): number {
  return (
    state.setup.infantryCap - recruitsOf(state, seat).filter((unit) => !isVehicle(typeOf(state, unit))).length
  );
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

/** S10: the hexes where a unit of `type` may start, once the headquarters is placed. */
export function deploymentHexes(state: State, seat: Seat, type: UnitType): Hex[] {
  const { grid } = state.map;
  const headquarters = headquartersOf(state, seat);
  const near = hexesWithin(grid, headquarters, state.rules.deploymentRadius).filter((hex) =>
    suits(state, seat, type, hex),
  );
  if (near.length > 0) return near;
  const beyond = [...state.pieces.keys()].filter((hex) => suits(state, seat, type, hex));
  const nearest = Math.min(...beyond.map((hex) => distance(grid, headquarters, hex)));
  return beyond.filter((hex) => distance(grid, headquarters, hex) === nearest);
}

/** S10: how far from the headquarters a unit of `type` may start. */
export function deploymentRadius(state: State, seat: Seat, type: UnitType): number {
  const away = (hex: Hex): number => distance(state.map.grid, headquartersOf(state, seat), hex);
  return Math.max(state.rules.deploymentRadius, ...deploymentHexes(state, seat, type).map(away));
}

/** The state before the first action: empty, or with a scenario's pieces and stocks. */
export function startState(setup: Setup): State {
  const state = createState(setup);
  if (!setup.scenario) return state;
  const { placements, stocks } = setup.scenario;
  for (const { label, seat, hex } of placements) {
    if (label === 'headquarters') putHeadquarters(state, seat, hex);
    if (label === 'turret') putTurret(state, seat, hex);
    if (label === 'block') putBlock(state, hex, state.rules.blockHealth);
    if (label === 'trench') state.trenches[hex] = 1;
  }
  for (const seat of SEATS) {
    for (const { id, hex } of startingUnits(placements, seat))
      addUnit(state, seat, state.rules.units[id], hex);
    for (const resource of RESOURCES) addStock(state, seat, resource, stocks[seat][resource]);
  }
  return state;
}
