import type { GameEvent } from './events.ts';
import { hitsOn } from './range/knowledge.ts';
import { OBJECT_CELLS } from './range/layout.ts';
import { addPoints, enemyOf } from './range/range.ts';
import { ENGINE, UNLADEN, type Squad } from './squad.ts';
import {
  closeTask,
  holds,
  HOUR,
  loadOf,
  openTask,
  placeOf,
  setLoad,
  setTaskHeld,
  TASK_SLOTS,
  taskKind,
  taskPlace,
  taskUntil,
  wasTaskHeld,
  type State,
  type TaskKind,
} from './state.ts';
import { NOWHERE, type Place } from './terrain.ts';

/** K25. */
export const OUTPOST_POINTS = 5;
const TASK_MINUTES = HOUR;

export function announceTask(state: State, task: TaskKind, place: Place, events?: GameEvent[]): void {
  const { now } = state.range;
  const until = now + TASK_MINUTES;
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
export const hasUnhitObject = ({ range, side }: State): boolean =>
  hitsOn(range, enemyOf(side)) < OBJECT_CELLS;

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
    const held = holds(state, side, taskPlace(state, slot));
    if (held && wasTaskHeld(state, slot, side)) {
      addPoints(state.range, side, OUTPOST_POINTS);
      finishTask(state, slot, events);
    } else setTaskHeld(state, slot, side, held);
  }
}

function finishTask(state: State, slot: number, events?: GameEvent[]): void {
  const { side } = state;
  events?.push({ kind: 'task-done', task: taskKind(state, slot), side, place: taskPlace(state, slot) });
  closeTask(state, slot);
}
