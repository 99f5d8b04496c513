import { aimedAction, standingAction, type AimedVerb } from '#worker/games/steam-diesel/rules/actions.ts';
import {
  isAttackable,
  isScreened,
  linesAt,
  lineTo,
  NO_LINE,
  targetsFrom,
} from '#worker/games/steam-diesel/rules/fire.ts';
import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { isContaminated } from '#worker/games/steam-diesel/rules/map.ts';
import { destinationsOf, moveThrough } from '#worker/games/steam-diesel/rules/movement.ts';
import { isFree, unitAt } from '#worker/games/steam-diesel/rules/pieces.ts';
import { refusalWords } from '#worker/games/steam-diesel/rules/refusals.ts';
import { NO_UNIT, typeOf, type State, type Unit } from '#worker/games/steam-diesel/rules/state.ts';
import { isVehicle, needsCleanGround } from '#worker/games/steam-diesel/rules/units.ts';
import { marchOrders } from '#worker/games/steam-diesel/standing-orders/dispatch.ts';
import { ferryOrders } from '#worker/games/steam-diesel/standing-orders/ferry.ts';
import { isPrize, type Order } from '#worker/games/steam-diesel/standing-orders/order.ts';
import { mapWords } from '../words/map.ts';
import { orderWords } from '../words/orders.ts';
import { attempt, propose, refused, type Intent } from './intent.ts';

/** A command that waits for a hex. */
export type Tool = Exclude<AimedVerb, 'fire'> | 'ferry';

/** What the actor has in hand. */
export interface Hand {
  readonly state: State;
  readonly orders: readonly Order[];
  readonly units: readonly Unit[];
  /** The hex of a lone unit or turret; NO_HEX for a group. */
  readonly from: Hex;
  readonly tool: Tool | null;
  readonly waypoints: readonly Hex[];
}

function march({ state, orders, units }: Hand, hex: Hex): Intent {
  return propose(state, orders, units, marchOrders(state, orders, units, hex));
}

function ferry({ state, orders, units }: Hand, hex: Hex): Intent {
  const ferries = ferryOrders(state, orders, units, hex);
  if ('lacking' in ferries) return refused({ phrase: orderWords.noPartner, values: ferries });
  return propose(state, orders, units, ferries.orders);
}

/** Fires from where it stands or, at a target out of range, from the nearest hex with a clear line. */
export function attack(state: State, from: Hex, hex: Hex): Intent {
  const direct = attempt(state, [aimedAction('fire', from, hex)]);
  const inRange = targetsFrom(state, from).find((target) => target.hex === hex);
  if (inRange) return inRange.screenedBy.length > 0 ? { ...direct, screened: { ...inRange, from } } : direct;
  const unit = unitAt(state, from);
  const stand = (unit === NO_UNIT ? [] : destinationsOf(state, unit)).find((destination) => {
    const line = lineTo(state.map.grid, destination.hex, hex);
    return line !== NO_LINE && line < linesAt(state, from) && !isScreened(state, destination.hex, line, from);
  });
  return stand ? attempt(state, [stand.action, aimedAction('fire', stand.hex, hex)]) : direct;
}

function travel(hand: Hand, unit: Unit, hex: Hex): Intent {
  const { state, from, waypoints } = hand;
  const type = typeOf(state, unit);
  if (needsCleanGround(type) && isContaminated(state.map, hex))
    return refused({ phrase: refusalWords.contaminated });
  const stops = waypoints.at(-1) === hex ? waypoints : [...waypoints, hex];
  const move = attempt(state, [moveThrough(state, from, stops)]);
  const captures = !isVehicle(type) && isPrize(state, unit, hex);
  if (waypoints.length > 0 || !(move.isRefused || captures)) return move;
  return march(hand, hex);
}

/** Null where a click selects, or clears the selection. */
export function intentAt(hand: Hand, hex: Hex): Intent | null {
  const { state, units, from, tool } = hand;
  if (tool === 'ferry') return ferry(hand, hex);
  if (tool) return attempt(state, [aimedAction(tool, from, hex)]);
  if (isAttackable(state, state.actor, hex)) {
    return from === NO_HEX ? refused({ phrase: mapWords.groupCannotFire }) : attack(state, from, hex);
  }
  if (hex === from) {
    const capture = attempt(state, [standingAction('capture', hex)]);
    return capture.isRefused ? null : capture;
  }
  if (!isFree(state, hex) || units.length === 0) return null;
  return from === NO_HEX ? march(hand, hex) : travel(hand, units[0], hex);
}
