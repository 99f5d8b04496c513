import { NOBODY, type Action } from '#worker/core/game.ts';
import { shoot, strike } from '../rules/actions.ts';
import { distance, type Cell } from '../rules/field.ts';
import { apply } from '../rules/play.ts';
import type { Reach } from '../rules/reach.ts';
import {
  actorOf,
  hasAttacked,
  isOnField,
  meleeOf,
  NO_SQUAD,
  opponentOf,
  overruns,
  placeOf,
  rangeOf,
  setAttacked,
  setSteps,
  sideOf,
  squadAt,
  volleysOf,
  type Squad,
  type State,
} from '../rules/state.ts';

/** One squad's march to a cell and its attack from there, packed into 17 bits. */
export type Order = number;

export const orderOf = (squad: Squad, cell: Cell, target: Squad): Order =>
  cell | (squad << 7) | ((target - NO_SQUAD) << 12);
export const destinationOf = (order: Order): Cell => order & 0x7f;
export const orderedSquadOf = (order: Order): Squad => (order >> 7) & 0x1f;
/** NO_SQUAD for a plain march. */
export const victimOf = (order: Order): Squad => (order >> 12) + NO_SQUAD;

/** Applies the action unless the battle is over, and notes it in `log` if there is one. */
export function perform(state: State, action: Action, log?: Action[]): void {
  if (actorOf(state) === NOBODY) return;
  apply(state, action);
  log?.push(action);
}

/** Marks the squad as done for this half, in the planner's own copy of the state. */
export function dismiss(state: State, squad: Squad): void {
  setSteps(state, squad, 0);
  setAttacked(state, squad, true);
}

/** `reach` must be flooded for the order's squad. */
export function isPossible(state: State, order: Order, reach: Reach): boolean {
  const squad = orderedSquadOf(order);
  const cell = destinationOf(order);
  const victim = victimOf(order);
  if (!reach.has(cell)) return false;
  if (victim === NO_SQUAD) return true;
  if (placeOf(state, victim) === cell && reach.stepsTo(cell) > 0 && overruns(state, squad, victim))
    return true;
  if (!isOnField(state, victim) || hasAttacked(state, squad)) return false;
  if (placeOf(state, victim) === cell) return meleeOf(state, squad) > 0;
  const screen = opponentOf(state, victim);
  return (
    volleysOf(state, squad) > 0 &&
    distance(cell, placeOf(state, victim)) <= rangeOf(state, squad) &&
    squadAt(state, sideOf(victim), cell) === NO_SQUAD &&
    (screen === NO_SQUAD || screen === squad)
  );
}

/** `reach` must be flooded for the order's squad. One that destroys its target may be ordered again (B14). */
export function carryOut(state: State, order: Order, reach: Reach, log?: Action[]): void {
  const cell = destinationOf(order);
  for (let step = 1; step <= reach.stepsTo(cell); step++) perform(state, reach.stepToward(cell, step), log);
  const victim = victimOf(order);
  if (victim === NO_SQUAD) return dismiss(state, orderedSquadOf(order));
  // B24: the march overran it, and the squad keeps its attack.
  if (!isOnField(state, victim)) return;
  const target = placeOf(state, victim);
  perform(state, target === cell ? strike(cell) : shoot(cell, target), log);
}
