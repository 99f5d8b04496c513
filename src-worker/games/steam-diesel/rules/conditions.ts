import type { AimedVerb } from './action.ts';
import { directionTo, type Hex } from './hex.ts';
import { NO_SITE, siteAt } from './map.ts';
import { hasTrench, isFree, kindAt, ownerAt, unitAt } from './pieces.ts';
import type { RefusalKind } from './refusal-words.ts';
import {
  ACTED,
  hasDone,
  headquartersOf,
  healthOf,
  hexOf,
  isCarrying,
  LOADED,
  mayAct,
  MOVED,
  NO_UNIT,
  typeOf,
  type State,
  type Unit,
} from './state.ts';
import { isVehicle } from './units.ts';

// Each function names what stops one of the actor's units on the map, or gives null. None allocates.
type Obstacle = RefusalKind | null;

/** S12. */
export function whyNotMove(state: State, unit: Unit): Obstacle {
  if (hasDone(state, unit, MOVED)) return 'alreadyMoved';
  return hasDone(state, unit, ACTED) ? 'moveAfterAct' : null;
}

function ownVehicleAt(state: State, hex: Hex): Unit {
  const unit = unitAt(state, hex);
  return unit !== NO_UNIT && ownerAt(state, hex) === state.actor && isVehicle(typeOf(state, unit))
    ? unit
    : NO_UNIT;
}

/** S15. */
function whyNotBoard(state: State, unit: Unit, to: Hex): Obstacle {
  if (isVehicle(typeOf(state, unit))) return 'onlyInfantryRides';
  const vehicle = ownVehicleAt(state, to);
  if (vehicle === NO_UNIT) return 'noVehicle';
  if (isCarrying(state, vehicle)) return 'vehicleFull';
  return hasDone(state, vehicle, LOADED) ? 'alreadyLoaded' : whyNotMove(state, unit);
}

/** S15. */
function whyNotUnload(state: State, unit: Unit, to: Hex): Obstacle {
  if (!isCarrying(state, unit)) return 'noPassenger';
  return isFree(state, to) ? null : 'occupied';
}

/** S20, S21. */
function whyNotBuild(state: State, unit: Unit, work: 'block' | 'clear' | 'turret', to: Hex): Obstacle {
  if (typeOf(state, unit).id !== 'builder') return 'notBuilder';
  if (!mayAct(state, unit)) return 'alreadyActed';
  if (work === 'clear') return kindAt(state, to) === 'block' ? null : 'noBlock';
  if (!isFree(state, to)) return 'occupied';
  if (siteAt(state.map, to) !== NO_SITE) return 'onSite';
  const besideHeadquarters = directionTo(state.map.grid, headquartersOf(state, state.actor), to) >= 0;
  return work === 'turret' && !besideHeadquarters ? 'turretAwayFromHeadquarters' : null;
}

/** S22. */
function whyNotRepair(state: State, unit: Unit, to: Hex): Obstacle {
  const { repairs } = typeOf(state, unit);
  if (!repairs) return 'notMechanic';
  if (!mayAct(state, unit)) return 'alreadyActed';
  const vehicle = ownVehicleAt(state, to);
  if (vehicle === NO_UNIT) return 'noVehicle';
  const type = typeOf(state, vehicle);
  if (type.resource !== repairs) return 'wrongEngine';
  return healthOf(state, vehicle) === type.health ? 'undamaged' : null;
}

/** The orders that concern a neighbouring hex, which `to` is taken to be. */
export function whyNotBeside(state: State, verb: Exclude<AimedVerb, 'fire'>, unit: Unit, to: Hex): Obstacle {
  if (verb === 'board') return whyNotBoard(state, unit, to);
  if (verb === 'unload') return whyNotUnload(state, unit, to);
  return verb === 'repair' ? whyNotRepair(state, unit, to) : whyNotBuild(state, unit, verb, to);
}

/** S23. */
export function whyNotCapture(state: State, unit: Unit): Obstacle {
  if (isVehicle(typeOf(state, unit))) return 'onlyInfantryCaptures';
  if (!mayAct(state, unit)) return 'alreadyActed';
  const site = siteAt(state.map, hexOf(state, unit));
  if (site === NO_SITE) return 'noSite';
  return state.siteOwners[site] === state.actor ? 'ownSite' : null;
}

/** S19. */
export function whyNotDig(state: State, unit: Unit): Obstacle {
  if (typeOf(state, unit).id !== 'engineer') return 'notEngineer';
  if (!mayAct(state, unit)) return 'alreadyActed';
  return hasTrench(state, hexOf(state, unit)) ? 'alreadyDug' : null;
}
