import { clamp, Rows, type Inputs } from '#worker/ai/value/network.ts';
import type { Seat } from '#worker/core/game.ts';
import { NO_HEX, type Hex } from '../rules/hex.ts';
import { enemyOf } from '../rules/map.ts';
import { hasTrench } from '../rules/pieces.ts';
import { incomeOf, totalScore } from '../rules/score.ts';
import {
  firstUnit,
  headquartersHealth,
  headquartersOf,
  healthOf,
  hexOf,
  typeIndexOf,
  typeOf,
  unitsEnd,
  type State,
  type Unit,
} from '../rules/state.ts';
import { isVehicle, UNIT_IDS } from '../rules/units.ts';
import type { DistanceCache } from './distance-cache.ts';
import { Exposure } from './exposure.ts';
import { stockToSpend } from './worth.ts';

export const rows = new Rows();

const GAME = rows.take('game', {
  bias: 1,
  estimate: 1,
  progress: 1,
  lateness: 1,
  scoreLead: 1,
  lateScoreLead: 1,
});
/** The actor's side has the rows from here on, and the other side has as many again. */
const FIRST_SIDE_ROW = rows.count;
const SIDE = rows.take('side', {
  fuel: 1,
  water: 1,
  fuelIncome: 1,
  waterIncome: 1,
  headquartersLost: 1,
});
const UNIT = rows.take('unit', {
  type: UNIT_IDS.length,
  riding: 1,
  entrenched: 1,
});
const SOLDIER = rows.take('soldier', {
  /** How near it is to a site that its side lacks, to the enemy's headquarters and to its own. */
  toSite: 1,
  toGoal: 1,
  toHome: 1,
  toSoldier: 1,
  shelled: 1,
  struck: 1,
});
const VEHICLE = rows.take('vehicle', {
  wounds: UNIT_IDS.length,
  stock: 1,
  income: 1,
  /** The way to the enemy's headquarters, and its guns if it can get there at once. */
  journey: 1,
  siege: 1,
  fromHome: 1,
  toVehicle: 1,
  toSoldier: 1,
  shells: 1,
  peril: 1,
  /** Its price, if the enemy could destroy it, and what the enemy would burn. */
  doomed: 1,
  enemySpending: 1,
  gain: 1,
  stepsToGain: 1,
});
const ROWS_A_SIDE = rows.repeatForEnemy(FIRST_SIDE_ROW);

/** These bring each input to about 1 at its largest. */
const PER = { hex: 1 / 20, point: 1 / 20, damage: 1 / 12, stock: 1 / 40, income: 1 / 16, logOdds: 1 / 4 };

const nearness = (hexes: number): number => 2 / (2 + hexes);
const plenty = (stock: number): number => Math.sqrt(Math.min(4, stock * PER.stock));

function distanceToWantedSite(state: State, distances: DistanceCache, seat: Seat, hex: Hex): number {
  let least = Infinity;
  for (let site = 0; site < state.siteOwners.length; site++) {
    if (state.siteOwners[site] !== seat)
      least = Math.min(least, distances.distance(hex, state.map.sites[site].hex));
  }
  return least;
}

/** A game at the start of a turn, as the network's inputs: a group for each living unit, from the actor's side. */
export class Features {
  #inputs!: Inputs;
  readonly #exposure = new Exposure();
  /** Of the side being described. */
  #seat: Seat = 0;
  #shift = 0;
  #fuel = 0;
  #water = 0;
  #fuelIncome = 0;
  #waterIncome = 0;

  /** `estimate` is the actor's log-odds by the plain formula. */
  describe(state: State, distances: DistanceCache, estimate: number, inputs: Inputs): void {
    this.#inputs = inputs;
    this.#exposure.weigh(state, distances);
    for (let pool = 0; pool < 2; pool++) {
      const seat = this.#takeSide(state, pool);
      for (let unit = firstUnit(state, seat), end = unitsEnd(state, seat); unit < end; unit++) {
        if (healthOf(state, unit) === 0) continue;
        this.#describeUnit(state, distances, unit);
        inputs.endGroup(pool);
      }
    }
    for (let pool = 0; pool < 2; pool++) this.#describeSide(state, this.#takeSide(state, pool));
    this.#describeGame(state, estimate);
  }

  #takeSide(state: State, pool: number): Seat {
    const seat = (this.#seat = state.actor ^ pool);
    this.#shift = pool * ROWS_A_SIDE;
    this.#fuel = stockToSpend(state, seat, 'fuel');
    this.#water = stockToSpend(state, seat, 'water');
    this.#fuelIncome = incomeOf(state, seat, 'fuel');
    this.#waterIncome = incomeOf(state, seat, 'water');
    return seat;
  }

