import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { enemyOf } from '#worker/games/steam-diesel/rules/map.ts';
import { STANDARD_RULES } from '#worker/games/steam-diesel/rules/ruleset.ts';
import {
  firstUnit,
  healthOf,
  hexOf,
  NO_UNIT,
  seatOf,
  typeOf,
  unitsEnd,
  type State,
  type Unit,
} from '#worker/games/steam-diesel/rules/state.ts';
import type { UnitType } from '#worker/games/steam-diesel/rules/units.ts';
import { STRIKE_RANGE, type DistanceCache } from '../distance-cache.ts';
import { stakeIn, stockToSpend, worthOf } from '../worth.ts';

/** A step and a blow. */
export const SOLDIER_RANGE = 2;
const MOST_ENEMIES = 256;
/** A vehicle has better uses for its shot and its stock than one soldier. */
const SHELLING_CHANCE = 0.4;

/** What one unit stands to lose in the enemy's next turn, hex by hex. Unlike the rules' threats, it shares out the stock. */
export class Danger {
  readonly #distances: DistanceCache;
  readonly #hexes = new Int16Array(MOST_ENEMIES);
  readonly #types = new Array<UnitType>(MOST_ENEMIES).fill(STANDARD_RULES.unitTypes[0]);
  #count = 0;
  #type = STANDARD_RULES.unitTypes[0];
  #health = 0;
  #stake = 0;
  #fuel = 0;
  #water = 0;

  constructor(distances: DistanceCache) {
    this.#distances = distances;
  }

  /** Prepares for the hexes within `steps` of `unit`. `doomed` is an enemy that will not live to reply. */
  watch(state: State, unit: Unit, steps: number, doomed = NO_UNIT): void {
    const enemy = enemyOf(seatOf(state, unit));
    const from = hexOf(state, unit);
    this.#type = typeOf(state, unit);
    this.#health = healthOf(state, unit);
    this.#stake = stakeIn(state, unit);
    this.#fuel = stockToSpend(state, enemy, 'fuel');
    this.#water = stockToSpend(state, enemy, 'water');
    this.#count = 0;
    for (let other = firstUnit(state, enemy), end = unitsEnd(state, enemy); other < end; other++) {
      const hex = hexOf(state, other);
      if (hex === NO_HEX || other === doomed) continue;
      const type = typeOf(state, other);
      if (this.#distances.distance(from, hex) > steps + (type.resource ? STRIKE_RANGE : SOLDIER_RANGE))
        continue;
      this.#hexes[this.#count] = hex;
      this.#types[this.#count++] = type;
    }
  }

  lossAt(hex: Hex): number {
    let fuel = this.#fuel;
    let water = this.#water;
    let blows = 0;
    let shells = 0;
    for (let index = 0; index < this.#count; index++) {
      const type = this.#types[index];
      if (!type.resource) {
        if (this.#distances.distance(this.#hexes[index], hex) <= SOLDIER_RANGE) blows += type.damage;
        continue;
      }
      const steps = this.#distances.stepsToShot(type, this.#hexes[index], hex);
      const cost = steps * type.use;
      if (steps > type.steps || cost > (type.resource === 'fuel' ? fuel : water)) continue;
      if (type.resource === 'fuel') fuel -= cost;
      else water -= cost;
      shells += type.damage;
    }
    if (blows + shells === 0) return 0;
    const left = this.#health - blows - shells;
    const loss = worthOf(this.#type, this.#health) - worthOf(this.#type, left) + (left > 0 ? 0 : this.#stake);
    return !this.#type.resource && blows === 0 ? loss * SHELLING_CHANCE : loss;
  }
}
