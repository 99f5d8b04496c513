// The board in the middle of an action.
import { isAttack, type AttackEvent, type BattleEvent } from '#worker/games/battlefield/rules/events.ts';
import { columnOf, SIDE_A } from '#worker/games/battlefield/rules/field.ts';
import {
  DESTROYED,
  setHealth,
  setPlace,
  sideOf,
  type Squad,
  type State,
} from '#worker/games/battlefield/rules/state.ts';

/** The squads after some of an action's events, so that each blow of an exchange tells as it lands. */
export function partWay(before: State, played: readonly BattleEvent[]): State {
  const state = before.slice();
  for (const event of played) {
    if (event.kind === 'moved' || event.kind === 'entered') setPlace(state, event.squad, event.cell);
    if (!isAttack(event)) continue;
    setHealth(state, event.target.squad, event.healthLeft);
    if (event.healthLeft === 0) setPlace(state, event.target.squad, DESTROYED);
  }
  return state;
}

/** 1 for a blow that drives to the right, and -1 for one to the left. */
export function thrustOf({ squad, from, cell }: AttackEvent): number {
  return Math.sign(columnOf(cell) - columnOf(from)) || (sideOf(squad) === SIDE_A ? 1 : -1);
}

export function roleIn(blow: AttackEvent, squad: Squad): 'charges' | 'looses' | 'recoils' | null {
  if (blow.target.squad === squad) return 'recoils';
  if (blow.squad !== squad) return null;
  return blow.kind === 'shot' ? 'looses' : 'charges';
}
