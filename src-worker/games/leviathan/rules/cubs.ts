import { destroy } from './damage.ts';
import type { Event } from './events.ts';
import { gridOf, NO_CELL, type Cell } from './grid.ts';
import { beginAttack, guardsIntercept } from './interception.ts';
import { CUB, EMPTY } from './kinds.ts';
import { leviathanCell, moveSpawn, runsLeft, type State } from './state.ts';

/** L19: along the axis with more distance left, and on a tie as the rules say. */
export function cubStep(state: State, from: Cell): Cell {
  const grid = gridOf(state);
  const across = grid.column(state.base) - grid.column(from);
  const down = grid.row(state.base) - grid.row(from);
  const lead = Math.abs(across) - Math.abs(down);
  const isSideways = lead === 0 ? state.rules.cubsStepSideways : lead > 0;
  return from + (isSideways ? Math.sign(across) : Math.sign(down) * state.side);
}

export function blocksCub(state: State, cell: Cell): boolean {
  return state.kind[cell] !== EMPTY || cell === leviathanCell(state);
}

/** L19, and the guards' fire of L23. */
export function moveCub(state: State, start: Cell, events?: Event[]): void {
  const incoming = { air: false, armour: state.rules.specs[CUB].armour };
  state.runs[start]++;
  for (let step = 0, cell = start; step < state.rules.cubSpeed; step++) {
    const guards = events && [];
    beginAttack(state);
    if (guardsIntercept(state, incoming, cell, guards)) {
      if (guards) events.push({ type: 'cub-shot', cell, guards });
      return destroy(state, cell, 'hits', events);
    }
    const next = cubStep(state, cell);
    if (blocksCub(state, next)) return explode(state, cell, events);
    moveSpawn(state, cell, next);
    state.slimed[next] = 1;
    events?.push({ type: 'crawled', from: cell, to: next });
    cell = next;
  }
}

/** Oldest first. A blast may take other cubs with it, so each one is looked for afresh. */
export function moveCubs(state: State, events?: Event[]): void {
  for (let cub = restingCub(state); cub !== NO_CELL && !state.ending; cub = restingCub(state)) {
    moveCub(state, cub, events);
  }
}

function restingCub(state: State): Cell {
  for (let index = 0; index < state.spawnCount; index++) {
    const cell = state.spawn[index];
    if (state.kind[cell] === CUB && runsLeft(state, cell) > 0) return cell;
  }
  return NO_CELL;
}

function explode(state: State, cell: Cell, events?: Event[]): void {
  events?.push({ type: 'exploded', cell });
  destroy(state, cell, 'blast', events);
  for (const neighbour of gridOf(state).neighbours[cell]) {
    if (state.kind[neighbour] !== EMPTY && neighbour !== state.base)
      destroy(state, neighbour, 'blast', events);
  }
  // The base goes last, so that the game's end is the last event.
  if (gridOf(state).distance(cell, state.base) === 1) destroy(state, state.base, 'blast', events);
}
