import { DIRECTIONS, gridOf, NO_CELL, type Cell, type Grid } from '../rules/grid.ts';
import * as kinds from '../rules/kinds.ts';
import { preyOf } from '../rules/lairs.ts';
import { LARGEST_SIDE } from '../rules/setup.ts';
import { outputAt, runsLeft, type State } from '../rules/state.ts';
import { countBeside } from './features.ts';
import { buildAt, FINISH_TURN, foundAt, FREEZE, GAIN_BUILD, killWith, PRODUCE, SLAY } from './orders.ts';
import type { Shortlist } from './shortlist.ts';
import { Sites } from './sites.ts';
import { FATAL_THREAT, runsInRange, runsToKill, threatOf } from './threats.ts';
import { victoryAtHand } from './victory.ts';
import type { Weights } from './weights.ts';

const { AMPLIFIER, CRYO, FACTORY, FORT, GENERATOR, GUN, LAUNCHER, MODULE, SILO } = kinds;
const WEAPONS = [GUN, LAUNCHER, SILO];
const ARMED = WEAPONS.reduce((bits, kind) => bits | (1 << kind), 0);
const MOST_CELLS = LARGEST_SIDE * LARGEST_SIDE;

/** Beyond these, more makes no difference to what is worth building. */
const AMPLE_TURNS = 4;
const AMPLE_WAIT = 8;
const AMPLE_ENERGY = 14;
const AMPLE_MATERIALS = 18;
/** A gun is valued by how many of the Leviathan's next stops it reaches. */
const STOPS_AHEAD = 3;
/** A new weapon is taken to get within reach of a threat that is up to this many of its ranges from the base. */
const THREAT_RANGES = 2;

const sites = new Sites();
/** By site: what any building gains or risks there; and the same for a cheap one, which may serve as a roadblock. */
const siteScores = new Float64Array(MOST_CELLS);
const cheapScores = new Float64Array(MOST_CELLS);
/** By spawn: its threat, if no weapon can deal with it yet. */
const unanswered = new Float64Array(MOST_CELLS);
/** By spawn: the same, if a new weapon of the kind in hand could. */
const answerable = new Float64Array(MOST_CELLS);

/** Scores the orders that make sense in a position. The best is the script's; the rest are for the planner. */
export class OrderScorer {
  readonly #weights: Weights;
  readonly #owned = new Int16Array(kinds.KIND_NAMES.length);
  /** A bit for each kind of which a building has a run left. */
  #ready = 0;
  /** Energy a turn. */
  #income = 0;
  /** The least energy that this turn can still bring, and the likeliest. */
  #energy = 0;
  #likelyEnergy = 0;
  /** The highest of `unanswered`, `cheapScores` and the sites' counts of amplifiers. They rule out most kinds unseen. */
  #worstThreat = 0;
  #bestSite = 0;
  #mostAmplifiers = 0;

  constructor(weights: Weights) {
    this.#weights = weights;
  }

