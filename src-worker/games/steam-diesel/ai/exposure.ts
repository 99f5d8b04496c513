import type { Seat } from '#worker/core/game.ts';
import { NO_HEX, type Hex } from '../rules/hex.ts';
import { EAST, WEST } from '../rules/map.ts';
import { STANDARD_RULES } from '../rules/ruleset.ts';
import { firstUnit, healthOf, hexOf, typeOf, unitsEnd, type State } from '../rules/state.ts';
import { STRIKE_RANGE, type DistanceCache } from './distance-cache.ts';
import { SOLDIER_RANGE } from './policy/danger.ts';
import { stockToSpend, worthOf } from './worth.ts';

const FAR = 2 * STRIKE_RANGE;

/** One unit on the map, and what it could deal and take in each side's next turn. */
export class Prospects {
  type = STANDARD_RULES.unitTypes[0];
  hex: Hex = NO_HEX;
  health = 0;
  /** Of its own resource, for its side's next turn. */
  stock = 0;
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
    this.shells = this.damage = this.fuelSpent = this.waterSpent = this.blows = 0;
    this.gain = this.stepsToGain = 0;
    this.nearestVehicle = this.nearestSoldier = FAR;
  }
}

function weighShot(distances: DistanceCache, vehicle: Prospects, target: Prospects): void {
  const { type, stock } = vehicle;
  const steps = distances.stepsToShot(type, vehicle.hex, target.hex);
  const cost = steps * type.use;
  if (steps > type.steps || cost > stock) return;
  const burnsFuel = type.resource === 'fuel';
  target.shells += type.damage * (1 - cost / (stock + 1));
  if (cost + (burnsFuel ? target.fuelSpent : target.waterSpent) <= stock) {
    target.damage += type.damage;
    if (burnsFuel) target.fuelSpent += cost;
    else target.waterSpent += cost;
  }
  const gain = worthOf(target.type, target.health) * Math.min(1, type.damage / target.health);
  if (gain <= vehicle.gain) return;
  vehicle.gain = gain;
  vehicle.stepsToGain = steps;
}

function weighAttack(distances: DistanceCache, attacker: Prospects, target: Prospects, away: number): void {
  if (attacker.type.resource === null) {
    if (away < target.nearestSoldier) target.nearestSoldier = away;
    if (away <= SOLDIER_RANGE) target.blows++;
  } else {
    if (away < target.nearestVehicle) target.nearestVehicle = away;
    if (away <= STRIKE_RANGE) weighShot(distances, attacker, target);
  }
}

/** Every attack that is open between the two armies, summed up for each unit on the map. */
export class Exposure {
  /** By seat. Each list holds good up to its count. */
  readonly armies: readonly Prospects[][] = [[], []];
  readonly counts = [0, 0];

  weigh(state: State, distances: DistanceCache): void {
    const west = this.#muster(state, WEST);
    const east = this.#muster(state, EAST);
    const [westCount, eastCount] = [this.counts[WEST], this.counts[EAST]];
    for (let index = 0; index < westCount; index++) {
      const one = west[index];
      for (let rank = 0; rank < eastCount; rank++) {
        const other = east[rank];
        const away = distances.distance(one.hex, other.hex);
        if (away >= FAR) continue;
        weighAttack(distances, one, other, away);
        weighAttack(distances, other, one, away);
      }
    }
  }

  #muster(state: State, seat: Seat): Prospects[] {
    const army = this.armies[seat];
    const fuel = stockToSpend(state, seat, 'fuel');
    const water = stockToSpend(state, seat, 'water');
    let count = 0;
    for (let unit = firstUnit(state, seat), end = unitsEnd(state, seat); unit < end; unit++) {
      if (hexOf(state, unit) === NO_HEX) continue;
      if (count === army.length) army.push(new Prospects());
      const prospects = army[count++];
      prospects.reset();
      prospects.type = typeOf(state, unit);
      prospects.hex = hexOf(state, unit);
      prospects.health = healthOf(state, unit);
      prospects.stock = prospects.type.resource === 'fuel' ? fuel : water;
    }
    this.counts[seat] = count;
    return army;
  }
}
