import type { Action } from '#worker/core/game.ts';
import { build, fire, placeBase, run } from '#worker/games/leviathan/rules/actions.ts';
import type { Cell } from '#worker/games/leviathan/rules/grid.ts';
import {
  ENEMY_AMPLIFIER,
  isBuilding,
  isSpawn,
  isWeapon,
  type Kind,
} from '#worker/games/leviathan/rules/kinds.ts';
import { targetAt } from '#worker/games/leviathan/rules/notation.ts';
import { leviathanCell, type State } from '#worker/games/leviathan/rules/state.ts';

/** What the player has selected: a building to place, or a weapon to aim. */
export type Selection = { readonly blueprint: Kind } | { readonly weapon: Cell } | null;

/** The action that a click on `cell` asks for, legal or not. Null if the click only changes the selection. */
export function actionAt(state: State, selection: Selection, cell: Cell): Action | null {
  const kind = state.kind[cell];
  if (state.phase === 'placing') return placeBase(cell);
  if (selection && 'blueprint' in selection) return build(selection.blueprint, cell);
  if (selection && (isSpawn(kind) || cell === leviathanCell(state)))
    return fire(selection.weapon, targetAt(state, cell));
  return (isBuilding(kind) && !isWeapon(kind)) || kind === ENEMY_AMPLIFIER ? run(cell) : null;
}
