import { RESIGN, type Action } from '#worker/core/game.ts';
import { BUILD, cellOf, detailOf, END, FIRE, GUARD, PLACE, ROLL, RUN, verbOf } from './actions.ts';
import {
  beginPlayerTurn,
  construct,
  endPlayerTurn,
  foundColony,
  holdOnGuard,
  runBuilding,
  shoot,
} from './colony.ts';
import { finish } from './damage.ts';
import type { Event } from './events.ts';
import { gridOf } from './grid.ts';
import { BASE, EMPTY, isSpawn } from './kinds.ts';
import { beginLeviathanTurn, resolveRoll } from './monster.ts';
import type { Setup } from './setup.ts';
import { emptyState, put, type State } from './state.ts';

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

/** An empty map, or the set-up's own position with its spawn awake and the first turn begun. */
export function createState(setup: Setup): State {
  const state = emptyState(setup);
  const { start } = setup;
  if (!start) return state;

  for (const cell of [...gridOf(state).spiral.slice(0, start.walked), ...start.slime]) state.slimed[cell] = 1;
  for (const { kind, cell } of start.pieces) {
    if (state.kind[cell] === EMPTY) put(state, cell, kind);
    else state.fortified[cell] = 1;
    if (kind === BASE) state.base = cell;
    if (isSpawn(kind)) state.slimed[cell] = 1;
  }
  state.walked = start.walked;
  state.materials = start.materials;
  beginPlayerTurn(state);
  return state;
}
