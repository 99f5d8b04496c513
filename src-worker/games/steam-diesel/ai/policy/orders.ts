import type { Action } from '#worker/core/game.ts';
import {
  argumentOf,
  firstStep,
  laterSteps,
  NO_STEPS,
  originOf,
  verbOf,
  withOrigin,
  type Verb,
} from '#worker/games/steam-diesel/rules/actions.ts';
import { directionTo, neighbour, NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
import { isContaminated } from '#worker/games/steam-diesel/rules/map.ts';
import { stepsLeft } from '#worker/games/steam-diesel/rules/movement.ts';
import { isFree, unitAt } from '#worker/games/steam-diesel/rules/pieces.ts';
import { refusal } from '#worker/games/steam-diesel/rules/refusals.ts';
import {
  headquartersOf,
  hexOf,
  NO_UNIT,
  typeOf,
  type State,
  type Unit,
} from '#worker/games/steam-diesel/rules/state.ts';
import { needsCleanGround } from '#worker/games/steam-diesel/rules/units.ts';
import type { Order } from '#worker/protocol/search.ts';

// An order is an action that names its unit in place of the unit's hex, or, below zero, an instruction to the script.

/**
 * `strike`: attack a hex from the best place in reach. `cease`: nobody else drives out to attack. `bias`: play the
 * unit with that bias. `rest`: the unit does no more, if it has got to that hex.
 */
const INSTRUCTIONS = ['strike', 'cease', 'bias', 'rest'] as const;
type Instruction = (typeof INSTRUCTIONS)[number];

const KIND_BITS = 2;
const UNIT_BITS = 9;
export const MOST_UNITS = 1 << UNIT_BITS;

export function instruction(kind: Instruction, unit: Unit, argument: number): Order {
  return ~(INSTRUCTIONS.indexOf(kind) | (unit << KIND_BITS) | (argument << (KIND_BITS + UNIT_BITS)));
}

export const CEASE: Order = instruction('cease', MOST_UNITS - 1, 0);

export function kindOf(order: Order): Instruction | Verb {
  return order < 0 ? INSTRUCTIONS[~order & ((1 << KIND_BITS) - 1)] : verbOf(order);
}

/** A turret is MOST_UNITS plus its direction from the headquarters. */
export function subjectOf(order: Order): Unit {
  return order < 0 ? (~order >> KIND_BITS) & (MOST_UNITS - 1) : originOf(order);
}

/** An instruction's hex, or its index into `BIASES`. */
export function detailOf(order: Order): number {
  return ~order >> (KIND_BITS + UNIT_BITS);
}

/** For an action that is about to be played in `state`. */
export function orderOf(state: State, action: Action): Order {
  const from = originOf(action);
  const unit = unitAt(state, from);
  if (unit !== NO_UNIT) return withOrigin(action, unit);
  return withOrigin(
    action,
    MOST_UNITS + directionTo(state.map.grid, headquartersOf(state, state.actor), from),
  );
}

/** What the rules' refusal says of a move, without its allocations. */
function isOpenRoute(state: State, unit: Unit, move: Order): boolean {
  const cleanOnly = needsCleanGround(typeOf(state, unit));
  let hex = hexOf(state, unit);
  let steps = stepsLeft(state, unit);
  for (let route = argumentOf(move); route !== NO_STEPS; route = laterSteps(route)) {
    hex = neighbour(state.map.grid, hex, firstStep(route));
    if (--steps < 0 || !isFree(state, hex) || (cleanOnly && isContaminated(state.map, hex))) return false;
  }
  return true;
}

export const NO_ACTION: Action = -1;

/** The action for one of the actor's orders that is no instruction, or NO_ACTION if that is not legal now. */
export function actionOf(state: State, order: Order): Action {
  const subject = subjectOf(order);
  const from =
    subject < MOST_UNITS
      ? hexOf(state, subject)
      : neighbour(state.map.grid, headquartersOf(state, state.actor), subject - MOST_UNITS);
  if (from === NO_HEX) return NO_ACTION;
  const action = withOrigin(order, from);
  const isLegal = verbOf(order) === 'move' ? isOpenRoute(state, subject, order) : !refusal(state, action);
  return isLegal ? action : NO_ACTION;
}
