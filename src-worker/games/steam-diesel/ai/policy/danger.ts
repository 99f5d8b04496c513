import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { enemyOf } from '#worker/games/steam-diesel/rules/map.ts';
import { STANDARD_RULES } from '#worker/games/steam-diesel/rules/ruleset.ts';
import {
  firstUnit,
  healthOf,
  hexOf,
  NO_UNIT,
  typeOf,
  unitsEnd,
  type State,
  type Unit,
} from '#worker/games/steam-diesel/rules/state.ts';
import { affordableSteps } from '#worker/games/steam-diesel/rules/units.ts';
import { GUN_RANGE, type DistanceCache } from '../distance-cache.ts';
import { stakeIn, stockToSpend, worthOf } from '../worth.ts';

/** A step and a blow. */
export const SOLDIER_RANGE = 2;
const UNCOUNTED = -1;
/** A vehicle has better uses for its shot and its stock than one soldier. */
const SHELLING_CHANCE = 0.4;

/** An enemy that may reach the unit being watched. */
class Threat {
  hex: Hex = NO_HEX;
  window: Int8Array = new Int8Array(0);
  /** As far as the whole stock would take it. */
  steps = 0;
  /** For each step. */
  fuel = 0;
  water = 0;
  shell = 0;
  blow = 0;
  unit: Unit = NO_UNIT;
}

/** What one unit stands to lose in the enemy's next turn, hex by hex. Unlike the rules' threats, it shares out the stock. */
export class Danger {
  readonly #distances: DistanceCache;
  /** All the enemy's units, and those of them that are near. Each list holds good up to its count. */
  readonly #enemies: Threat[] = [];
  readonly #near: Threat[] = [];
  #enemyCount = UNCOUNTED;
  #nearCount = 0;
  #type = STANDARD_RULES.unitTypes[0];
  #health = 0;
  #stake = 0;
  #fuel = 0;
  #water = 0;

  constructor(distances: DistanceCache) {
    this.#distances = distances;
  }

  /** For another state, or once the enemy has lost a site. */
  forget(): void {
    this.#enemyCount = UNCOUNTED;
  }

  /** Prepares for the hexes within `steps` of one of the actor's units. `doomed` is an enemy that will not live to reply. */
  watch(state: State, unit: Unit, steps: number, doomed = NO_UNIT): void {
    if (this.#enemyCount === UNCOUNTED) this.#countEnemies(state);
    const from = hexOf(state, unit);
    this.#type = typeOf(state, unit);
    this.#health = healthOf(state, unit);
    this.#stake = stakeIn(state, unit);
    let count = 0;
    for (let index = 0; index < this.#enemyCount; index++) {
      const enemy = this.#enemies[index];
      const range = enemy.shell > 0 ? enemy.steps + GUN_RANGE : SOLDIER_RANGE;
      if (this.#distances.distance(from, enemy.hex) > steps + range) continue;
      if (enemy.unit !== doomed && healthOf(state, enemy.unit) > 0) this.#near[count++] = enemy;
    }
    this.#nearCount = count;
  }

  lossAt(hex: Hex): number {
    let fuel = this.#fuel;
    let water = this.#water;
    let blows = 0;
    let shells = 0;
    for (let index = 0; index < this.#nearCount; index++) {
      const enemy = this.#near[index];
      const steps = enemy.window[this.#distances.cellOf(enemy.hex, hex)];
      if (steps > enemy.steps || steps * enemy.fuel > fuel || steps * enemy.water > water) continue;
      fuel -= steps * enemy.fuel;
      water -= steps * enemy.water;
      shells += enemy.shell;
      blows += enemy.blow;
    }
    if (blows + shells === 0) return 0;
    const left = this.#health - blows - shells;
    const loss = worthOf(this.#type, this.#health) - worthOf(this.#type, left) + (left > 0 ? 0 : this.#stake);
    return !this.#type.resource && blows === 0 ? loss * SHELLING_CHANCE : loss;
  }

  #countEnemies(state: State): void {
    const seat = enemyOf(state.actor);
    this.#fuel = stockToSpend(state, seat, 'fuel');
    this.#water = stockToSpend(state, seat, 'water');
    let count = 0;
    for (let unit = firstUnit(state, seat), end = unitsEnd(state, seat); unit < end; unit++) {
      if (hexOf(state, unit) === NO_HEX) continue;
      if (count === this.#enemies.length) this.#enemies.push(new Threat());
      const enemy = this.#enemies[count++];
      const type = typeOf(state, unit);
      enemy.unit = unit;
      enemy.hex = hexOf(state, unit);
      enemy.window = this.#distances.windowOf(type, enemy.hex);
      enemy.steps = affordableSteps(type, type.resource === 'fuel' ? this.#fuel : this.#water, false);
      enemy.fuel = type.resource === 'fuel' ? type.use : 0;
      enemy.water = type.use - enemy.fuel;
      enemy.shell = type.resource ? type.damage : 0;
      enemy.blow = type.damage - enemy.shell;
    }
    this.#enemyCount = count;
  }
}
