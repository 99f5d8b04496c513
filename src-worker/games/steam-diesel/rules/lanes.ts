import type { Seat } from '#worker/core/game.ts';
import { distanceField, UNREACHABLE } from './distances.ts';
import { neighboursOf, NO_HEX, type Hex } from './hex.ts';
import { isFree } from './pieces.ts';
import { hexOf, typeOf, unitsOf, type State, type Unit } from './state.ts';
import { needsCleanGround, type UnitType } from './units.ts';

/** The hexes that Auto leaves free, so that each of a side's units has a road from its start to the `fronts`. */
export class Lanes {
  readonly #state: State;
  readonly #gameUis: readonly Hex[];
  readonly #kept = new Set<Hex>();
  /** Steps to the fronts, on clean ground only or on any, until the next unit is placed. */
  readonly #fields = new Map<boolean, Int16Array>();

  constructor(state: State, seat: Seat, gameUis: readonly Hex[]) {
    this.#state = state;
    this.#gameUis = gameUis;
    for (const unit of unitsOf(state, seat)) if (hexOf(state, unit) !== NO_HEX) this.keepFor(unit);
  }

  /** Those of `starts` that are on no lane and have a road out. An army too large for that gets the next best. */
  suitable(type: UnitType, starts: readonly Hex[]): readonly Hex[] {
    const field = this.#fieldFor(type);
    const offLanes = starts.filter((hex) => !this.#kept.has(hex));
    const open = offLanes.filter((hex) => field[hex] !== UNREACHABLE);
    return [open, offLanes].find((hexes) => hexes.length > 0) ?? starts;
  }

  /** Keeps a shortest road free for `unit`, along the lanes of others where it can. */
  keepFor(unit: Unit): void {
    this.#fields.clear();
    const field = this.#fieldFor(typeOf(this.#state, unit));
    const rank = (hex: Hex): number => 2 * field[hex] - Number(this.#kept.has(hex));
    for (let hex = hexOf(this.#state, unit); field[hex] > 0; this.#kept.add(hex)) {
      [hex] = neighboursOf(this.#state.map.grid, hex).sort((one, other) => rank(one) - rank(other));
      if (field[hex] === UNREACHABLE) return;
    }
  }

  #fieldFor(type: UnitType): Int16Array {
    const state = this.#state;
    const cleanOnly = needsCleanGround(type);
    const field =
      this.#fields.get(cleanOnly) ??
      distanceField(state.map, this.#gameUis, cleanOnly, (hex) => !isFree(state, hex));
    this.#fields.set(cleanOnly, field);
    return field;
  }
}
