import type { Seat } from '#worker/core/game.ts';
import { CELLS, enemyOf } from '#worker/games/battlefield/rules/field.ts';
import {
  healthOf,
  isOnField,
  menOf,
  menWith,
  NO_SQUAD,
  setPlace,
  sideOf,
  squadAt,
  troopIndexOf,
  type Squad,
  type State,
} from '#worker/games/battlefield/rules/state.ts';
import { threatsTo } from '#worker/games/battlefield/rules/threats.ts';

/** The most that the enemy could do on one cell in its next half. */
export interface Danger {
  readonly damage: number;
  /** Known only for a given squad. */
  readonly killed?: number;
  readonly destroys?: boolean;
}

/** To a squad where it stands. Null if it is safe. */
export function dangerTo(state: State, squad: Squad): Danger | null {
  const health = healthOf(state, squad);
  const threats = isOnField(state, squad) ? threatsTo(state, sideOf(squad)) : null;
  const damage = Math.min(health, threats?.damageTo(squad) ?? 0);
  const killed = menOf(state, squad) - menWith(state, troopIndexOf(state, squad), health - damage);
  return damage > 0 ? { damage, killed, destroys: damage === health } : null;
}

/** By cell: to the side's own squad there, or else to `picked` were it there, or else to a squad with no trait. */
export function dangersTo(state: State, side: Seat, picked: Squad): (Danger | null)[] {
  const threats = threatsTo(state, side);
  return CELLS.map((cell) => {
    const friend = squadAt(state, side, cell);
    if (friend !== NO_SQUAD) return dangerTo(state, friend);
    if (squadAt(state, enemyOf(side), cell) !== NO_SQUAD) return null;
    if (picked === NO_SQUAD) {
      const damage = threats?.damageAt(cell) ?? 0;
      return damage > 0 ? { damage } : null;
    }
    const moved = state.slice();
    setPlace(moved, picked, cell);
    return dangerTo(moved, picked);
  });
}
