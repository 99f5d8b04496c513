import { amplifiersBeside } from '../rules/economy.ts';
import { gridOf, NO_CELL, type Cell, type Grid } from '../rules/grid.ts';
import * as kinds from '../rules/kinds.ts';
import { preyOf } from '../rules/lairs.ts';
import { isInRange } from '../rules/legality.ts';
import { outputAt, runsLeft, type State } from '../rules/state.ts';
import { countBeside, readyBuilding, Sites } from './features.ts';
import { buildAt, FINISH_TURN, foundAt, GAIN_BUILD, killWith, PRODUCE, WIN } from './orders.ts';
import type { Shortlist } from './shortlist.ts';
import { blastCentre, FATAL_THREAT, runsInRange, runsToKill, threatOf } from './threats.ts';
import { canWinNow } from './victory.ts';
import type { BuildWeights, Weights } from './weights.ts';

const { AMPLIFIER, CRYO, FACTORY, FORT, GENERATOR, GUN, MODULE, SILO } = kinds;
const WEAPONS = [GUN, kinds.LAUNCHER, SILO];

/** Beyond these, more makes no difference to what is worth building. */
const AMPLE_TURNS = 4;
const AMPLE_ENERGY = 14;
const AMPLE_MATERIALS = 18;

/** Scores the orders that make sense in a position. The best is the script's; the rest are for the search. */
export class OrderScorer {
  readonly #weights: Weights;
  readonly #sites = new Sites();
  readonly #owned = new Int16Array(kinds.KIND_NAMES.length);
  /** For each spawn in turn: its threat, if no weapon can deal with it yet. */
  readonly #unanswered: number[] = [];
  /** Energy a turn. */
  #income = 0;
  /** The least energy that this turn can still bring. */
  #energy = 0;
  #speed = 0;
  /** The steps that the Leviathan will take next turn, before a building stops it. */
  #stride = 0;

  constructor(weights: Weights) {
    this.#weights = weights;
  }

  list(state: State, list: Shortlist): void {
    list.count = 0;
    if (state.phase === 'placing') return list.offer(foundAt(gridOf(state).centre), 0);
    if (canWinNow(state)) return list.offer(WIN, 0);
    list.offer(FINISH_TURN, 0);
    this.#takeStock(state);
    this.#offerKills(state, list);

    const weights = this.#weights;
    const materials = Math.min(state.materials, AMPLE_MATERIALS);
    if (state.builds > 0) {
      if (materials > 0) this.#offerBuilds(state, materials, list);
      if (this.#canRun(state, FACTORY) && materials < state.rules.specs[CRYO].cost)
        list.offer(PRODUCE, weights.produce);
    } else if (materials > 0 && this.#canRun(state, CRYO)) {
      const urgency = this.#worstUnanswered(state, NO_CELL, GUN) * weights.gunPerThreat;
      list.offer(GAIN_BUILD, weights.gainBuild + materials * weights.gainBuildPerMaterial + urgency);
    }
  }

  #canRun(state: State, kind: kinds.Kind): boolean {
    return this.#energy >= state.rules.specs[kind].power && readyBuilding(state, kind) !== NO_CELL;
  }

  #takeStock(state: State): void {
    const { specs, markBonus, baseEnergy } = state.rules;
    const { capacity, output } = specs[GENERATOR];
    this.#owned.fill(0);
    this.#income = baseEnergy;
    this.#energy = state.energy;
    for (let index = 0; index < state.buildingCount; index++) {
      const cell = state.buildings[index];
      const kind = state.kind[cell];
      this.#owned[kind]++;
      if (kind === AMPLIFIER)
        this.#income += Math.max(0, countBeside(state, cell, GENERATOR) * markBonus - specs[AMPLIFIER].power);
      if (kind !== GENERATOR) continue;
      this.#income += capacity * output;
      const runs = runsLeft(state, cell);
      if (runs > 0) this.#energy += outputAt(state, cell) + (runs - 1) * output;
    }

