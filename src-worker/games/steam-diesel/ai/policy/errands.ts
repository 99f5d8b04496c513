import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { NO_SITE, SITES_OF_A_KIND } from '#worker/games/steam-diesel/rules/map.ts';
import { isObjectiveUnit, objectiveOf } from '#worker/games/steam-diesel/rules/objective.ts';
import { healthOf, hexOf, NO_UNIT, typeOf, type Unit } from '#worker/games/steam-diesel/rules/state.ts';
import { isVehicle, RESOURCES, type UnitType } from '#worker/games/steam-diesel/rules/units.ts';
import { DEFEND, RAID, type Mission } from './group-plans.ts';
import { goalOf, isAtStake } from './strategy.ts';
import { TUNING } from './tuning.ts';
import type { Turn } from './turn.ts';

const SITES = SITES_OF_A_KIND * RESOURCES.length;
/** A second soldier goes to a site only if no site without one is within this many more steps. */
const CROWDING = 5;
/** A soldier who is this near to its site finishes the job, whatever the mission. */
const COMMITTED = 2;
/** A mechanic walks this much farther for each point of damage. */
const STEPS_A_WOUND = 1;

/** Where each soldier is going this turn. */
export class Errands {
  readonly #turn: Turn;
  readonly #goals: Int16Array;
  readonly #leads: Uint8Array;
  readonly #captors = new Int8Array(SITES);
  /** For each site at stake, the nearest soldier with no errand yet. */
  readonly #nearest = new Int16Array(SITES);

  constructor(turn: Turn) {
    this.#turn = turn;
    this.#goals = new Int16Array(2 * turn.state.unitsPerSide);
    this.#leads = new Uint8Array(this.#goals.length);
  }

  /** NO_HEX if it is to stay. */
  goalOf(soldier: Unit): Hex {
    return this.#goals[soldier];
  }

  /** True for the first soldier sent to a site, whose speed decides when it is taken. */
  leads(soldier: Unit): boolean {
    return this.#leads[soldier] === 1;
  }

  /** `allIn` sends the soldiers on the mission even if that leaves sites untaken. */
  assign(mission: Mission, allIn: boolean): void {
    const turn = this.#turn;
    const { state, distances } = turn;
    const missionGoal = goalOf(turn, mission);
    this.#goals.fill(NO_HEX);
    this.#leads.fill(0);
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      if (this.#isIdle(unit)) this.#goals[unit] = this.#calling(unit, mission, missionGoal);
    }
    const span = distances.distance(turn.home, turn.enemyHome);
    this.#sendCaptors(allIn ? COMMITTED : span * TUNING.errandShare);
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      if (!this.#isIdle(unit)) continue;
      const isTooFar =
        mission === DEFEND && !allIn && distances.distance(hexOf(state, unit), turn.home) > span / 2;
      this.#goals[unit] = isTooFar ? goalOf(turn, RAID) : missionGoal;
    }
  }

  #isIdle(unit: Unit): boolean {
    const { state } = this.#turn;
    return this.#goals[unit] === NO_HEX && hexOf(state, unit) !== NO_HEX && !isVehicle(typeOf(state, unit));
  }

  /** What comes before taking sites: a courier's errand, a specialist's trade, or a headquarters close at hand. */
  #calling(soldier: Unit, mission: Mission, missionGoal: Hex): Hex {
    const { state, distances, home, enemyHome } = this.#turn;
    const type = typeOf(state, soldier);
    const hex = hexOf(state, soldier);
    const objective = objectiveOf(state);
    if (objective?.kind === 'deliver' && isObjectiveUnit(state, objective, soldier)) {
      this.#leads[soldier] = 1;
      return objective.hex;
    }
    if (type.id === 'builder') return home;
    const site = distances.sites[hex];
    if (site !== NO_SITE && state.siteOwners[site] !== this.#turn.seat) return NO_HEX;
    if (distances.distance(hex, enemyHome) <= TUNING.temptation) return enemyHome;
    if (mission === DEFEND && distances.distance(hex, home) <= TUNING.alarm) return missionGoal;
    return type.repairs ? this.#patientOf(type, hex) : NO_HEX;
  }

  /** The vehicle that a mechanic should walk to. */
  #patientOf(mechanic: UnitType, from: Hex): Hex {
    const turn = this.#turn;
    let patient = NO_HEX;
    let least = Infinity;
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      const type = typeOf(turn.state, unit);
      const hex = hexOf(turn.state, unit);
      if (hex === NO_HEX || type.resource !== mechanic.repairs) continue;
      const price =
        turn.distances.distance(from, hex) - STEPS_A_WOUND * (type.health - healthOf(turn.state, unit));
      if (price >= least) continue;
      least = price;
      patient = hex;
    }
    return patient;
  }

  #stepsToSite(soldier: Unit, site: number): number {
    const { state, distances } = this.#turn;
    return distances.distance(hexOf(state, soldier), state.map.sites[site].hex);
  }

  #nearestIdle(site: number): Unit {
    const turn = this.#turn;
    let nearest = NO_UNIT;
    let least = Infinity;
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      if (!this.#isIdle(unit) || this.#stepsToSite(unit, site) >= least) continue;
      least = this.#stepsToSite(unit, site);
      nearest = unit;
    }
    return nearest;
  }

  /** Pairs soldiers with the sites at stake, the shortest errand first. */
  #sendCaptors(longest: number): void {
    const turn = this.#turn;
    this.#captors.fill(0);
    for (let site = 0; site < SITES; site++) {
      this.#nearest[site] = isAtStake(turn, site) ? this.#nearestIdle(site) : NO_UNIT;
    }
    for (let site = this.#nextSite(longest); site !== NO_SITE; site = this.#nextSite(longest)) {
      const soldier = this.#nearest[site];
      this.#goals[soldier] = turn.state.map.sites[site].hex;
      this.#leads[soldier] = Number(this.#captors[site]++ === 0);
      if (this.#captors[site] >= TUNING.captors) this.#nearest[site] = NO_UNIT;
      for (let other = 0; other < SITES; other++) {
        if (this.#nearest[other] === soldier) this.#nearest[other] = this.#nearestIdle(other);
      }
    }
  }

  #nextSite(longest: number): number {
    let next = NO_SITE;
    let least = Infinity;
    for (let site = 0; site < SITES; site++) {
      if (this.#nearest[site] === NO_UNIT) continue;
      const steps = this.#stepsToSite(this.#nearest[site], site);
      const price = steps + this.#captors[site] * CROWDING;
      if (steps > longest || price >= least) continue;
      least = price;
      next = site;
    }
    return next;
  }
}
