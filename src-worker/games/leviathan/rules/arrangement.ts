import { beginPlayerTurn } from './colony.ts';
import { gridOf } from './grid.ts';
import type { Setup } from './setup.ts';
import { emptyState, put, type State } from './state.ts';
import { BASE, EMPTY, isSpawn } from './things.ts';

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
