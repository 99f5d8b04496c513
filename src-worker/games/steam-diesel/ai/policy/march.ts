import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import {
  healthOf,
  hexOf,
  isCarrying,
  mayMove,
  stockOf,
  typeOf,
  type Unit,
} from '#worker/games/steam-diesel/rules/state.ts';
import { affordableSteps, needsCleanGround, type Resource } from '#worker/games/steam-diesel/rules/units.ts';
import { GUN_RANGE, STRIKE_RANGE } from '../distance-cache.ts';
import { priceOfStock } from '../worth.ts';
import { noiseAt } from './biases.ts';
import { isEnemyWithin, nearestEnemy } from './strategy.ts';
import { fireAtWill } from './targets.ts';
import { TUNING } from './tuning.ts';
import type { Turn } from './turn.ts';

/** A vehicle on a site keeps its own soldiers from taking it. */
const PRICE_OF_SQUATTING = 20;
/** How far a vehicle that holds its ground will go to get out of danger. */
const DODGE = 3;
/** How far a badly hurt vehicle will go back for repairs. */
const REPAIR_TRIP = 12;

function stepsToGo(turn: Turn, unit: Unit, hex: Hex, goal: Hex): number {
  return goal === NO_HEX
    ? 0
    : Math.max(0, turn.distances.journey(typeOf(turn.state, unit), hex, goal) - GUN_RANGE);
}

/** Drives to the best hex within `steps`, weighing progress against danger. False if staying is best. */
function drive(turn: Turn, unit: Unit, goal: Hex, steps: number, fear: number, stepPrice: number): boolean {
  const { state, reach, danger } = turn;
  const from = hexOf(state, unit);
  const bias = turn.biasOf(unit);
  const caution = TUNING.vehicleCaution * fear * bias.fear;
  const toGo = stepsToGo(turn, unit, from, goal);
  danger.watch(state, unit, steps);
  let least =
    (toGo * bias.zeal + noiseAt(bias, from)) * TUNING.vehicleStep +
    danger.lossAt(from) * caution +
    (turn.isSiteToTake(from) ? PRICE_OF_SQUATTING : 0);
  if (toGo === 0 && danger.lossAt(from) === 0 && !turn.isSiteToTake(from)) return false;
  reach.explore(state, from, Math.min(steps, toGo + DODGE), needsCleanGround(typeOf(state, unit)));
  let best = from;
  for (let index = reach.count - 1; index > 0; index--) {
    const hex = reach.hexAt(index);
    const away = stepsToGo(turn, unit, hex, goal) * bias.zeal + noiseAt(bias, hex);
    let price = away * TUNING.vehicleStep + reach.stepsTo(hex) * stepPrice;
    if (price >= least || turn.isSiteToTake(hex)) continue;
    price += danger.lossAt(hex) * caution;
    if (price >= least) continue;
    least = price;
    best = hex;
  }
  if (best !== from) turn.play(reach.moveTo(best));
  return best !== from;
}

/** The hex of a mechanic close by, if the vehicle is badly hurt. */
function mechanicFor(turn: Turn, vehicle: Unit): Hex | null {
  const { state } = turn;
  const { health, resource } = typeOf(state, vehicle);
  const wounds = health - healthOf(state, vehicle);
  if (wounds === 0) return null;
  for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
    const hex = hexOf(state, unit);
    if (hex === NO_HEX || typeOf(state, unit).repairs !== resource) continue;
    if (wounds < Math.min(health / 2, typeOf(state, unit).repair)) continue;
    if (turn.distances.distance(hex, hexOf(state, vehicle)) <= REPAIR_TRIP) return hex;
  }
  return null;
}

const waiting = new Int16Array(256);

/** Removes from the first `count` of `waiting` the vehicle that has the farthest to go. */
function takeHindmost(turn: Turn, count: number, goal: Hex): Unit {
  let place = 0;
  let most = -1;
  for (let index = 0; index < count; index++) {
    const toGo = stepsToGo(turn, waiting[index], hexOf(turn.state, waiting[index]), goal);
    if (toGo <= most) continue;
    most = toGo;
    place = index;
  }
  const unit = waiting[place];
  waiting[place] = waiting[count - 1];
  return unit;
}

/** Moves the vehicles that run on `resource` towards `goal`, sharing the stock so that they keep together. */
export function march(turn: Turn, resource: Resource, goal: Hex, fear: number): void {
  const { state, seat } = turn;
  let count = 0;
  let reserve = 0;
  for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
    if (hexOf(state, unit) === NO_HEX || typeOf(state, unit).resource !== resource || !mayMove(state, unit))
      continue;
    waiting[count++] = unit;
    if (reserve === 0 && isEnemyWithin(turn, hexOf(state, unit), STRIKE_RANGE, 'vehicles')) {
      reserve = TUNING.reserve * Math.min(1, fear);
    }
  }
  for (; count > 0 && !turn.isOver; count--) {
    const unit = takeHindmost(turn, count, goal);
    const type = typeOf(state, unit);
    const bias = turn.biasOf(unit);
    const stock = stockOf(state, seat, resource);
    const stepPrice = type.use * priceOfStock(stock) * TUNING.marchDiscount;
    const affordable = affordableSteps(type, stock, isCarrying(state, unit));
    const evenShare = Math.max(0, Math.ceil((stock - reserve) / type.use / count));
    const mechanic = mechanicFor(turn, unit);
    const share = bias.greedy || mechanic !== null ? affordable : Math.min(affordable, evenShare);
    const bound = bias.lured ? nearestEnemy(turn, hexOf(state, unit)) : (mechanic ?? goal);
    const moved = share > 0 && drive(turn, unit, bound, share, fear, stepPrice);
    // Going round an obstacle, or out of danger, may take more than an even share.
    const more = Math.min(affordable, share + DODGE);
    if (!moved && more > share) drive(turn, unit, share > 0 ? bound : NO_HEX, more, fear, stepPrice);
    fireAtWill(turn, hexOf(state, unit));
  }
}