    this.#speed = state.rules.leviathanSpeed;
    for (let index = 0; index < state.spawnCount; index++) {
      const cell = state.spawn[index];
      if (state.kind[cell] === kinds.ACCELERATOR) this.#speed += outputAt(state, cell);
    }
    const { spiral } = gridOf(state);
    this.#stride = 1;
    while (this.#stride < this.#speed && !state.kind[spiral[state.walked + this.#stride - 1]]) this.#stride++;
  }

  #offerKills(state: State, list: Shortlist): void {
    for (let index = 0; index < state.spawnCount; index++) {
      const target = state.spawn[index];
      const threat = threatOf(state, target, this.#weights);
      this.#unanswered[index] = threat;
      for (const weapon of WEAPONS) {
        const loaded = this.#owned[weapon] && runsInRange(state, weapon, target);
        if (loaded === 0) continue;
        const runs = runsToKill(state, weapon, target);
        const energy = runs * state.rules.specs[weapon].power;
        if (runs > loaded || energy > this.#energy) continue;
        this.#unanswered[index] = 0;
        list.offer(killWith(weapon, target), threat + energy * this.#weights.killPerEnergy);
      }
    }
  }

  /** The worst threat that a new `weapon` on `site` (NO_CELL for anywhere near) could end this turn. */
  #worstUnanswered(state: State, site: Cell, weapon: kinds.Kind): number {
    const { range, power } = state.rules.specs[weapon];
    let worst = 0;
    for (let index = 0; index < state.spawnCount; index++) {
      const target = state.spawn[index];
      if (this.#unanswered[index] <= worst) continue;
      const distance = gridOf(state).distance(site === NO_CELL ? state.base : site, target);
      if (distance > (site === NO_CELL ? 2 * range : range)) continue;
      if (runsToKill(state, weapon, target) * power <= this.#energy) worst = this.#unanswered[index];
    }
    return worst;
  }

  /** What any building gains or risks by standing on `site`. */
  #siteScore(state: State, grid: Grid, site: Cell): number {
    const weights = this.#weights;
    const ahead = grid.placeInSpiral[site] - state.walked;
    let score =
      Math.min(ahead / this.#speed, AMPLE_TURNS) * weights.siteLifetime +
      grid.distance(site, state.base) * weights.siteFromBase;
    if (ahead < this.#stride) score += weights.siteTrampled;
    else if (ahead < this.#stride + this.#speed) score += weights.siteTrampledNext;
    for (let index = 0; index < state.spawnCount; index++) {
      const cell = state.spawn[index];
      if (kinds.isLair(state.kind[cell]) && isInRange(state, cell, site)) score += weights.siteUnderFire;
      if (state.kind[cell] === kinds.CUB && grid.distance(blastCentre(state, cell), site) <= 1) {
        score += weights.siteInBlast;
      }
    }
    return score;
  }

  #offerBuilds(state: State, materials: number, list: Shortlist): void {
    const weights = this.#weights;
    const owned = this.#owned;
    const { specs } = state.rules;
    const grid = gridOf(state);
    const income = Math.min(this.#income, AMPLE_ENERGY);
    const need = (kind: kinds.Kind, terms: BuildWeights): number =>
      terms.always + owned[kind] * terms.perOwned + income * terms.perIncome + materials * terms.perMaterial;
    const generator = need(GENERATOR, weights.generator);
    const factory = need(FACTORY, weights.factory);
    const amplifier = need(AMPLIFIER, weights.amplifier);
    const cryo = need(CRYO, weights.cryo);
    const gun = need(GUN, weights.gun);
    const silo =
      need(SILO, weights.silo) + this.#worstUnanswered(state, state.base, SILO) * weights.siloPerThreat;
    const module = need(MODULE, weights.module);
    // A building in the Leviathan's way ends its walk, and often spares a roll.
    const roadblock =
      grid.spiral[state.walked + this.#stride - 1] === state.base
        ? FATAL_THREAT
        : weights.roadblock + income * weights.roadblockPerIncome + owned[CRYO] * weights.roadblockPerCryo;

    this.#sites.find(state);
    for (let index = 0; index < this.#sites.count; index++) {
      const site = this.#sites.cells[index];
      const stepsSaved = Math.max(0, this.#stride - 1 - (grid.placeInSpiral[site] - state.walked));
      const siteScore = this.#siteScore(state, grid, site);
      const cheap = siteScore + (stepsSaved > 0 ? roadblock + stepsSaved * weights.roadblockPerStep : 0);
      const amplifiers = amplifiersBeside(state, site);
      const producer = cheap + this.#roomForAmplifier(state, grid, site) * weights.producerPerPartner;
      const threat = this.#worstUnanswered(state, site, GUN) * weights.gunPerThreat;
      const toSpawn = this.#distanceToSpawn(state, grid, site) * weights.outpostPerCellToSpawn;
      if (materials >= specs[GENERATOR].cost)
        list.offer(
          buildAt(GENERATOR, site),
          generator + producer + amplifiers * weights.generator.perAmplifier,
        );
      if (materials >= specs[FACTORY].cost)
        list.offer(buildAt(FACTORY, site), factory + producer + amplifiers * weights.factory.perAmplifier);
      if (materials >= specs[GUN].cost)
        list.offer(
          buildAt(GUN, site),
          gun + cheap + amplifiers * weights.gun.perAmplifier + threat + toSpawn,
        );
      if (materials >= specs[MODULE].cost)
        list.offer(
          buildAt(MODULE, site),
          module + siteScore + amplifiers * weights.module.perAmplifier + toSpawn,
        );
      if (materials >= specs[AMPLIFIER].cost) {
        const neighbourScore = this.#neighbourScore(state, grid, site);
        list.offer(
          buildAt(AMPLIFIER, site),
          amplifier + siteScore + amplifiers * weights.amplifier.perAmplifier + neighbourScore,
        );
      }
      if (materials >= specs[SILO].cost)
        list.offer(buildAt(SILO, site), silo + siteScore + amplifiers * weights.silo.perAmplifier);
      if (materials >= specs[CRYO].cost)
        list.offer(buildAt(CRYO, site), cryo + siteScore + amplifiers * weights.cryo.perAmplifier);
    }
    if (materials >= specs[FORT].cost) this.#offerForts(state, list);
  }

  #distanceToSpawn(state: State, grid: Grid, site: Cell): number {
    let nearest = state.side;
    for (let index = 0; index < state.spawnCount; index++)
      nearest = Math.min(nearest, grid.distance(site, state.spawn[index]));
    return nearest;
  }

  /** The most producers that an amplifier beside `site` would reach besides. */
  #roomForAmplifier(state: State, grid: Grid, site: Cell): number {
    let most = 0;
    for (const cell of grid.neighbours[site]) {
      if (state.kind[cell] !== kinds.EMPTY || state.slimed[cell]) continue;
      most = Math.max(most, countBeside(state, cell, GENERATOR) + countBeside(state, cell, FACTORY));
    }
    return most;
  }

  /** What an amplifier on `site` would have beside it. */
  #neighbourScore(state: State, grid: Grid, site: Cell): number {
    const weights = this.#weights;
    let score = 0;
    for (const cell of grid.neighbours[site]) {
      const kind = state.kind[cell];
      if (kind === GENERATOR) score += weights.amplifierPerGenerator;
      else if (kind === FACTORY) score += weights.amplifierPerFactory;
      else if (kind === kinds.EMPTY && !state.slimed[cell]) score += weights.amplifierPerRoom;
    }
    return score;
  }

  /** A fort on a hive's nearest target soaks up its flyers. */
  #offerForts(state: State, list: Shortlist): void {
    for (let index = 0; index < state.spawnCount; index++) {
      if (state.kind[state.spawn[index]] !== kinds.HIVE) continue;
      const prey = preyOf(state, state.spawn[index]);
      if (prey === NO_CELL || state.fortified[prey] || state.kind[prey] === FORT) continue;
      list.offer(
        buildAt(FORT, prey),
        this.#weights.fort + this.#unanswered[index] * this.#weights.fortPerThreat,
      );
    }
  }
}
