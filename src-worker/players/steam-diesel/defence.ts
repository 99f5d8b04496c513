import type { Action } from '../../rules/rules.ts';
import { aimedAction, END } from '../../rules/steam-diesel/action.ts';
import { affordableSteps } from '../../rules/steam-diesel/economy.ts';
import { isScreened, lineTo, unitDamage } from '../../rules/steam-diesel/fire.ts';
import { DIRECTIONS, distance, NO_HEX, type Hex } from '../../rules/steam-diesel/hex.ts';
import { enemyOf, NEUTRAL } from '../../rules/steam-diesel/map.ts';
import { stepsLeft } from '../../rules/steam-diesel/movement.ts';
import { objectiveOf, objectiveUnits, ownerOfObjectiveUnits } from '../../rules/steam-diesel/objective.ts';
import { healthAt, kindAt } from '../../rules/steam-diesel/pieces.ts';
import { Reach } from '../../rules/steam-diesel/reach.ts';
import { sitesHeld } from '../../rules/steam-diesel/score.ts';
import {
  headquartersOf,
  hexOf,
  mayAct,
  mayMove,
  passengerOf,
  stockOf,
  typeOf,
  unitsOf,
  type State,
  type Unit,
} from '../../rules/steam-diesel/state.ts';
import { isVehicle, needsCleanGround, TURRET_DAMAGE } from '../../rules/steam-diesel/units.ts';
import type { DefenceRules } from '../defence.ts';
import { GUN_RANGE } from './atlas.ts';

const STANDS_TRIED = 2;
const reach = new Reach();

const rangeOf = (state: State, unit: Unit): number => (isVehicle(typeOf(state, unit)) ? GUN_RANGE : 1);

/** With the whole stock, and no passenger. */
function mostSteps(state: State, unit: Unit): number {
  const type = typeOf(state, unit);
  const stock = type.resource ? stockOf(state, state.actor, type.resource) : 0;
  return mayMove(state, unit) ? affordableSteps(type, stock, false) : 0;
}

/** Whether one of the actor's units could come within `range` of `hex`, by itself or as a passenger, on open ground. */
function mayCome(state: State, unit: Unit, hex: Hex, range: number): boolean {
  const isNear = (mover: Unit, goal: Hex, gap: number): boolean =>
    hexOf(state, mover) !== NO_HEX &&
    distance(state.map.grid, hexOf(state, mover), goal) <= mostSteps(state, mover) + gap;
  if (isNear(unit, hex, range)) return true;
  if (isVehicle(typeOf(state, unit))) return false;
  const mayBoard = hexOf(state, unit) !== NO_HEX && mayMove(state, unit);
  return unitsOf(state, state.actor).some(
    (vehicle) =>
      isVehicle(typeOf(state, vehicle)) &&
      (passengerOf(state, vehicle) === unit || (mayBoard && isNear(vehicle, hexOf(state, unit), 1))) &&
      isNear(vehicle, hex, range + 1),
  );
}

/** S21: the actor's turrets may be raised at once, round its headquarters. */
function isByTurrets(state: State, hex: Hex): boolean {
  return distance(state.map.grid, headquartersOf(state, state.actor), hex) <= 2;
}

/** At most how much more damage the actor could deal than it takes to destroy the piece on `hex`, plus one. */
function spareDamage(state: State, shooters: readonly Unit[], hex: Hex): number {
  let damage = isByTurrets(state, hex) ? DIRECTIONS * TURRET_DAMAGE : 0;
  for (const unit of shooters) {
    if (mayCome(state, unit, hex, rangeOf(state, unit)))
      damage += unitDamage(typeOf(state, unit), true, kindAt(state, hex));
  }
  return Math.max(0, damage - healthAt(state, hex) + 1);
}

/** S24, and a mission's quarry or couriers: each list is of hexes whose pieces the actor's enemy cannot lose all of. */
function fatalLosses(state: State): Hex[][] {
  const enemy = enemyOf(state.actor);
  const army = unitsOf(state, enemy);
  const hexesOf = (units: Unit[]): Hex[] =>
    army
      .filter((unit) => units.includes(unit) || units.includes(passengerOf(state, unit)))
      .map((unit) => hexOf(state, unit))
      .filter((hex) => hex !== NO_HEX);
  const objective = objectiveOf(state);
  const isHunted = objective && 'id' in objective && ownerOfObjectiveUnits(objective) === enemy;
  const hunted = isHunted ? [hexesOf(objectiveUnits(state, objective))] : [];
  return [[headquartersOf(state, enemy)], ...hunted, hexesOf(army)];
}

/** Whether the actor might meet its objective by going somewhere. */
function mayArrive(state: State, ready: readonly Unit[]): boolean {
  const objective = objectiveOf(state);
  if (objective?.seat !== state.actor) return false;
  if (objective.kind === 'deliver')
    return objectiveUnits(state, objective).some((unit) => mayCome(state, unit, objective.hex, 0));
  const soldiers = ready.filter((unit) => !isVehicle(typeOf(state, unit)));
  const takeable = state.map.sites.filter(
    ({ hex }, site) =>
      state.siteOwners[site] === NEUTRAL && soldiers.some((unit) => mayCome(state, unit, hex, 0)),
  );
  return objective.kind === 'sites' && sitesHeld(state, state.actor) + takeable.length >= objective.count;
}

/** The least spare damage on any of `hexes`, each of which takes a shot of its own. */
function spareOnAll(state: State, shooters: readonly Unit[], hexes: readonly Hex[]): number {
  if (hexes.filter((hex) => !isByTurrets(state, hex)).length > shooters.length) return 0;
  return hexes.reduce((least, hex) => least && Math.min(least, spareDamage(state, shooters, hex)), Infinity);
}

const readyUnits = (state: State): Unit[] =>
  unitsOf(state, state.actor).filter((unit) => mayAct(state, unit));

function pressure(state: State): number {
  if (state.phase !== 'battle') return 0;
  const ready = readyUnits(state);
  const isLastTurn = state.actor !== state.first && state.turn >= state.setup.turns;
  const spare = fatalLosses(state).reduce((sum, hexes) => sum + spareOnAll(state, ready, hexes), 0);
  return spare + Number(isLastTurn || mayArrive(state, ready));
}

/** Each unit's shots at each enemy piece, from the nearest hexes that allow one. If a win is in sight, only its shots. */
function* combinations(state: State): Generator<Action[]> {
  if (state.phase !== 'battle') return;
  const { grid } = state.map;
  const ready = readyUnits(state);
  const losses = fatalLosses(state);
  const inSight = losses.filter((hexes) => spareOnAll(state, ready, hexes) > 0);
  for (const target of new Set((inSight.length > 0 ? inSight : losses).flat())) {
    for (const unit of ready) {
      const [start, range] = [hexOf(state, unit), rangeOf(state, unit)];
      if (start === NO_HEX || !mayCome(state, unit, target, range)) continue;
      reach.explore(state, start, stepsLeft(state, unit), needsCleanGround(typeOf(state, unit)));
      const shots: Action[][] = [];
      for (let index = 0; index < reach.count && shots.length < STANDS_TRIED; index++) {
        const hex = reach.hexAt(index);
        if (distance(grid, hex, target) > range || isScreened(state, hex, lineTo(grid, hex, target), start))
          continue;
        shots.push([...(hex === start ? [] : [reach.moveTo(hex)]), aimedAction('fire', hex, target)]);
      }
      yield* shots;
    }
  }
}

export const defenceRules: DefenceRules<State> = {
  endTurn: END,
  triesASecond: ({ map }) => 70_000_000 / (2000 + map.grid.size),
  combinations,
  pressure,
};
