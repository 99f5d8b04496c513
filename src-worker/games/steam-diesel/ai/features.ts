import { clamp, Rows, type Inputs } from '#worker/ai/value/network.ts';
import type { Seat } from '#worker/core/game.ts';
import { DIRECTIONS, neighbour, NO_HEX } from '../rules/hex.ts';
import { EAST, enemyOf, NEUTRAL, WEST } from '../rules/map.ts';
import { hasTrench, kindAt, unitAt } from '../rules/pieces.ts';
import { incomeOf, totalScore } from '../rules/score.ts';
import {
  firstUnit,
  headquartersHealth,
  headquartersOf,
  NO_UNIT,
  seatOf,
  typeOf,
  unitsEnd,
  type State,
} from '../rules/state.ts';
import { isVehicle, UNIT_IDS } from '../rules/units.ts';
import { SITES, type DistanceCache } from './distance-cache.ts';
import { Exposure, type Prospects } from './exposure.ts';
import { standings } from './formula.ts';
import { stockToSpend } from './worth.ts';

export const rows = new Rows();

const GAME = rows.take('game', {
  bias: 1,
  estimate: 1,
  progress: 1,
  lateness: 1,
  scoreLead: 1,
  lateScoreLead: 1,
  /** How far apart the headquarters are. */
  span: 1,
  /** Which side would raze the other's headquarters first, the more so the sooner. */
  siegeRace: 1,
});
/** The actor's side has the rows from here on, and the other side has as many again. */
const FIRST_SIDE_ROW = rows.count;
const SIDE = rows.take('side', {
  fuel: 1,
  water: 1,
  fuelIncome: 1,
  waterIncome: 1,
  headquartersLost: 1,
  turrets: 1,
  /** Two of the formula's measures. */
  armour: 1,
  siege: 1,
  /** How near its soldiers are to the neutral sites and to the enemy's, and how many they would reach first. */
  toNeutralSites: 1,
  toEnemySites: 1,
  racesLed: 1,
});
const UNIT = rows.take('unit', {
  type: UNIT_IDS.length,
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
  /** The stock of a vehicle beside it that could carry it, and the wounds that it could mend nearby. */
  lift: 1,
  patients: 1,
});
const VEHICLE = rows.take('vehicle', {
  wounds: UNIT_IDS.length,
  stock: 1,
  income: 1,
  /** The way to the enemy's headquarters, in hexes and as a part of the span, and its guns if it can get there at once. */
  journey: 1,
  wayLeft: 1,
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

/** Beyond this many hexes, one distance is as good as another, so that all sizes of map look alike close up. */
const HORIZON = 30;
/** A unit's inputs are scaled as if each side had raised this many points, so that the pools hold shares of an army. */
const USUAL_ARMY = 100;
/** So that a turn's lead in the race for the headquarters counts in full. */
const RACE_SHARPNESS = 12;
const NOWHERE = 999;

const nearness = (hexes: number): number => 2 / (2 + hexes);
const plenty = (stock: number): number => Math.sqrt(Math.min(4, stock * PER.stock));

function pointsRaised(state: State, seat: Seat): number {
  let points = 0;
  for (let unit = firstUnit(state, seat), end = unitsEnd(state, seat); unit < end; unit++)
    points += typeOf(state, unit).points;
  return points;
}

/** A game at the start of a turn, as the network's inputs: a group for each unit on the map, from the actor's side. */
export class Features {
  #inputs!: Inputs;
  #state!: State;
  #distances!: DistanceCache;
  readonly #exposure = new Exposure();
  /** By seat and site: the steps of its nearest soldier. */
  readonly #races = [new Int16Array(SITES), new Int16Array(SITES)];
  #span = 0;
  /** What the inputs being added are multiplied by. */
  #scale = 1;
  /** Of the side being described. */
  #seat: Seat = 0;
  #shift = 0;
  #fuel = 0;
  #water = 0;
  #fuelIncome = 0;
  #waterIncome = 0;

  /** `estimate` is the actor's log-odds by the plain formula, which has just measured `state`. */
  describe(state: State, distances: DistanceCache, estimate: number, inputs: Inputs): void {
    const { armies, counts } = this.#exposure;
    this.#inputs = inputs;
    this.#state = state;
    this.#distances = distances;
    this.#span = distances.distance(headquartersOf(state, WEST), headquartersOf(state, EAST));
    this.#exposure.weigh(state, distances);
    this.#scale = Math.min(2, (2 * USUAL_ARMY) / (pointsRaised(state, WEST) + pointsRaised(state, EAST)));
    for (let pool = 0; pool < 2; pool++) {
      const seat = this.#takeSide(pool);
      for (let site = 0; site < SITES; site++) this.#races[seat][site] = NOWHERE;
      for (let index = 0; index < counts[seat]; index++) {
        const unit = armies[seat][index];
        this.#add(UNIT.type + unit.type.index, 1);
        if (isVehicle(unit.type)) this.#describeVehicle(unit);
        else this.#describeSoldier(unit);
        inputs.endGroup(pool);
      }
    }
    this.#scale = 1;
    for (let pool = 0; pool < 2; pool++) this.#describeSide(this.#takeSide(pool));
    this.#describeGame(estimate);
  }

  #takeSide(pool: number): Seat {
    const state = this.#state;
    const seat = (this.#seat = state.actor ^ pool);
    this.#shift = pool * ROWS_A_SIDE;
    this.#fuel = plenty(stockToSpend(state, seat, 'fuel'));
    this.#water = plenty(stockToSpend(state, seat, 'water'));
    this.#fuelIncome = incomeOf(state, seat, 'fuel') * PER.income;
    this.#waterIncome = incomeOf(state, seat, 'water') * PER.income;
    return seat;
  }

  #add(row: number, value: number): void {
    this.#inputs.add(this.#shift + row, value * this.#scale);
  }

  #describeSoldier(soldier: Prospects): void {
    const state = this.#state;
    const distances = this.#distances;
    const seat = this.#seat;
    const races = this.#races[seat];
    const { hex } = soldier;
    let toSite = NOWHERE;
    for (let site = 0; site < SITES; site++) {
      const away = distances.toSite(hex, site);
      if (away < races[site]) races[site] = away;
      if (away < toSite && state.siteOwners[site] !== seat) toSite = away;
    }
    let lift = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const unit = unitAt(state, neighbour(state.map.grid, hex, direction));
      const resource = unit !== NO_UNIT && seatOf(state, unit) === seat ? typeOf(state, unit).resource : null;
      if (resource) lift = Math.max(lift, resource === 'fuel' ? this.#fuel : this.#water);
    }
    if (hasTrench(state, hex)) this.#add(UNIT.entrenched, 1);
    this.#add(SOLDIER.toSite, nearness(toSite));
    this.#add(SOLDIER.toGoal, 2 * nearness(distances.distance(hex, headquartersOf(state, enemyOf(seat)))));
    this.#add(SOLDIER.toHome, nearness(distances.distance(hex, headquartersOf(state, seat))));
    this.#add(SOLDIER.toSoldier, nearness(soldier.nearestSoldier));
    this.#add(SOLDIER.shelled, Math.min(1, soldier.shells * PER.damage));
    this.#add(SOLDIER.struck, Math.min(1, soldier.blows));
    this.#add(SOLDIER.lift, lift);
    if (soldier.type.repairs) this.#add(SOLDIER.patients, this.#woundsNear(soldier) * PER.damage);
  }

  #woundsNear(mechanic: Prospects): number {
    const { armies, counts } = this.#exposure;
    let wounds = 0;
    for (let index = 0; index < counts[this.#seat]; index++) {
      const { type, hex, health } = armies[this.#seat][index];
      if (type.resource === mechanic.type.repairs)
        wounds += (type.health - health) * 2 * nearness(this.#distances.distance(mechanic.hex, hex));
    }
    return wounds;
  }

  #describeVehicle(vehicle: Prospects): void {
    const distances = this.#distances;
    const { type, hex, health } = vehicle;
    const burnsFuel = type.resource === 'fuel';
    const goal = headquartersOf(this.#state, enemyOf(this.#seat));
    const journey = distances.journey(type, hex, goal);
    const fromHome = distances.distance(hex, headquartersOf(this.#state, this.#seat));
    const stepsToSiege = distances.stepsToShot(type, hex, goal);
    const damage = vehicle.damage + vehicle.blows;
    this.#add(VEHICLE.wounds + type.index, 1 - health / type.health);
    this.#add(VEHICLE.stock, burnsFuel ? this.#fuel : this.#water);
    this.#add(VEHICLE.income, burnsFuel ? this.#fuelIncome : this.#waterIncome);
    this.#add(VEHICLE.journey, Math.min(HORIZON, journey) * PER.hex);
    this.#add(VEHICLE.wayLeft, Math.min(2, journey / this.#span));
    if (stepsToSiege <= type.steps && stepsToSiege * type.use <= vehicle.stock)
      this.#add(VEHICLE.siege, type.damage * PER.damage);
    this.#add(VEHICLE.fromHome, Math.min(HORIZON, fromHome) * PER.hex);
    this.#add(VEHICLE.toVehicle, vehicle.nearestVehicle * PER.hex);
    this.#add(VEHICLE.toSoldier, nearness(vehicle.nearestSoldier));
    this.#add(VEHICLE.shells, Math.min(2, vehicle.shells / health));
    this.#add(VEHICLE.peril, Math.min(1, damage / health));
    if (damage >= health) this.#add(VEHICLE.doomed, type.points * PER.point);
    this.#add(VEHICLE.enemySpending, Math.min(2, (vehicle.fuelSpent + vehicle.waterSpent) * PER.stock));
    this.#add(VEHICLE.gain, vehicle.gain * PER.point);
    this.#add(VEHICLE.stepsToGain, vehicle.stepsToGain / type.steps);
  }

  #describeSide(seat: Seat): void {
    const state = this.#state;
    let turrets = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const hex = neighbour(state.map.grid, headquartersOf(state, seat), direction);
      if (hex !== NO_HEX && kindAt(state, hex) === 'turret') turrets++;
    }
    let toNeutralSites = 0;
    let toEnemySites = 0;
    let racesLed = 0;
    for (let site = 0; site < SITES; site++) {
      const steps = this.#races[seat][site];
      if (state.siteOwners[site] === seat) continue;
      if (state.siteOwners[site] === NEUTRAL) toNeutralSites += nearness(steps / 2);
      else toEnemySites += nearness(steps);
      if (steps < this.#races[enemyOf(seat)][site]) racesLed += nearness(steps / 8);
    }
    this.#add(SIDE.fuel, this.#fuel);
    this.#add(SIDE.water, this.#water);
    this.#add(SIDE.fuelIncome, this.#fuelIncome);
    this.#add(SIDE.waterIncome, this.#waterIncome);
    this.#add(
      SIDE.headquartersLost,
      2 * (1 - headquartersHealth(state, seat) / state.rules.headquartersHealth),
    );
    this.#add(SIDE.turrets, turrets / DIRECTIONS);
    this.#add(SIDE.armour, standings[seat].armour);
    this.#add(SIDE.siege, standings[seat].siege);
    this.#add(SIDE.toNeutralSites, toNeutralSites);
    this.#add(SIDE.toEnemySites, toEnemySites);
    this.#add(SIDE.racesLed, racesLed / 2);
  }

  #describeGame(estimate: number): void {
    const state = this.#state;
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
    const ours = standings[state.actor].siege;
    const theirs = standings[enemyOf(state.actor)].siege;
    inputs.add(
      GAME.siegeRace,
      2 * Math.max(ours, theirs) * clamp((RACE_SHARPNESS * (ours - theirs)) / (ours + theirs), 1),
    );
    inputs.add(GAME.span, Math.log(this.#span * PER.hex));
  }
}
