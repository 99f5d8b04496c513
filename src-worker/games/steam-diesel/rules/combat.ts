import type { Seat } from '#worker/core/game.ts';
import type { GameEvent } from './events.ts';
import { damageOf, turretBit } from './fire.ts';
import { NO_HEX, type Hex } from './hex.ts';
import { enemyOf } from './map.ts';
import { describePiece, describeUnit, healthAt, kindAt, putBlock, unitAt } from './pieces.ts';
import {
  ACTED,
  EMPTY,
  firstUnit,
  healthOf,
  markDone,
  NO_UNIT,
  passengerOf,
  relocate,
  setHeadquartersHealth,
  setHealth,
  setPassenger,
  unitsEnd,
  type State,
} from './state.ts';
import { finish } from './turns.ts';

function hasUnits(state: State, seat: Seat): boolean {
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) {
    if (healthOf(state, unit) > 0) return true;
  }
  return false;
}

/** S15, S24. */
function killUnit(state: State, hex: Hex, events?: GameEvent[]): void {
  const unit = unitAt(state, hex);
  const passenger = passengerOf(state, unit);
  if (passenger !== NO_UNIT) {
    events?.push({ kind: 'destroyed', piece: describeUnit(state, passenger), hex, aboard: true });
    setHealth(state, passenger, 0);
    setPassenger(state, unit, NO_UNIT);
  }
  setHealth(state, unit, 0);
  relocate(state, unit, NO_HEX);
  if (!hasUnits(state, enemyOf(state.actor))) finish(state, state.actor, 'army', events);
}

/** S16–S21, S24. */
export function fire(state: State, from: Hex, to: Hex, events?: GameEvent[]): void {
  const shooter = unitAt(state, from);
  if (shooter === NO_UNIT) state.firedTurrets |= turretBit(state, from);
  else markDone(state, shooter, ACTED);

  const damage = damageOf(state, from, to);
  const healthLeft = Math.max(0, healthAt(state, to) - damage);
  if (events) {
    const target = describePiece(state, to);
    events.push({ kind: 'fired', piece: describePiece(state, from), target, from, to, damage, healthLeft });
    if (healthLeft === 0) events.push({ kind: 'destroyed', piece: target, hex: to, aboard: false });
  }

  const kind = kindAt(state, to);
  if (kind === 'headquarters') {
    setHeadquartersHealth(state, enemyOf(state.actor), healthLeft);
    if (healthLeft === 0) finish(state, state.actor, 'headquarters', events);
  } else if (kind === 'unit') {
    if (healthLeft === 0) killUnit(state, to, events);
    else setHealth(state, unitAt(state, to), healthLeft);
  } else if (healthLeft === 0) state.pieces[to] = EMPTY;
  else putBlock(state, to, healthLeft);
}
