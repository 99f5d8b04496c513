import { hit } from './damage.ts';
import type { Event } from './events.ts';
import { gridOf, NO_CELL, type Cell } from './grid.ts';
import { beginAttack, guardsIntercept } from './interception.ts';
import { isBuilding, isLair } from './kinds.ts';
import { outputAt, runsLeft, type State } from './state.ts';

/** L18: the nearest building in range, and among equally near ones the first in reading order. */
export function preyOf(state: State, lair: Cell): Cell {
  const { range } = state.rules.specs[state.kind[lair]];
  for (const cell of gridOf(state).surroundings[range][lair]) if (isBuilding(state.kind[cell])) return cell;
  return NO_CELL;
}

/** L18: each working hive and nest, oldest first, runs while it has capacity and a target. */
export function lairsAttack(state: State, events?: Event[]): void {
  for (let index = 0; index < state.spawnCount; index++) {
    const lair = state.spawn[index];
    if (!isLair(state.kind[lair]) || state.dormant[lair]) continue;
    while (!state.ending && runsLeft(state, lair) > 0 && preyOf(state, lair) !== NO_CELL) {
      state.runs[lair]++;
      sendCreatures(state, lair, events);
    }
  }
}

function sendCreatures(state: State, from: Cell, events?: Event[]): void {
  const attacker = state.kind[from];
  const creature = state.rules.specs[attacker].projectile;
  beginAttack(state);
  for (let left = outputAt(state, from); creature && left > 0 && !state.ending; left--) {
    const to = preyOf(state, from);
    if (to === NO_CELL) return;
    const interceptors = events && [];
    const hits = guardsIntercept(state, creature, to, interceptors) ? 0 : state.rules.creatureHits;
    if (interceptors) {
      const victim = state.kind[to];
      events.push({
        type: 'strike',
        projectile: creature.name,
        from,
        attacker,
        to,
        victim,
        hits,
        interceptors,
      });
    }
    if (hits > 0) hit(state, to, hits, events);
  }
}
