import type { Action } from '#worker/core/game.ts';
import { build, fire, placeBase, run } from '#worker/games/leviathan/rules/actions.ts';
import type { Cell } from '#worker/games/leviathan/rules/grid.ts';
import { ENEMY_AMPLIFIER, isBuilding, isSpawn, isWeapon, type Kind } from '#worker/games/leviathan/rules/kinds.ts';
import { targetAt } from '#worker/games/leviathan/rules/notation.ts';
import { leviathanCell, type State } from '#worker/games/leviathan/rules/state.ts';

/** What the player has picked up: a building to put down, or a weapon to aim. */
export type Hand = { readonly blueprint: Kind } | { readonly weapon: Cell } | null;

/** The action that a click on `cell` asks for, legal or not. Null if the click only picks up or puts down. */
export function actionAt(state: State, hand: Hand, cell: Cell): Action | null {
  const kind = state.kind[cell];
  if (state.phase === 'placing') return placeBase(cell);
  if (hand && 'blueprint' in hand) return build(hand.blueprint, cell);
  if (hand && (isSpawn(kind) || cell === leviathanCell(state)))
    return fire(hand.weapon, targetAt(state, cell));
  return (isBuilding(kind) && !isWeapon(kind)) || kind === ENEMY_AMPLIFIER ? run(cell) : null;
}
