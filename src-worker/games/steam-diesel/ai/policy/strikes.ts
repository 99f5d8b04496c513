import { aimedAction } from '#worker/games/steam-diesel/rules/actions.ts';
import { isScreened, lineEnd, linesOf, unitDamage } from '#worker/games/steam-diesel/rules/fire.ts';
import { DIRECTIONS, neighbour, NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { NO_SITE } from '#worker/games/steam-diesel/rules/map.ts';
import { stepsLeft } from '#worker/games/steam-diesel/rules/movement.ts';
import { hasTrench, healthAt, kindAt, unitAt } from '#worker/games/steam-diesel/rules/pieces.ts';
import {
  hexOf,
  isCarrying,
  mayAct,
  NO_UNIT,
  stockOf,
  typeOf,
  type Unit,
} from '#worker/games/steam-diesel/rules/state.ts';
import { moveCost, needsCleanGround } from '#worker/games/steam-diesel/rules/units.ts';
import type { Move } from '#worker/protocol/search.ts';
import { priceOfStock } from '../worth.ts';
import { noiseAt } from './biases.ts';
import { gainOf, prizeAt } from './targets.ts';
import { TUNING } from './tuning.ts';
import type { Turn } from './turn.ts';

/** One unit's attack on one hex, from the best hex that it can get to. */
export type Strike = Move;
export const NO_STRIKE: Strike = 1 << 29;

const UNIT_BITS = 9;
const MOST_UNITS = 1 << UNIT_BITS;
/** Only the most promising strikes are kept, and looked at closely. */
const SHORTLIST = 8;
/** How much farther than the nearest firing position a vehicle will drive for a safer one. */
const DETOUR = 2;
/** Keeps the big guns for the targets that need them. */
const PRICE_OF_DAMAGE = 0.03;
/** A soldier on a site has something better to do. */
const PRICE_OF_CAPTURE = 3;

function strikerOf(strike: Strike): Unit {
  return strike & (MOST_UNITS - 1);
}

function targetOf(strike: Strike): Hex {
  return strike >> UNIT_BITS;
}

/** Finds the attacks open to the side, favouring targets that it can finish off this turn. */
export class Strikes {
  /** The length of the shortlist. */
  count = 0;
  readonly #turn: Turn;
  readonly #strikes = new Int32Array(SHORTLIST + 1);
  readonly #promises = new Float64Array(SHORTLIST + 1);
  readonly #gains = new Float64Array(SHORTLIST + 1);
  /** The units that may still fire, how far each can go, and what it pays to reach the target in hand. */
  readonly #ready = new Int16Array(MOST_UNITS);
  readonly #steps = new Int8Array(MOST_UNITS);
  readonly #costs = new Int16Array(MOST_UNITS);
  #readyCount = 0;
  /** The findings of the last `#chooseStand`. */
  #stand = NO_HEX;
  #drawback = 0;

  constructor(turn: Turn) {
    this.#turn = turn;
  }

  /** Draws up the shortlist, most promising first. */
  survey(): void {
    const turn = this.#turn;
    const { state } = turn;
    this.count = this.#readyCount = 0;
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      if (hexOf(state, unit) === NO_HEX || !mayAct(state, unit)) continue;
      this.#steps[this.#readyCount] = stepsLeft(state, unit);
      this.#ready[this.#readyCount++] = unit;
    }
    for (let unit = turn.enemyFirst; unit < turn.enemyEnd; unit++) {
      if (hexOf(state, unit) !== NO_HEX) this.#surveyTarget(hexOf(state, unit));
    }
    this.#surveyTarget(turn.enemyHome);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const hex = neighbour(turn.grid, turn.enemyHome, direction);
      if (hex !== NO_HEX && kindAt(state, hex) === 'turret') this.#surveyTarget(hex);
    }
  }

  at(index: number): Strike {
    return this.#strikes[index];
  }

  /** The shortlist's best strike once stock and exposure are counted, or NO_STRIKE if none pays. */
  best(fear: number): Strike {
    let best = NO_STRIKE;
    let most = 0;
    for (let index = 0; index < this.count && this.#promises[index] > most; index++) {
      if (!this.isPossible(this.#strikes[index], fear)) continue;
      const profit = this.#gains[index] - this.#drawback;
      if (profit <= most) continue;
      most = profit;
      best = this.#strikes[index];
    }
    return best;
  }

  isPossible(strike: Strike, fear: number): boolean {
    this.#chooseStand(strikerOf(strike), targetOf(strike), fear);
    return this.#stand !== NO_HEX;
  }

  /** Trusts that the strike is possible. */
  deliver(strike: Strike, fear: number): void {
    const turn = this.#turn;
    this.#chooseStand(strikerOf(strike), targetOf(strike), fear);
    if (turn.reach.stepsTo(this.#stand) > 0) turn.play(turn.reach.moveTo(this.#stand));
    turn.play(aimedAction('fire', this.#stand, targetOf(strike)));
  }

  /** Delivers strikes for as long as one pays. */
  deliverAll(fear: number): void {
    while (!this.#turn.isOver) {
      this.survey();
      const strike = this.best(fear);
      if (strike === NO_STRIKE) return;
      this.deliver(strike, fear);
    }
  }

  #stepsToShot(unit: Unit, target: Hex): number {
    const { state, distances } = this.#turn;
    const type = typeOf(state, unit);
    const from = hexOf(state, unit);
    return type.resource ? distances.stepsToShot(type, from, target) : distances.distance(from, target) - 1;
  }

  #damage(unit: Unit, target: Hex, stand: Hex): number {
    const { state } = this.#turn;
    return unitDamage(
      typeOf(state, unit),
      stand !== NO_HEX && hasTrench(state, stand),
      kindAt(state, target),
    );
  }

  /** Fills `#costs`, with -1 for a unit out of reach, and returns the damage that the stock pays for. */
  #firepowerOn(target: Hex): number {
    const { state, seat } = this.#turn;
    let fuel = stockOf(state, seat, 'fuel');
    let water = stockOf(state, seat, 'water');
    let firepower = 0;
    for (let index = 0; index < this.#readyCount; index++) {
      const unit = this.#ready[index];
      const steps = this.#stepsToShot(unit, target);
      this.#costs[index] = -1;
      if (steps > this.#steps[index]) continue;
      const type = typeOf(state, unit);
      const cost = (this.#costs[index] = moveCost(type, steps, isCarrying(state, unit)));
      if (cost > (type.resource === 'fuel' ? fuel : water)) continue;
      if (type.resource === 'fuel') fuel -= cost;
      else water -= cost;
      firepower += this.#damage(unit, target, steps === 0 ? hexOf(state, unit) : NO_HEX);
    }
    return firepower;
  }

  #surveyTarget(target: Hex): void {
    const turn = this.#turn;
    const { state } = turn;
    const firepower = this.#firepowerOn(target);
    if (firepower === 0) return;
    const health = healthAt(state, target);
    const prize = prizeAt(turn, target);
    for (let index = 0; index < this.#readyCount; index++) {
      const cost = this.#costs[index];
      if (cost < 0) continue;
      const unit = this.#ready[index];
      const from = hexOf(state, unit);
      const damage = this.#damage(unit, target, cost === 0 ? from : NO_HEX);
      const share = firepower >= health ? prize * Math.min(1, damage / health) : gainOf(turn, target, damage);
      const site = typeOf(state, unit).resource ? NO_SITE : turn.distances.sites[from];
      const mayCapture = site !== NO_SITE && state.siteOwners[site] !== turn.seat;
      const gain = share - damage * PRICE_OF_DAMAGE - (mayCapture ? PRICE_OF_CAPTURE : 0);
      this.#shortlist(unit | (target << UNIT_BITS), gain, gain - cost * this.#priceFor(unit));
    }
  }

  #priceFor(unit: Unit): number {
    const { state, seat } = this.#turn;
    const { resource } = typeOf(state, unit);
    return resource ? priceOfStock(stockOf(state, seat, resource)) : 0;
  }

  #shortlist(strike: Strike, gain: number, promise: number): void {
    let index = this.count;
    for (; index > 0 && this.#promises[index - 1] < promise; index--) {
      this.#strikes[index] = this.#strikes[index - 1];
      this.#promises[index] = this.#promises[index - 1];
      this.#gains[index] = this.#gains[index - 1];
    }
    this.#strikes[index] = strike;
    this.#promises[index] = promise;
    this.#gains[index] = gain;
    this.count = Math.min(this.count + 1, SHORTLIST);
  }

  /** Finds the firing position with the least drawback: the stock spent, and the added risk. */
  #chooseStand(unit: Unit, target: Hex, fear: number): void {
    const { state, grid, reach, danger } = this.#turn;
    const type = typeOf(state, unit);
    const from = hexOf(state, unit);
    const steps = Math.min(stepsLeft(state, unit), this.#stepsToShot(unit, target) + DETOUR);
    const kills = this.#damage(unit, target, NO_HEX) >= healthAt(state, target);
    const stepPrice = moveCost(type, 1, isCarrying(state, unit)) * this.#priceFor(unit);
    reach.explore(state, from, steps, needsCleanGround(type));
    danger.watch(state, unit, steps, kills ? unitAt(state, target) : NO_UNIT);
    const lossHere = danger.lossAt(from);
    const bias = this.#turn.biases[unit];
    this.#stand = NO_HEX;
    this.#drawback = Infinity;
    for (let line = 0, lines = linesOf(type); line < lines; line++) {
      const stand = lineEnd(grid, target, line);
      if (stand === NO_HEX || !reach.has(stand) || isScreened(state, target, line, from)) continue;
      const risk = (danger.lossAt(stand) - lossHere) * TUNING.strikeCaution * fear * bias.fear;
      const drawback =
        reach.stepsTo(stand) * stepPrice +
        noiseAt(bias, stand) * TUNING.vehicleStep +
        risk -
        (this.#damage(unit, target, stand) - this.#damage(unit, target, NO_HEX));
      if (drawback >= this.#drawback) continue;
      this.#drawback = drawback;
      this.#stand = stand;
    }
  }
}
