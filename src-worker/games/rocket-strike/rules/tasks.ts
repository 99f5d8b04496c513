import type { GameEvent } from './events.ts';
import { hitsOn } from './range/knowledge.ts';
import { addPoints, enemyOf } from './range/range.ts';
import { HOUR } from './ruleset.ts';
import { ENGINE, UNLADEN, type Squad } from './squad.ts';
import {
  closeTask,
  holds,
  loadOf,
  openTask,
  placeOf,
  setLoad,
  setTurnsHeld,
  TASK_SLOTS,
  taskKind,
  taskPlace,
  taskUntil,
  turnsHeld,
  type State,
  type TaskKind,
} from './state.ts';
import { NOWHERE, type Place } from './terrain.ts';

/** K25. */
export function announceTask(state: State, task: TaskKind, place: Place, events?: GameEvent[]): void {
  const { now } = state.range;
  const until = now + state.rules.taskMinutes;
  openTask(state, Math.floor(now / HOUR) % TASK_SLOTS.length, task, place, until);
  events?.push({ kind: 'task', task, place, until });
}

export function lapseTasks(state: State, events?: GameEvent[]): void {
  for (const slot of TASK_SLOTS) {
    if (taskPlace(state, slot) === NOWHERE || state.range.now < taskUntil(state, slot)) continue;
    closeTask(state, slot);
    events?.push({ kind: 'task-lapsed', task: taskKind(state, slot) });
  }
}

/** The slot of the task that the squad would claim where it stands. Of two, one that it can take, then the older. */
export function claimableTask(state: State, squad: Squad): number | null {
  let best: number | null = null;
  for (const slot of TASK_SLOTS) {
    if (taskPlace(state, slot) !== placeOf(state, squad) || taskKind(state, slot) === 'outpost') continue;
    if (best === null) best = slot;
    else if (loadOf(state, squad) !== UNLADEN && taskKind(state, slot) !== taskKind(state, best)) {
      if (taskKind(state, slot) === 'informer') best = slot;
    } else if (taskUntil(state, slot) < taskUntil(state, best)) best = slot;
  }
  return best;
}

/** Counts hits, which both sides see, so that a view gives the same answer. */
export const hasUnhitObject = ({ range, side, rules }: State): boolean =>
  hitsOn(range, enemyOf(side)) < rules.objectCells;

export function claimTask(state: State, squad: Squad, events?: GameEvent[]): void {
  const slot = claimableTask(state, squad);
  if (slot === null) return;
  if (taskKind(state, slot) === 'airdrop') setLoad(state, squad, ENGINE);
  else state.phase = 'informer';
  finishTask(state, slot, events);
}

/** For the end of a turn, after its duels. */
export function checkOutposts(state: State, events?: GameEvent[]): void {
  const { side } = state;
  for (const slot of TASK_SLOTS) {
    if (taskPlace(state, slot) === NOWHERE || taskKind(state, slot) !== 'outpost') continue;
    const turns = holds(state, side, taskPlace(state, slot)) ? turnsHeld(state, slot, side) + 1 : 0;
    if (turns === state.rules.outpostTurns) {
      addPoints(state.range, side, state.rules.outpostPoints);
      finishTask(state, slot, events);
    } else setTurnsHeld(state, slot, side, turns);
  }
}

function finishTask(state: State, slot: number, events?: GameEvent[]): void {
  const { side } = state;
  events?.push({ kind: 'task-done', task: taskKind(state, slot), side, place: taskPlace(state, slot) });
  closeTask(state, slot);
}
