import type { Action } from '#worker/core/game.ts';
import { argumentOf, deployedType, originOf, pathOf, verbOf } from './action.ts';
import { whyNotBeside, whyNotCapture, whyNotDig, whyNotMove } from './conditions.ts';
import { deploymentRadius, mayBuy, pointsLeft } from './deployment.ts';
import { hexesBetween, isAttackable, isScreened, linesAt, lineTo, mayFire, VEHICLE_LINES } from './fire.ts';
import { directionTo, distance, hexName, NO_HEX, type Hex } from './hex.ts';
import { isContaminated, isInPart, NO_SITE, siteAt } from './map.ts';
import { pieceNames } from './names.ts';
import { describePiece, isFree, kindAt, ownerAt, unitAt } from './pieces.ts';
import type { RefusalKind, Why } from './refusal-words.ts';
import {
  headquartersOf,
  isCarrying,
  NO_UNIT,
  stockOf,
  typeOf,
  unitsOf,
  type State,
  type Unit,
} from './state.ts';
import { mayWinLots } from './turns.ts';
import { isVehicle, moveCost, needsCleanGround, type UnitType } from './units.ts';

function at(state: State, hex: Hex, kind: RefusalKind): Why {
  return { kind, hex: hexName(state.map.grid, hex) };
}

function atIfAny(state: State, hex: Hex, kind: RefusalKind | null): Why | null {
  return kind && at(state, hex, kind);
}

/** S13, S14. */
function refuseEntry(state: State, type: UnitType, hex: Hex): Why | null {
  if (!isFree(state, hex)) return at(state, hex, 'occupied');
  return needsCleanGround(type) && isContaminated(state.map, hex) ? at(state, hex, 'contaminated') : null;
}

/** S9. */
function refuseHeadquarters(state: State, hex: Hex): Why | null {
  if (!isInPart(state.map, state.actor, hex)) return at(state, hex, 'outsidePart');
  if (!isFree(state, hex)) return at(state, hex, 'occupied');
  if (isContaminated(state.map, hex)) return { kind: 'headquartersOnContamination' };
  return siteAt(state.map, hex) === NO_SITE ? null : { kind: 'onSite' };
}

/** S3, S10. */
function refuseRecruit(state: State, type: UnitType, hex: Hex): Why | null {
  const seat = state.actor;
  const left = pointsLeft(state, seat);
  if (type.points > left) return { kind: 'overBudget', cost: type.points, left };
  if (!mayBuy(state, seat, type)) return { kind: 'infantryCap', cap: state.setup.infantryCap };
  if (!isInPart(state.map, seat, hex)) return at(state, hex, 'outsidePart');
  const barred = refuseEntry(state, type, hex);
  if (barred) return barred;
  const away = distance(state.map.grid, headquartersOf(state, seat), hex);
  if (away <= state.rules.deploymentRadius) return null;
  const radius = deploymentRadius(state, seat, type);
  return away > radius ? { kind: 'farFromHeadquarters', radius } : null;
}

function refuseInDeployment(state: State, action: Action): Why | null {
  const verb = verbOf(action);
  const placed = headquartersOf(state, state.actor) !== NO_HEX;
  if (verb === 'headquarters') {
    return placed ? { kind: 'headquartersPlaced' } : refuseHeadquarters(state, originOf(action));
  }
  if (verb !== 'deploy' && verb !== 'end') return { kind: 'stillDeploying' };
  if (!placed) return { kind: 'headquartersFirst' };
  if (verb === 'deploy') return refuseRecruit(state, deployedType(state.rules, action), originOf(action));
  return unitsOf(state, state.actor).length === 0 ? { kind: 'emptyArmy' } : null;
}

/** S12–S15. */
function refuseMove(state: State, unit: Unit, action: Action): Why | null {
  const spent = whyNotMove(state, unit);
  if (spent) return { kind: spent };
  const type = typeOf(state, unit);
  const tooFar = (to: Hex): Why =>
    isVehicle(type) ? { ...at(state, to, 'noPath'), steps: type.steps } : { kind: 'oneStep' };
  if (verbOf(action) === 'stray')
    return refuseEntry(state, type, argumentOf(action)) ?? tooFar(argumentOf(action));
  const steps = pathOf(state.map.grid, action).slice(1);
  for (const hex of steps) {
    const barred = refuseEntry(state, type, hex);
    if (barred) return barred;
  }
  if (steps.length > type.steps) return tooFar(steps[steps.length - 1]);
  const { resource } = type;
  if (!resource) return null;
  const cost = moveCost(type, steps.length, isCarrying(state, unit));
  const stock = stockOf(state, state.actor, resource);
  return cost > stock ? { kind: 'shortOfStock', cost, stock, resource } : null;
}

/** S16, S17, S21. */
function refuseShot(state: State, from: Hex, to: Hex): Why | null {
  const { grid } = state.map;
  if (!mayFire(state, from)) return { kind: 'alreadyActed' };
  if (!isAttackable(state, state.actor, to)) return at(state, to, 'noTarget');
  const range = linesAt(state, from) === VEHICLE_LINES ? 2 : 1;
  const away = distance(grid, from, to);
  if (away > range) return { kind: 'outOfRange', distance: away, range };
  const line = lineTo(grid, from, to);
  if (!isScreened(state, from, line)) return null;
  const [screen, other] = hexesBetween(grid, from, line);
  return other === undefined
    ? { ...at(state, screen, 'screened'), piece: pieceNames[describePiece(state, screen).id] }
    : { ...at(state, screen, 'screenedOnBothSides'), other: hexName(grid, other) };
}

export function refusal(state: State, action: Action): Why | null {
  const verb = verbOf(action);
  if (state.phase === 'lots') {
    if (verb !== 'lots') return { kind: 'lotsDue' };
    return mayWinLots(state, argumentOf(action)) ? null : { kind: 'firstIsFixed' };
  }
  if (verb === 'lots') return { kind: 'lotsDrawn' };
  if (state.phase === 'deployment') return refuseInDeployment(state, action);
  if (verb === 'headquarters' || verb === 'deploy') return { kind: 'deploymentOver' };
  if (verb === 'end') return null;

  const from = originOf(action);
  const to = argumentOf(action);
  const unit = unitAt(state, from);
  const obeys = unit !== NO_UNIT || (verb === 'fire' && kindAt(state, from) === 'turret');
  if (!obeys || ownerAt(state, from) !== state.actor) return at(state, from, 'noUnit');
  if (verb === 'move' || verb === 'stray') return refuseMove(state, unit, action);
  if (verb === 'fire') return refuseShot(state, from, to);
  if (verb === 'capture') return atIfAny(state, from, whyNotCapture(state, unit));
  if (verb === 'dig') return atIfAny(state, from, whyNotDig(state, unit));
  if (directionTo(state.map.grid, from, to) < 0) return at(state, to, 'notNeighbour');
  const obstacle = whyNotBeside(state, verb, unit, to);
  if (obstacle === 'wrongEngine') return { kind: obstacle, resource: typeOf(state, unit).repairs ?? '' };
  return atIfAny(state, to, obstacle);
}
