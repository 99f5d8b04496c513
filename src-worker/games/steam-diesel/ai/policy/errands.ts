import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { NO_SITE } from '#worker/games/steam-diesel/rules/map.ts';
import { isObjectiveUnit, objectiveOf } from '#worker/games/steam-diesel/rules/objective.ts';
import { healthOf, hexOf, NO_UNIT, typeOf, type Unit } from '#worker/games/steam-diesel/rules/state.ts';
import { isVehicle } from '#worker/games/steam-diesel/rules/units.ts';
import { SITES } from '../distance-cache.ts';
import { DEFEND, RAID, type Mission } from './group-plans.ts';
import { goalOf, isAtStake } from './strategy.ts';
import { TUNING } from './tuning.ts';
import type { Turn } from './turn.ts';

/** A second soldier goes to a site only if no site without one is within this many more steps. */
const CROWDING = 5;
/** A soldier who is this near to its site finishes the job, whatever the mission. */
const COMMITTED = 2;
/** A mechanic walks this much farther for each point of damage. */
const STEPS_A_WOUND = 1;
/** More than any walk. */
const UNHURT = 1000;

const LEADS = 1;
const TENDS = 2;

/** Where each soldier is going this turn. */
export class Errands {
  readonly #turn: Turn;
  readonly #goals: Int16Array;
  readonly #roles: Uint8Array;
  /** The soldiers on the map. */
  readonly #soldiers: Int16Array;
  #soldierCount = 0;
  readonly #captors = new Int8Array(SITES);
  /** For each site at stake, the nearest soldier with no errand yet. */
  readonly #nearest = new Int16Array(SITES);

  constructor(turn: Turn) {
    this.#turn = turn;
    this.#goals = new Int16Array(2 * turn.state.unitsPerSide);
    this.#soldiers = new Int16Array(this.#goals.length);
    this.#roles = new Uint8Array(this.#goals.length);
  }

  /** NO_HEX if it is to stay. */
  goalOf(soldier: Unit): Hex {
    return this.#goals[soldier];
  }

  /** True for the first soldier sent to a site, whose speed decides when it is taken. */
  leads(soldier: Unit): boolean {
    return this.#roles[soldier] === LEADS;
  }

  /** True for a mechanic who follows the vehicles. */
  tends(soldier: Unit): boolean {
    return this.#roles[soldier] === TENDS;
  }

  /** `allIn` sends the soldiers on the mission even if that leaves sites untaken. */
  assign(mission: Mission, allIn: boolean): void {
    const turn = this.#turn;
    const { state, distances } = turn;
    const missionGoal = goalOf(turn, mission);
    this.#goals.fill(NO_HEX);
    this.#roles.fill(0);
    this.#soldierCount = 0;
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      if (!this.#isIdle(unit)) continue;
      this.#goals[unit] = this.#calling(unit, mission, missionGoal);
      this.#soldiers[this.#soldierCount++] = unit;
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
      this.#roles[soldier] = LEADS;
      return objective.hex;
    }
    if (type.id === 'builder') return home;
    if (this.#turn.isSiteToTake(hex)) return NO_HEX;
    if (distances.distance(hex, enemyHome) <= TUNING.temptation) return enemyHome;
    if (mission === DEFEND && distances.distance(hex, home) <= TUNING.alarm) return missionGoal;
    const patient = type.repairs ? this.patientOf(soldier) : NO_HEX;
    if (patient !== NO_HEX) this.#roles[soldier] = TENDS;
    return patient;
  }

  /** The vehicle that a mechanic should walk to: one that is hurt, or else the foremost, which will be hurt first. */
  patientOf(mechanic: Unit): Hex {
    const turn = this.#turn;
    const from = hexOf(turn.state, mechanic);
    const { repairs } = typeOf(turn.state, mechanic);
    let patient = NO_HEX;
    let least = Infinity;
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      const type = typeOf(turn.state, unit);
      const hex = hexOf(turn.state, unit);
      if (hex === NO_HEX || type.resource !== repairs) continue;
      const wounds = type.health - healthOf(turn.state, unit);
      const price =
        wounds > 0
          ? turn.distances.distance(from, hex) - STEPS_A_WOUND * wounds
          : UNHURT + turn.distances.distance(hex, turn.enemyHome);
      if (price >= least) continue;
      least = price;
      patient = hex;
    }
    return patient;
  }

  #stepsToSite(soldier: Unit, site: number): number {
    const { state, distances } = this.#turn;
    return distances.toSite(hexOf(state, soldier), site);
  }

  #nearestIdle(site: number): Unit {
    let nearest = NO_UNIT;
    let least = Infinity;
    for (let index = 0; index < this.#soldierCount; index++) {
      const unit = this.#soldiers[index];
      if (this.#goals[unit] !== NO_HEX) continue;
      const steps = this.#stepsToSite(unit, site);
      if (steps >= least) continue;
      least = steps;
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
      if (this.#captors[site]++ === 0) this.#roles[soldier] = LEADS;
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
