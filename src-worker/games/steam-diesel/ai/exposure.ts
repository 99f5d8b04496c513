import { MOST_GROUPS } from '#worker/ai/value/network.ts';
import type { Seat } from '#worker/core/game.ts';
import { NO_HEX } from '../rules/hex.ts';
import { enemyOf, SEATS } from '../rules/map.ts';
import { firstUnit, healthOf, hexOf, typeOf, unitsEnd, type State, type Unit } from '../rules/state.ts';
import { STRIKE_RANGE, type DistanceCache } from './distance-cache.ts';
import { SOLDIER_RANGE } from './policy/danger.ts';
import { stockToSpend, worthOf } from './worth.ts';

const FAR = 2 * STRIKE_RANGE;

/** What one unit could deal and take in each side's next turn. */
class Prospects {
  /** The damage of the vehicles that could shell it, each counted less for the part of its stock that this burns. */
  shells = 0;
  /** The damage of those that could afford to together. */
  damage = 0;
  fuelSpent = 0;
  waterSpent = 0;
  /** The soldiers that could strike it. */
  blows = 0;
  nearestVehicle = FAR;
  nearestSoldier = FAR;
  /** The worth that its best shot would destroy, and the steps to that shot. */
  gain = 0;
  stepsToGain = 0;

  reset(): void {
    this.shells =
      this.damage =
      this.fuelSpent =
      this.waterSpent =
      this.blows =
      this.gain =
      this.stepsToGain =
        0;
    this.nearestVehicle = this.nearestSoldier = FAR;
  }
}

/** Every attack that is open between the two armies, summed up for each unit on the map. */
export class Exposure {
  readonly byUnit = Array.from({ length: MOST_GROUPS }, () => new Prospects());

  weigh(state: State, distances: DistanceCache): void {
    for (const seat of SEATS) {
      for (let unit = firstUnit(state, seat), end = unitsEnd(state, seat); unit < end; unit++)
        this.byUnit[unit].reset();
    }
    for (const seat of SEATS) {
      const fuel = stockToSpend(state, seat, 'fuel');
      const water = stockToSpend(state, seat, 'water');
      for (let unit = firstUnit(state, seat), end = unitsEnd(state, seat); unit < end; unit++) {
        if (hexOf(state, unit) === NO_HEX) continue;
        const { resource } = typeOf(state, unit);
        if (resource)
          this.#weighShells(state, distances, unit, enemyOf(seat), resource === 'fuel' ? fuel : water);
        else this.#weighBlows(state, distances, unit, enemyOf(seat));
      }
    }
  }

  #weighBlows(state: State, distances: DistanceCache, soldier: Unit, enemy: Seat): void {
    const from = hexOf(state, soldier);
    for (let target = firstUnit(state, enemy), end = unitsEnd(state, enemy); target < end; target++) {
      if (hexOf(state, target) === NO_HEX) continue;
      const other = this.byUnit[target];
      const away = distances.distance(from, hexOf(state, target));
      if (away < other.nearestSoldier) other.nearestSoldier = away;
      if (away <= SOLDIER_RANGE) other.blows++;
    }
  }

  #weighShells(state: State, distances: DistanceCache, vehicle: Unit, enemy: Seat, stock: number): void {
    const from = hexOf(state, vehicle);
    const type = typeOf(state, vehicle);
    const own = this.byUnit[vehicle];
    const burnsFuel = type.resource === 'fuel';
    for (let target = firstUnit(state, enemy), end = unitsEnd(state, enemy); target < end; target++) {
      const hex = hexOf(state, target);
      if (hex === NO_HEX) continue;
      const other = this.byUnit[target];
      other.nearestVehicle = Math.min(other.nearestVehicle, distances.distance(from, hex));
      const steps = distances.stepsToShot(type, from, hex);
      const cost = steps * type.use;
      if (steps > type.steps || cost > stock) continue;
      other.shells += type.damage * (1 - cost / (stock + 1));
      if (cost + (burnsFuel ? other.fuelSpent : other.waterSpent) <= stock) {
        other.damage += type.damage;
        if (burnsFuel) other.fuelSpent += cost;
        else other.waterSpent += cost;
      }
      const health = healthOf(state, target);
      const gain = worthOf(typeOf(state, target), health) * Math.min(1, type.damage / health);
      if (gain <= own.gain) continue;
      own.gain = gain;
      own.stepsToGain = steps;
    }
  }
}
