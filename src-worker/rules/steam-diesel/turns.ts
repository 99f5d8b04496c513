import { NOBODY, type Seat } from '../rules.ts';
import type { GameEvent } from './events.ts';
import { EAST, enemyOf, WEST } from './map.ts';
import { incomeOf, totalScore } from './score.ts';
import { addStock, firstUnit, forgetDeeds, unitsEnd, type Cause, type State } from './state.ts';

export function finish(state: State, winner: Seat | null, cause: Cause, events?: GameEvent[]): void {
  state.phase = 'over';
  state.actor = NOBODY;
  state.winner = winner;
  state.cause = cause;
  events?.push({ kind: 'over', winner, cause });
}

/** S8. */
export function settleLots(state: State, first: Seat, events?: GameEvent[]): void {
  const { bonus } = state.map.size;
  state.phase = 'deployment';
  state.actor = state.first = first;
  addStock(state, enemyOf(first), 'fuel', bonus);
  addStock(state, enemyOf(first), 'water', bonus);
  events?.push({ kind: 'lots', first, bonus });
}

/** S11. */
function startTurn(state: State, seat: Seat, events?: GameEvent[]): void {
  const fuel = incomeOf(state, seat, 'fuel');
  const water = incomeOf(state, seat, 'water');
  state.phase = 'battle';
  state.actor = seat;
  if (seat === state.first) state.turn++;
  addStock(state, seat, 'fuel', fuel);
  addStock(state, seat, 'water', water);
  events?.push({ kind: 'turn', seat, turn: state.turn, fuel, water });
}

/** S25. */
function finishOnPoints(state: State, events?: GameEvent[]): void {
  const lead = totalScore(state, WEST) - totalScore(state, EAST);
  const leader = lead > 0 ? WEST : EAST;
  finish(state, lead === 0 ? null : leader, 'turn-limit', events);
}

/** S9, S12: ends the actor's deployment or turn. */
export function pass(state: State, events?: GameEvent[]): void {
  const seat = state.actor;
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) forgetDeeds(state, unit);
  state.firedTurrets = 0;
  if (state.phase === 'deployment' && seat === state.first) state.actor = enemyOf(seat);
  else if (seat !== state.first && state.turn >= state.setup.turns) finishOnPoints(state, events);
  else startTurn(state, enemyOf(seat), events);
}
