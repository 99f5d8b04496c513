import { isAttack, type AttackEvent, type BattleEvent } from '#worker/games/battlefield/rules/events.ts';
import { columnOf, rowOf, SIDE_A } from '#worker/games/battlefield/rules/field.ts';
import { sideOf } from '#worker/games/battlefield/rules/state.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import { centreOf } from '../layout.ts';

/** All that a number covers as it rises. It keeps to the upper half of a row, and squads' own numbers to the lower. */
export const NUMBER_BOX = { width: 68, height: 46 };
const LIFT = 29;
/** The two numbers of an exchange stand side by side. */
const SHIFT = NUMBER_BOX.width / 2 + 1;

export function numberSpotOf({ kind, cell, target }: AttackEvent): Point {
  const { x, y } = centreOf(cell);
  const toward = sideOf(target.squad) === SIDE_A ? -1 : 1;
  return { x: kind === 'shot' ? x : x + toward * SHIFT, y: y - LIFT };
}

function displaces(later: BattleEvent, blow: AttackEvent): boolean {
  if (isAttack(later)) {
    const [first, second] = [numberSpotOf(blow), numberSpotOf(later)];
    return first.y === second.y && Math.abs(first.x - second.x) < NUMBER_BOX.width;
  }
  // A squad that goes to or from its roster may cross any row.
  if (later.kind !== 'moved') return later.kind === 'entered' || later.kind === 'withdrew';
  const [from, to] = [rowOf(later.from), rowOf(later.cell)];
  const isNear = Math.abs(columnOf(later.cell) - columnOf(blow.cell)) <= 1;
  return from !== to && Math.max(from, to) === rowOf(blow.cell) && isNear;
}

/** The blows among `events` whose numbers show. One gives way to a newer number, or to a squad that marches through it. */
export function numberedBlows(events: readonly BattleEvent[]): AttackEvent[] {
  return events.filter(
    (event, index): event is AttackEvent =>
      isAttack(event) && !events.slice(index + 1).some((later) => displaces(later, event)),
  );
}
