import { beginPlayerTurn } from './colony.ts';
import { moveCub, moveCubs } from './cubs.ts';
import { destroy } from './damage.ts';
import type { Event } from './events.ts';
import { gridOf, type Cell } from './grid.ts';
import { ACCELERATOR, CUB, EMPTY, ENEMY_AMPLIFIER, METABOLISER, type Kind } from './kinds.ts';
import { lairsAttack } from './lairs.ts';
import { leviathanCell, outputAt, put, type State } from './state.ts';

/** L17, L20: new spawn starts to work, and capacities refill. */
export function wakeSpawn(state: State): void {
  for (let index = 0; index < state.spawnCount; index++) {
    const cell = state.spawn[index];
    state.dormant[cell] = state.runs[cell] = 0;
  }
}

/** L12, L15: fixes the speed and the rolls' interval. All spawn is awake by now. */
export function planWalk(state: State): void {
  state.stepsTaken = 0;
  state.stepsLeft = state.rules.leviathanSpeed;
  state.rollInterval = state.rules.rollInterval;
  for (let index = 0; index < state.spawnCount; index++) {
    const cell = state.spawn[index];
    if (state.kind[cell] === ACCELERATOR) state.stepsLeft += outputAt(state, cell);
    else if (state.kind[cell] === METABOLISER) state.rollInterval = state.rules.metabolisedInterval;
  }
}

/** L20. It pauses at each roll. */
export function beginLeviathanTurn(state: State, events?: Event[]): void {
  events?.push({ type: 'stirred' });
  wakeSpawn(state);
  moveCubs(state, events);
  lairsAttack(state, events);
  planWalk(state);
  walkOn(state, events);
}

/** L12, L13, L15. Walks until a die is due or the turn is over. */
export function walkOn(state: State, events?: Event[]): void {
  while (state.stepsLeft > 0 && !state.ending) {
    const cell = gridOf(state).spiral[state.walked++];
    const obstacle = state.kind[cell];
    state.slimed[cell] = 1;
    state.stepsLeft = obstacle === EMPTY || obstacle === CUB ? state.stepsLeft - 1 : 0;
    events?.push({ type: 'walked', cell });
    if (obstacle !== EMPTY) destroy(state, cell, 'leviathan', events);
    if (++state.stepsTaken % state.rollInterval === 0) {
      state.phase = 'rolling';
      return;
    }
  }
  if (!state.ending) beginPlayerTurn(state, events);
}

/** L15. */
export function resolveRoll(state: State, face: number, events?: Event[]): void {
  const cell = leviathanCell(state);
  const kind = state.rules.spawnByFace[face - 1];
  events?.push({ type: 'rolled', cell, face });
  if (kind === ENEMY_AMPLIFIER) growAmplifiers(state, events);
  else addSpawn(state, cell, kind, events);
  if (kind === CUB) moveCub(state, cell, events);
  walkOn(state, events);
}

function addSpawn(state: State, cell: Cell, kind: Kind, events?: Event[]): void {
  put(state, cell, kind);
  state.dormant[cell] = kind === CUB ? 0 : 1;
  events?.push({ type: 'spawned', cell, kind });
}

/** L16. */
function growAmplifiers(state: State, events?: Event[]): void {
  const occupied = leviathanCell(state);
  for (let index = 0; index < state.spawnCount; index++) {
    const host = state.spawn[index];
    if (state.kind[host] === ENEMY_AMPLIFIER || state.kind[host] === CUB) continue;
    for (const cell of gridOf(state).neighbours[host]) {
      if (!state.slimed[cell] && state.rules.amplifiersNeedSlime) continue;
      if (state.kind[cell] !== EMPTY || cell === occupied) continue;
      state.slimed[cell] = 1;
      addSpawn(state, cell, ENEMY_AMPLIFIER, events);
      break;
    }
  }
}
