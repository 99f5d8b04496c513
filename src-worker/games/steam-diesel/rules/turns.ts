import { NOBODY, type Seat } from '#worker/core/game.ts';
import type { GameEvent } from './events.ts';
import { EAST, enemyOf, WEST } from './map.ts';
import { isBeyondHope, isMet, objectiveOf } from './objective.ts';
import { incomeOf, totalScore } from './score.ts';
import { addStock, firstUnit, forgetDeeds, unitsEnd, type Cause, type State } from './state.ts';

export function finish(state: State, winner: Seat | null, cause: Cause, events?: GameEvent[]): void {
  state.phase = 'over';
  state.actor = NOBODY;
  state.winner = winner;
  state.cause = cause;
  events?.push({ kind: 'over', winner, cause });
}

export function mayWinLots({ setup }: State, seat: Seat): boolean {
  return seat === (setup.scenario?.first ?? seat);
}

function deploys({ setup }: State, seat: Seat): boolean {
  return setup.scenario?.deployers.includes(seat) ?? true;
}

/** S9: the side whose turn to deploy comes first, once the lots are drawn. */
export function firstToDeploy({ first, rules }: State): Seat {
  return rules.secondDeploysFirst ? enemyOf(first) : first;
}

/** S8. */
export function settleLots(state: State, first: Seat, events?: GameEvent[]): void {
  const { bonus } = state.rules.maps[state.map.size.id];
  state.phase = 'deployment';
  state.first = first;
  state.actor = firstToDeploy(state);
  addStock(state, enemyOf(first), 'fuel', bonus);
  addStock(state, enemyOf(first), 'water', bonus);
  events?.push({ kind: 'lots', first, bonus });
  if (!deploys(state, state.actor)) endDeployment(state, events);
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

/** S9. */
function endDeployment(state: State, events?: GameEvent[]): void {
  const other = enemyOf(state.actor);
  if (state.actor === firstToDeploy(state) && deploys(state, other)) state.actor = other;
  else startTurn(state, state.first, events);
}

/** S25, unless an objective settles it. */
function finishAtLimit(state: State, events?: GameEvent[]): void {
  const objective = objectiveOf(state);
  if (objective?.kind === 'survive') return finish(state, objective.seat, 'objective', events);
  if (objective) return finish(state, enemyOf(objective.seat), 'objective-failed', events);
  const lead = totalScore(state, WEST) - totalScore(state, EAST);
  const leader = lead > 0 ? WEST : EAST;
  finish(state, lead === 0 ? null : leader, 'turn-limit', events);
}

/** Ends the battle if its objective is met, or can no longer be. */
export function judgeObjective(state: State, events?: GameEvent[]): void {
  const objective = objectiveOf(state);
  if (!objective || state.phase !== 'battle') return;
  if (isMet(state, objective)) finish(state, objective.seat, 'objective', events);
  else if (isBeyondHope(state, objective)) finish(state, enemyOf(objective.seat), 'objective-failed', events);
}

/** S12: ends the actor's deployment or turn. */
export function pass(state: State, events?: GameEvent[]): void {
  if (state.phase === 'deployment') return endDeployment(state, events);
  const seat = state.actor;
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) forgetDeeds(state, unit);
  state.firedTurrets = 0;
  if (seat !== state.first && state.turn >= state.setup.turns) finishAtLimit(state, events);
  else startTurn(state, enemyOf(seat), events);
}
