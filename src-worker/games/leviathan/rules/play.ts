import { RESIGN, type Action } from '#worker/core/game.ts';
import { BUILD, cellOf, detailOf, END, FIRE, GUARD, PLACE, ROLL, RUN, verbOf } from './actions.ts';
import { construct, endPlayerTurn, foundColony, holdOnGuard, runBuilding, shoot } from './colony.ts';
import { finish } from './damage.ts';
import type { Event } from './events.ts';
import { beginLeviathanTurn, resolveRoll } from './monster.ts';
import type { State } from './state.ts';

export function apply(state: State, action: Action, events?: Event[]): void {
  if (action === RESIGN) return finish(state, 'resign', events);
  const cell = cellOf(action);
  switch (verbOf(action)) {
    case PLACE:
      return foundColony(state, cell, events);
    case BUILD:
      return construct(state, detailOf(action), cell, events);
    case RUN:
      return runBuilding(state, cell, events);
    case FIRE:
      return shoot(state, cell, detailOf(action), events);
    case GUARD:
      return holdOnGuard(state, cell, events);
    case END:
      if (state.turn === state.deadline) return finish(state, 'deadline', events);
      endPlayerTurn(state);
      return beginLeviathanTurn(state, events);
    case ROLL:
      return resolveRoll(state, detailOf(action), events);
  }
}

/** Applies an action, and writes it down for a caller who is planning a sequence. */
export function perform(state: State, action: Action, record?: Action[]): void {
  apply(state, action);
  record?.push(action);
}
