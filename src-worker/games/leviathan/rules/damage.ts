import type { Destroyer, Event } from './events.ts';
import { victoryEarned } from './goals.ts';
import type { Cell } from './grid.ts';
import { BASE, isBuilding } from './kinds.ts';
import { armourAt, remove, type Ending, type State } from './state.ts';

export function finish(state: State, ending: Ending, events?: Event[]): void {
  state.ending = ending;
  events?.push({ type: 'ended', ending });
}

/** L25: the game is lost with the base. */
export function destroy(state: State, cell: Cell, by: Destroyer, events?: Event[]): void {
  const kind = state.kind[cell];
  remove(state, cell);
  if (isBuilding(kind) && by !== 'launch') state.losses++;
  events?.push({ type: 'destroyed', cell, kind, by });
  if (kind === BASE) finish(state, by === 'leviathan' ? 'base-reached' : 'base-destroyed', events);
}

/** L6. */
export function hit(state: State, cell: Cell, hits: number, events?: Event[]): void {
  state.hits[cell] += hits;
  if (state.hits[cell] >= armourAt(state, cell)) destroy(state, cell, 'hits', events);
}

/** L24. */
export function claimVictory(state: State, events?: Event[]): void {
  const victory = victoryEarned(state);
  if (victory) finish(state, victory, events);
}

/** L6. */
export function forgetHits(state: State): void {
  state.hits.fill(0);
  state.leviathanHits = 0;
}
