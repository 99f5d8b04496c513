import type { Leg, Line } from '#worker/coach/definition.ts';
import { mostOf, sumOf } from '#worker/coach/lists.ts';
import type { Seat } from '#worker/core/game.ts';
import { isAttack, type AttackEvent, type BattleEvent } from '../rules/events.ts';
import { campOf, distance, enemyOf } from '../rules/field.ts';
import { Reach } from '../rules/reach.ts';
import {
  isOnField,
  manCostOf,
  meleeOf,
  menOf,
  NO_SQUAD,
  opponentOf,
  overruns,
  placeOf,
  rangeOf,
  setPlace,
  sideOf,
  speedOf,
  squadAt,
  squadsOf,
  stepsOf,
  volleysOf,
  WITHDRAWN,
  type Squad,
  type State,
} from '../rules/state.ts';

export type BattleLeg = Leg<State, BattleEvent>;
export type BattleLine = Line<State, BattleEvent>;

const reach = new Reach();

export const fieldedOf = (state: State, side: Seat): Squad[] =>
  squadsOf(state, side).filter((squad) => isOnField(state, squad));
export const guardOf = (state: State, side: Seat): Squad => squadAt(state, side, campOf(side));
export const engagerOf = (state: State, squad: Squad): Squad =>
  isOnField(state, squad) ? opponentOf(state, squad) : NO_SQUAD;
export const costOf = (state: State, squad: Squad): number => menOf(state, squad) * manCostOf(state, squad);

export const blowsOn = ({ events }: BattleLeg, squad: Squad): AttackEvent[] =>
  events.filter(isAttack).filter(({ target }) => target.squad === squad);
export const blowsBy = ({ events }: BattleLeg, squad: Squad): AttackEvent[] =>
  events.filter(isAttack).filter((blow) => blow.squad === squad);
export const priceOf = (state: State, { target, killed }: AttackEvent): number =>
  killed * manCostOf(state, target.squad);

/** What the side loses in the legs: its men, and their cost. */
export function tollOf(side: Seat, ...legs: BattleLeg[]): { men: number; cost: number } {
  const blows = legs.flatMap((leg) => squadsOf(leg.before, side).flatMap((squad) => blowsOn(leg, squad)));
  return {
    men: sumOf(blows, ({ killed }) => killed),
    cost: sumOf(blows, (blow) => priceOf(legs[0].before, blow)),
  };
}

/** Whether the squad could hit `target` with a fresh march, if no other squad moved. Unlike `Threats`, it never overstates. */
function canAttack(state: State, squad: Squad, target: Squad): boolean {
  if (!isOnField(state, target)) return false;
  const cell = placeOf(state, target);
  reach.flood(state, squad, speedOf(state, squad));
  if (reach.has(cell) && meleeOf(state, squad) > 0) return true;
  if (reach.has(cell) && reach.stepsTo(cell) > 0 && overruns(state, squad, target)) return true;
  if (volleysOf(state, squad) === 0 || ![NO_SQUAD, squad].includes(opponentOf(state, target))) return false;
  return reach.cells
    .subarray(0, reach.count)
    .some(
      (stand) =>
        squadAt(state, sideOf(target), stand) === NO_SQUAD && distance(stand, cell) <= rangeOf(state, squad),
    );
}

export const attackersOf = (state: State, squad: Squad): Squad[] =>
  squadsOf(state, enemyOf(sideOf(squad))).filter((enemy) => canAttack(state, enemy, squad));

/** The dearest enemy that the squad could hit with a fresh march. */
export function preyOf(state: State, squad: Squad): Squad | undefined {
  const targets = squadsOf(state, enemyOf(sideOf(squad))).filter((enemy) => canAttack(state, squad, enemy));
  return mostOf(targets, (target) => costOf(state, target));
}

/** The enemies that are in the side's camp or within a march of it. */
export function raidersOf(state: State, side: Seat): Squad[] {
  return fieldedOf(state, enemyOf(side)).filter((enemy) =>
    reach.flood(state, enemy, speedOf(state, enemy)).has(campOf(side)),
  );
}

/** Whether the guard is free to leave, and an enemy could then walk into the camp. */
export function isGuardNeeded(state: State, side: Seat): boolean {
  const guard = guardOf(state, side);
  if (guard === NO_SQUAD || stepsOf(state, guard) === 0 || opponentOf(state, guard) !== NO_SQUAD)
    return false;
  const unguarded = state.slice();
  setPlace(unguarded, guard, WITHDRAWN);
  return raidersOf(unguarded, side).length > 0;
}

/** The cells from a squad on the field to the nearest other squad of `side`, or 0 if there is none. */
export function gapTo(state: State, squad: Squad, side: Seat): number {
  const gaps = fieldedOf(state, side)
    .filter((other) => other !== squad)
    .map((other) => distance(placeOf(state, squad), placeOf(state, other)));
  return gaps.length > 0 ? Math.min(...gaps) : 0;
}
