import type { Ruleset } from '#worker/core/ruleset.ts';
import type { Event } from '#worker/games/leviathan/rules/events.ts';
import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
import { BASE, CUB, EMPTY, isSpawn, type Kind } from '#worker/games/leviathan/rules/kinds.ts';
import { wakeSpawn } from '#worker/games/leviathan/rules/monster.ts';
import {
  cloneState,
  emptyState,
  moveSpawn,
  put,
  remove,
  type State,
} from '#worker/games/leviathan/rules/state.ts';

function show(scene: State, event: Event): void {
  switch (event.type) {
    case 'built':
      if (scene.kind[event.cell] === EMPTY) put(scene, event.cell, event.kind);
      else scene.fortified[event.cell] = 1;
      break;
    case 'spawned':
      put(scene, event.cell, event.kind);
      scene.slimed[event.cell] = 1;
      scene.dormant[event.cell] = Number(event.kind !== CUB);
      break;
    case 'destroyed':
      remove(scene, event.cell);
      break;
    case 'strike':
      if (event.victim === null) scene.leviathanHits += event.hits;
      else scene.hits[event.to] += event.hits;
      break;
    case 'stirred':
      wakeSpawn(scene);
      break;
    case 'walked':
      scene.walked = gridOf(scene).placeInSpiral[event.cell] + 1;
      scene.slimed[event.cell] = 1;
      break;
    case 'crawled':
      moveSpawn(scene, event.from, event.to);
      scene.slimed[event.to] = 1;
  }
}

/** The map part-way through an action: as it was before, with the events shown so far. It is only for drawing. */
export function sceneAfter(before: State, shown: readonly Event[]): State {
  const scene = cloneState(before);
  for (const event of shown) show(scene, event);
  return scene;
}

/** A fixed picture, for the rulebook and the cover. */
export function fixedPosition(
  ruleset: Ruleset,
  side: number,
  walked: number,
  pieces: Readonly<Record<string, Kind>>,
): State {
  const state = emptyState({ ruleset, side, siege: 0, undoRolls: false, goal: 'either', deadline: 0 });
  const grid = gridOf(state);
  Object.assign(state, { phase: 'playing', turn: 1, walked });
  for (const cell of grid.spiral.slice(0, walked)) state.slimed[cell] = 1;
  for (const cell of grid.cells) {
    const kind = pieces[grid.name(cell)];
    if (kind === undefined) continue;
    put(state, cell, kind);
    if (kind === BASE) state.base = cell;
    if (isSpawn(kind)) state.slimed[cell] = 1;
  }
  return state;
}