  #add(row: number, value: number): void {
    this.#inputs.add(this.#shift + row, value);
  }

  #describeUnit(state: State, distances: DistanceCache, unit: Unit): void {
    const hex = hexOf(state, unit);
    this.#add(UNIT.type + typeIndexOf(state, unit), 1);
    if (hex === NO_HEX) return this.#add(UNIT.riding, 1);
    if (hasTrench(state, hex)) this.#add(UNIT.entrenched, 1);
    if (isVehicle(typeOf(state, unit))) this.#describeVehicle(state, distances, unit, hex);
    else this.#describeSoldier(state, distances, unit, hex);
  }

  #describeSoldier(state: State, distances: DistanceCache, soldier: Unit, hex: Hex): void {
    const seat = this.#seat;
    const prospects = this.#exposure.byUnit[soldier];
    this.#add(SOLDIER.toSite, nearness(distanceToWantedSite(state, distances, seat, hex)));
    this.#add(SOLDIER.toGoal, 2 * nearness(distances.distance(hex, headquartersOf(state, enemyOf(seat)))));
    this.#add(SOLDIER.toHome, nearness(distances.distance(hex, headquartersOf(state, seat))));
    this.#add(SOLDIER.toSoldier, nearness(prospects.nearestSoldier));
    this.#add(SOLDIER.shelled, Math.min(1, prospects.shells * PER.damage));
    this.#add(SOLDIER.struck, Math.min(1, prospects.blows));
  }

  #describeVehicle(state: State, distances: DistanceCache, vehicle: Unit, hex: Hex): void {
    const type = typeOf(state, vehicle);
    const health = healthOf(state, vehicle);
    const stock = type.resource === 'fuel' ? this.#fuel : this.#water;
    const goal = headquartersOf(state, enemyOf(this.#seat));
    const stepsToSiege = distances.stepsToShot(type, hex, goal);
    const prospects = this.#exposure.byUnit[vehicle];
    const damage = prospects.damage + prospects.blows;
    this.#add(VEHICLE.wounds + typeIndexOf(state, vehicle), 1 - health / type.health);
    this.#add(VEHICLE.stock, plenty(stock));
    this.#add(VEHICLE.income, (type.resource === 'fuel' ? this.#fuelIncome : this.#waterIncome) * PER.income);
    this.#add(VEHICLE.journey, distances.journey(type, hex, goal) * PER.hex);
    if (stepsToSiege <= type.steps && stepsToSiege * type.use <= stock)
      this.#add(VEHICLE.siege, type.damage * PER.damage);
    this.#add(VEHICLE.fromHome, distances.distance(hex, headquartersOf(state, this.#seat)) * PER.hex);
    this.#add(VEHICLE.toVehicle, prospects.nearestVehicle * PER.hex);
    this.#add(VEHICLE.toSoldier, nearness(prospects.nearestSoldier));
    this.#add(VEHICLE.shells, Math.min(2, prospects.shells / health));
    this.#add(VEHICLE.peril, Math.min(1, damage / health));
    if (damage >= health) this.#add(VEHICLE.doomed, type.points * PER.point);
    this.#add(VEHICLE.enemySpending, Math.min(2, (prospects.fuelSpent + prospects.waterSpent) * PER.stock));
    this.#add(VEHICLE.gain, prospects.gain * PER.point);
    this.#add(VEHICLE.stepsToGain, prospects.stepsToGain / type.steps);
  }

  #describeSide(state: State, seat: Seat): void {
    this.#add(SIDE.fuel, plenty(this.#fuel));
    this.#add(SIDE.water, plenty(this.#water));
    this.#add(SIDE.fuelIncome, this.#fuelIncome * PER.income);
    this.#add(SIDE.waterIncome, this.#waterIncome * PER.income);
    this.#add(
      SIDE.headquartersLost,
      2 * (1 - headquartersHealth(state, seat) / state.rules.headquartersHealth),
    );
  }

  #describeGame(state: State, estimate: number): void {
    const inputs = this.#inputs;
    const lateness = nearness((state.setup.turns - state.turn) / 3);
    const lead = clamp(
      (totalScore(state, state.actor) - totalScore(state, enemyOf(state.actor))) * PER.point,
      2,
    );
    inputs.add(GAME.bias, 1);
    inputs.add(GAME.estimate, clamp(estimate * PER.logOdds, 2));
    inputs.add(GAME.progress, state.turn / state.setup.turns);
    inputs.add(GAME.lateness, lateness);
    inputs.add(GAME.scoreLead, lead);
    inputs.add(GAME.lateScoreLead, lead * lateness);
  }
}
