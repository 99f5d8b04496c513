import { NOBODY, type Seat } from '#worker/core/game.ts';
import { contestedPlace, gasStragglers } from './duels.ts';
import { isGoalSettled } from './ending.ts';
import type { GameEvent } from './events.ts';
import { advanceClock } from './range/clock.ts';
import { cancelRequests } from './range/radar.ts';
import { enemyOf, RADAR, SIDES } from './range/range.ts';
import { HOUR, ROUND_MINUTES, TURN_MINUTES } from './ruleset.ts';
import { addFlag, clearFlags, holds, RESTING, type State } from './state.ts';
import { checkOutposts, lapseTasks } from './tasks.ts';
import { NOWHERE } from './terrain.ts';

/** K16. A set-up that names the starter does without the starter's handicap. */
export function startMatch(state: State, starter: Seat, events?: GameEvent[]): void {
  state.side = starter;
  if (state.setup.starter === null) {
    for (const squad of state.squads[starter].slice(state.rules.startingSquads))
      addFlag(state, squad, RESTING);
    events?.push({ kind: 'starter', side: starter });
  }
  events?.push({ kind: 'turn', side: starter, time: 0 });
  state.phase = 'orders';
}

export function endTurn(state: State, events?: GameEvent[]): void {
  for (const squad of state.squads[state.side]) clearFlags(state, squad);
  state.shellsTaken = 0;
  gasStragglers(state, events);
  fightOn(state, events);
}

/** Calls for the next duel or, if none is left, passes the turn. */
export function fightOn(state: State, events?: GameEvent[]): void {
  if (contestedPlace(state) !== NOWHERE) {
    state.phase = 'duel';
    return;
  }
  for (const side of SIDES) if (!holds(state, side, RADAR)) cancelRequests(state.range, side, events);
  checkOutposts(state, events);

  const time = state.range.now + TURN_MINUTES;
  if (isGoalSettled(state)) state.phase = 'over';
  else if (time < state.endsAt) beginTurn(state, time, events);
  else {
    state.range.now = time;
    state.phase = 'over';
    events?.push({ kind: 'time-up' });
  }
}

function beginTurn(state: State, time: number, events?: GameEvent[]): void {
  state.side = enemyOf(state.side);
  events?.push({ kind: 'turn', side: state.side, time });
  advanceClock(state.range, time, events);
  if (state.gasUntil === time) events?.push({ kind: 'gas-cleared' });
  if (state.gunsmithPlace !== NOWHERE && state.gunsmithUntil === time) {
    state.gunsmithPlace = NOWHERE;
    events?.push({ kind: 'gunsmith-left' });
  }
  lapseTasks(state, events);

  const opensRound = time % ROUND_MINUTES === 0;
  if (opensRound) state.eventSide = NOBODY;
  if (opensRound && (followsClearRound(state) || hourlyEvent(state) !== 'orders')) state.phase = 'lot';
  else beginEvents(state);
}

/**
 * K16. A round's lot comes first, and its events are drawn only as that side's turn begins, so that the
 * other side cannot see them coming.
 */
export function beginEvents(state: State): void {
  if (state.side !== state.eventSide) state.phase = 'orders';
  else state.phase = followsClearRound(state) ? 'gas' : hourlyEvent(state);
}

const roundStart = ({ range }: State): number => range.now - (range.now % ROUND_MINUTES);

/** K23. */
const followsClearRound = (state: State): boolean => state.gasUntil <= roundStart(state) - ROUND_MINUTES;

/** K24, K25: the draw that this round calls for, if any, before orders are given. */
export function hourlyEvent(state: State): 'gunsmith' | 'task' | 'orders' {
  const pastTheHour = roundStart(state) % HOUR;
  if (pastTheHour === 0) return 'gunsmith';
  return pastTheHour === HOUR / 2 ? 'task' : 'orders';
}
