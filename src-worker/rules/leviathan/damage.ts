import type { Destroyer, Event } from './events.ts';
import type { Cell } from './grid.ts';
import { armourAt, remove, victoryCounts, type Ending, type State } from './state.ts';
import { BASE, LEVIATHAN_ARMOUR } from './things.ts';

export function finish(state: State, ending: Ending, events?: Event[]): void {
  state.ending = ending;
  events?.push({ type: 'ended', ending });
}

/** L25: the game is lost with the base. */
export function destroy(state: State, cell: Cell, by: Destroyer, events?: Event[]): void {
  const kind = state.kind[cell];
  remove(state, cell);
  events?.push({ type: 'destroyed', cell, kind, by });
  if (kind === BASE) finish(state, by === 'leviathan' ? 'base-reached' : 'base-destroyed', events);
}

/** L6. */
export function hit(state: State, cell: Cell, hits: number, events?: Event[]): void {
  state.hits[cell] += hits;
  if (state.hits[cell] >= armourAt(state, cell)) destroy(state, cell, 'hits', events);
}

/** L24. */
export function hitLeviathan(state: State, hits: number, events?: Event[]): void {
  state.leviathanHits += hits;
  if (state.leviathanHits >= LEVIATHAN_ARMOUR && victoryCounts(state)) finish(state, 'slain', events);
}

/** L6. */
export function forgetHits(state: State): void {
  state.hits.fill(0);
  state.leviathanHits = 0;
}
