import { aimedAction } from '#worker/games/steam-diesel/rules/actions.ts';
import {
  isAttackable,
  isScreened,
  linesOf,
  unitDamage,
  VEHICLE_LINES,
} from '#worker/games/steam-diesel/rules/fire.ts';
import { DIRECTIONS, neighbour, NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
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
import type { Order } from '#worker/protocol/search.ts';
import { GUN_RANGE } from '../distance-cache.ts';
import { priceOfStock } from '../worth.ts';
import { noiseAt } from './biases.ts';
import { CEASE, detailOf, instruction, MOST_UNITS, subjectOf } from './orders.ts';
import { gainOf, prizeAt } from './targets.ts';
import { TUNING } from './tuning.ts';
import type { Turn } from './turn.ts';

/** Only the most promising strikes are kept, and looked at closely. */
const SHORTLIST = 8;
/** How much farther than the nearest firing position a vehicle will drive for a safer one. */
const DETOUR = 2;
/** Keeps the big guns for the targets that need them. */
const PRICE_OF_DAMAGE = 0.03;
/** A soldier on a site has something better to do. */
const PRICE_OF_CAPTURE = 3;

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
  readonly #hexes = new Int16Array(MOST_UNITS);
  readonly #steps = new Int8Array(MOST_UNITS);
  readonly #costs = new Int16Array(MOST_UNITS);
  readonly #windows: Int8Array[] = [];
  #readyCount = 0;
  /** The findings of the last `#chooseStand`. */
  #stand = NO_HEX;
  #drawback = 0;
  #target = NO_HEX;

  constructor(turn: Turn) {
    this.#turn = turn;
  }

  /** The most promising strikes come first. */
  #survey(): void {
    const turn = this.#turn;
    const { state } = turn;
    this.count = this.#readyCount = 0;
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      if (hexOf(state, unit) === NO_HEX || !mayAct(state, unit)) continue;
      this.#steps[this.#readyCount] = turn.biasOf(unit).shy ? 0 : stepsLeft(state, unit);
      this.#windows[this.#readyCount] = turn.distances.windowOf(typeOf(state, unit), hexOf(state, unit));
      this.#hexes[this.#readyCount] = hexOf(state, unit);
      this.#ready[this.#readyCount++] = unit;
    }
    if (this.#readyCount === 0) return;
    for (let unit = turn.enemyFirst; unit < turn.enemyEnd; unit++) {
      if (hexOf(state, unit) !== NO_HEX) this.#surveyTarget(hexOf(state, unit));
    }
    this.#surveyTarget(turn.enemyHome);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const hex = neighbour(turn.grid, turn.enemyHome, direction);
      if (hex !== NO_HEX && kindAt(state, hex) === 'turret') this.#surveyTarget(hex);
    }
  }

  /** The fewest steps from `hex` to a firing position on the target in hand. */
  stepsFrom(hex: Hex): number {
    return this.#turn.distances.distance(hex, this.#target) - GUN_RANGE;
  }

  at(index: number): Order {
    return this.#strikes[index];
  }

  /** Draws up the shortlist. Returns its best strike once stock and exposure are counted, or CEASE if none pays. */
  best(fear: number): Order {
    this.#survey();
    let best = CEASE;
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

  isPossible(strike: Order, fear: number): boolean {
    this.#chooseStand(subjectOf(strike), detailOf(strike), fear);
    return this.#stand !== NO_HEX;
  }

  /** False for CEASE, or if it is not possible. */
  deliver(strike: Order, fear: number): boolean {
    const turn = this.#turn;
    const { state } = turn;
    const unit = subjectOf(strike);
    const isReady = strike !== CEASE && hexOf(state, unit) !== NO_HEX && mayAct(state, unit);
    if (!isReady || !isAttackable(state, turn.seat, detailOf(strike)) || !this.isPossible(strike, fear))
      return false;
    if (turn.reach.stepsTo(this.#stand) > 0) turn.play(turn.reach.moveTo(this.#stand));
    turn.play(aimedAction('fire', this.#stand, detailOf(strike)));
    return true;
  }

  /** Delivers strikes for as long as one pays. False if none did. */
  deliverAll(fear: number): boolean {
    let hasStruck = false;
    while (!this.#turn.isOver && this.deliver(this.best(fear), fear)) hasStruck = true;
    return hasStruck;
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
    const { state, seat, distances } = this.#turn;
    let fuel = stockOf(state, seat, 'fuel');
    let water = stockOf(state, seat, 'water');
    let firepower = 0;
    for (let index = 0; index < this.#readyCount; index++) {
      const steps = this.#windows[index][distances.cellOf(this.#hexes[index], target)];
      this.#costs[index] = -1;
      if (steps > this.#steps[index]) continue;
      const unit = this.#ready[index];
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
      const mayCapture = !typeOf(state, unit).resource && turn.isSiteToTake(from);
      const gain = share - damage * PRICE_OF_DAMAGE - (mayCapture ? PRICE_OF_CAPTURE : 0);
      this.#shortlist(instruction('strike', unit, target), gain, gain - cost * this.#priceFor(unit));
    }
  }

  #priceFor(unit: Unit): number {
    const { state, seat } = this.#turn;
    const { resource } = typeOf(state, unit);
    return resource ? priceOfStock(stockOf(state, seat, resource)) : 0;
  }

  #shortlist(strike: Order, gain: number, promise: number): void {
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
    const { state, distances, reach, danger } = this.#turn;
    const type = typeOf(state, unit);
    const from = hexOf(state, unit);
    const steps = Math.min(stepsLeft(state, unit), distances.stepsToShot(type, from, target) + DETOUR);
    const kills = this.#damage(unit, target, NO_HEX) >= healthAt(state, target);
    const stepPrice = moveCost(type, 1, isCarrying(state, unit)) * this.#priceFor(unit);
    this.#target = target;
    reach.explore(state, from, steps, needsCleanGround(type), this);
    danger.watch(state, unit, steps, kills ? unitAt(state, target) : NO_UNIT);
    const lossHere = danger.lossAt(from);
    const bias = this.#turn.biasOf(unit);
    this.#stand = NO_HEX;
    this.#drawback = Infinity;
    for (let line = 0, lines = linesOf(type); line < lines; line++) {
      const stand = distances.lineEnds[target * VEHICLE_LINES + line];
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