  list(state: State, list: Shortlist): void {
    list.count = 0;
    if (state.phase === 'placing') return list.offer(foundAt(gridOf(state).centre), 0);
    this.#takeStock(state);
    const victory = victoryAtHand(state, this.#likelyEnergy, this.#owned[CRYO]);
    if (victory) return list.offer(victory === 'cryo' ? FREEZE : SLAY, 0);
    list.offer(FINISH_TURN, 0);

    const weights = this.#weights;
    const materials = Math.min(state.materials, AMPLE_MATERIALS);
    const mayBuild = materials > 0 && (state.builds > 0 || this.#canRun(state, CRYO));
    if (mayBuild || this.#ready & ARMED) this.#offerKills(state, list);
    if (state.builds > 0) {
      if (mayBuild) this.#offerBuilds(state, materials, list);
      if (this.#canRun(state, FACTORY) && materials < state.rules.specs[CRYO].cost)
        list.offer(PRODUCE, weights.produce);
    } else if (mayBuild) {
      const urgency = this.#noteAnswerable(state, GUN) * weights.gainBuildPerThreat;
      list.offer(GAIN_BUILD, weights.gainBuild + materials * weights.gainBuildPerMaterial + urgency);
    }
  }

  #canRun(state: State, kind: kinds.Kind): boolean {
    return this.#energy >= state.rules.specs[kind].power && (this.#ready & (1 << kind)) !== 0;
  }

  #takeStock(state: State): void {
    const { specs, markBonus, baseEnergy } = state.rules;
    const { capacity, output } = specs[GENERATOR];
    const owned = this.#owned;
    for (let kind = 0; kind <= MODULE; kind++) owned[kind] = 0;
    let ready = 0;
    let amplified = 0;
    let { energy } = state;
    for (let index = 0; index < state.buildingCount; index++) {
      const cell = state.buildings[index];
      const kind = state.kind[cell];
      const runs = runsLeft(state, cell);
      owned[kind]++;
      if (runs <= 0) continue;
      ready |= 1 << kind;
      if (kind === GENERATOR) energy += outputAt(state, cell) + (runs - 1) * output;
      else if (kind === AMPLIFIER)
        amplified += Math.max(0, countBeside(state, cell, GENERATOR) * markBonus - specs[AMPLIFIER].power);
    }
    this.#ready = ready;
    this.#income = baseEnergy + owned[GENERATOR] * capacity * output + amplified;
    this.#energy = energy;
    this.#likelyEnergy = ready & (1 << GENERATOR) ? energy + amplified : energy;
  }

  /** It notes the threats that remain, too. */
  #offerKills(state: State, list: Shortlist): void {
    this.#worstThreat = 0;
    for (let index = 0; index < state.spawnCount; index++) {
      const target = state.spawn[index];
      const threat = threatOf(state, target, this.#weights);
      unanswered[index] = threat;
      for (let nth = 0; nth < WEAPONS.length && this.#ready & ARMED; nth++) {
        const weapon = WEAPONS[nth];
        const loaded = this.#canRun(state, weapon) ? runsInRange(state, weapon, target) : 0;
        if (loaded === 0) continue;
        const runs = runsToKill(state, weapon, target);
        const energy = runs * state.rules.specs[weapon].power;
        if (runs > loaded || energy > this.#energy) continue;
        unanswered[index] = 0;
        list.offer(killWith(weapon, target), threat + energy * this.#weights.killPerEnergy);
      }
      this.#worstThreat = Math.max(this.#worstThreat, unanswered[index]);
    }
  }

  /** Notes the threats that a new `weapon` near the base could end this turn, and returns the worst. */
  #noteAnswerable(state: State, weapon: kinds.Kind): number {
    const { range, power } = state.rules.specs[weapon];
    if (power > this.#likelyEnergy) return 0;
    const grid = gridOf(state);
    let worst = 0;
    for (let index = 0; index < state.spawnCount; index++) {
      const target = state.spawn[index];
      const isAnswerable =
        unanswered[index] > 0 &&
        grid.distance(state.base, target) <= THREAT_RANGES * range &&
        runsToKill(state, weapon, target) * power <= this.#likelyEnergy;
      answerable[index] = isAnswerable ? unanswered[index] : 0;
      worst = Math.max(worst, answerable[index]);
    }
    return worst;
  }

  /** How much one more building of `kind` is wanted, wherever it goes. */
  #need(state: State, kind: kinds.Kind, materials: number): number {
    const terms = this.#weights.builds[kind];
    const isPowered = this.#income >= state.rules.cryosToWin * state.rules.specs[CRYO].power;
    return (
      terms.always +
      (isPowered ? terms.whenPowered : 0) +
      this.#owned[kind] * terms.perOwned +
      Math.min(this.#income, AMPLE_ENERGY) * terms.perIncome +
      materials * terms.perMaterial +
      Math.min(Math.max(0, state.siege - state.turn), AMPLE_WAIT) * terms.perWait
    );
  }

  #offerBuilds(state: State, materials: number, list: Shortlist): void {
    const { specs } = state.rules;
    const grid = gridOf(state);
    const speed = speedOf(state);
    this.#scoreSites(state, grid, speed);
    for (const kind of kinds.BUILDABLE) {
      if (materials < specs[kind].cost) continue;
      if (kind === FORT) {
        this.#offerForts(state, list);
        continue;
      }
      const need = this.#need(state, kind, materials);
      if (kind === GENERATOR || kind === FACTORY) this.#offerProducers(state, grid, kind, need, list);
      else if (kind === AMPLIFIER) this.#offerAmplifiers(state, grid, need, list);
      else if (kind === GUN || kind === LAUNCHER) this.#offerTurrets(state, grid, kind, need, speed, list);
      else this.#offerOthers(state, grid, kind, need, list);
    }
  }

  #scoreSites(state: State, grid: Grid, speed: number): void {
    const weights = this.#weights;
    const { rollInterval } = state.rules;
    // The steps that the Leviathan will take next turn, before something stops it.
    let stride = 1;
    while (stride < speed && !state.kind[grid.spiral[state.walked + stride - 1]]) stride++;
    // A building in its way ends its walk, and often spares a roll.
    const roadblock =
      grid.spiral[state.walked + stride - 1] === state.base
        ? FATAL_THREAT
        : weights.roadblock +
          Math.min(this.#income, AMPLE_ENERGY) * weights.roadblockPerIncome +
          this.#owned[CRYO] * weights.roadblockPerCryo;

    sites.find(state);
    this.#bestSite = -Infinity;
    this.#mostAmplifiers = 0;
    for (let index = 0; index < sites.count; index++) {
      const site = sites.cells[index];
      const ahead = grid.placeInSpiral[site] - state.walked;
      let score =
        Math.min(ahead / speed, AMPLE_TURNS) * weights.siteLifetime +
        grid.distance(site, state.base) * weights.siteFromBase;
      if (ahead < stride) score += weights.siteTrampled;
      else if (ahead < stride + speed) score += weights.siteTrampledNext;
      if (sites.isUnderFire(site)) score += weights.siteUnderFire;
      if (sites.isInBlast(site)) score += weights.siteInBlast;
      const stepsSaved = stride - 1 - ahead;
      siteScores[index] = score;
      const rollsSaved = Math.floor(stride / rollInterval) - Math.floor((ahead + 1) / rollInterval);
      cheapScores[index] =
        stepsSaved > 0
          ? score + roadblock + stepsSaved * weights.roadblockPerStep + rollsSaved * weights.roadblockPerRoll
          : score;
      this.#bestSite = Math.max(this.#bestSite, score, cheapScores[index]);
      this.#mostAmplifiers = Math.max(this.#mostAmplifiers, sites.beside(site, AMPLIFIER));
    }
  }

  /** No less than the score of `kind` on any site, where its own terms add at most `bonus`, and `perThreat`. */
  #mostFor(kind: kinds.Kind, need: number, bonus: number, perThreat: number): number {
    const amplified = Math.max(0, this.#mostAmplifiers * this.#weights.builds[kind].perAmplifier);
    return need + (this.#bestSite + amplified) + bonus + Math.max(0, this.#worstThreat * perThreat);
  }

  #offerProducers(state: State, grid: Grid, kind: kinds.Kind, need: number, list: Shortlist): void {
    const { builds, producerPerPartner } = this.#weights;
    const mostFromPartners = Math.max(0, (DIRECTIONS - 1) * producerPerPartner);
    if (!list.wouldTake(this.#mostFor(kind, need, mostFromPartners, 0))) return;
    for (let index = 0; index < sites.count; index++) {
      const site = sites.cells[index];
      const score = need + cheapScores[index] + sites.beside(site, AMPLIFIER) * builds[kind].perAmplifier;
      if (list.wouldTake(score + mostFromPartners))
        list.offer(buildAt(kind, site), score + partnersOf(state, grid, site) * producerPerPartner);
    }
  }

  #offerAmplifiers(state: State, grid: Grid, need: number, list: Shortlist): void {
    const weights = this.#weights;
    for (let index = 0; index < sites.count; index++) {
      const site = sites.cells[index];
      let score =
        need +
        siteScores[index] +
        sites.beside(site, AMPLIFIER) * weights.builds[AMPLIFIER].perAmplifier +
        sites.beside(site, GENERATOR) * weights.amplifierPerGenerator +
        sites.beside(site, FACTORY) * weights.amplifierPerFactory +
        sites.beside(site, GUN) * weights.amplifierPerGun;
      for (const cell of grid.neighbours[site]) if (isFree(state, cell)) score += weights.amplifierPerRoom;
      if (list.wouldTake(score)) list.offer(buildAt(AMPLIFIER, site), score);
    }
  }

  /** Guns or launchers. */
  #offerTurrets(
    state: State,
    grid: Grid,
    kind: kinds.Kind,
    need: number,
    speed: number,
    list: Shortlist,
  ): void {
    const weights = this.#weights;
    const { range } = state.rules.specs[kind];
    const perThreat = kind === GUN ? weights.gunPerThreat : weights.launcherPerThreat;
    const perStop = kind === GUN ? weights.gunPerStop : 0;
    const mostFromAim =
      Math.max(0, STOPS_AHEAD * perStop) + Math.max(0, state.side * weights.outpostPerCellToSpawn);
    if (!list.wouldTake(this.#mostFor(kind, need, mostFromAim, perThreat))) return;
    const worst = this.#noteAnswerable(state, kind);
    const mostGained = mostFromAim + Math.max(0, worst * perThreat);
    const lastStop = Math.min(state.walked - 1 + STOPS_AHEAD * speed, grid.spiral.length - 1);
    for (let index = 0; index < sites.count; index++) {
      const site = sites.cells[index];
      let score =
        need + cheapScores[index] + sites.beside(site, AMPLIFIER) * weights.builds[kind].perAmplifier;
      if (!list.wouldTake(score + mostGained)) continue;
      for (let stop = state.walked - 1 + speed; stop <= lastStop; stop += speed)
        if (grid.distance(site, grid.spiral[stop]) <= range) score += perStop;
      if (worst > 0) score += worstAnswerable(state, grid, site, range) * perThreat;
      list.offer(
        buildAt(kind, site),
        score + distanceToSpawn(state, grid, site) * weights.outpostPerCellToSpawn,
      );
    }
  }

  /** Cryo chambers, silos or modules. */
  #offerOthers(state: State, grid: Grid, kind: kinds.Kind, need: number, list: Shortlist): void {
    const { builds, siloPerThreat, outpostPerCellToSpawn } = this.#weights;
    const perThreat = kind === SILO ? siloPerThreat : 0;
    const perCell = kind === MODULE ? outpostPerCellToSpawn : 0;
    const mostGained = Math.max(0, state.side * perCell);
    if (!list.wouldTake(this.#mostFor(kind, need, mostGained, perThreat))) return;
    const wanted = need + (perThreat && this.#noteAnswerable(state, kind) * perThreat);
    for (let index = 0; index < sites.count; index++) {
      const site = sites.cells[index];
      const score = wanted + siteScores[index] + sites.beside(site, AMPLIFIER) * builds[kind].perAmplifier;
      if (list.wouldTake(score + mostGained))
        list.offer(buildAt(kind, site), score + (perCell && distanceToSpawn(state, grid, site) * perCell));
    }
  }

  /** A fort on a hive's nearest target soaks up its flyers. */
  #offerForts(state: State, list: Shortlist): void {
    const { fort, fortPerThreat } = this.#weights;
    for (let index = 0; index < state.spawnCount; index++) {
      if (state.kind[state.spawn[index]] !== kinds.HIVE) continue;
      const prey = preyOf(state, state.spawn[index]);
      if (prey === NO_CELL || state.fortified[prey] || state.kind[prey] === FORT) continue;
      list.offer(buildAt(FORT, prey), fort + unanswered[index] * fortPerThreat);
    }
  }
}

function isFree(state: State, cell: Cell): boolean {
  return state.kind[cell] === kinds.EMPTY && !state.slimed[cell];
}

function speedOf(state: State): number {
  let speed = state.rules.leviathanSpeed;
  for (let index = 0; index < state.spawnCount; index++) {
    const cell = state.spawn[index];
    if (state.kind[cell] === kinds.ACCELERATOR) speed += outputAt(state, cell);
  }
  return speed;
}

/** The most producers that an amplifier beside `site` would reach besides. */
function partnersOf(state: State, grid: Grid, site: Cell): number {
  let most = 0;
  for (const cell of grid.neighbours[site])
    if (isFree(state, cell))
      most = Math.max(most, sites.beside(cell, GENERATOR) + sites.beside(cell, FACTORY));
  return most;
}

function worstAnswerable(state: State, grid: Grid, site: Cell, range: number): number {
  let worst = 0;
  for (let index = 0; index < state.spawnCount; index++)
    if (answerable[index] > worst && grid.distance(site, state.spawn[index]) <= range)
      worst = answerable[index];
  return worst;
}

function distanceToSpawn(state: State, grid: Grid, site: Cell): number {
  let nearest = state.side;
  for (let index = 0; index < state.spawnCount; index++)
    nearest = Math.min(nearest, grid.distance(site, state.spawn[index]));
  return nearest;
}
