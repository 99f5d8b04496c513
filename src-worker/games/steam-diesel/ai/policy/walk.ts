import {
  aimedAction,
  argumentOf,
  extendRoute,
  firstStep,
  moveAction,
  NO_STEPS,
} from '#worker/games/steam-diesel/rules/actions.ts';
import {
  DIRECTIONS,
  directionTo,
  neighbour,
  NO_HEX,
  type Hex,
} from '#worker/games/steam-diesel/rules/hex.ts';
import { isFree, unitAt } from '#worker/games/steam-diesel/rules/pieces.ts';
import { whyNotBeside } from '#worker/games/steam-diesel/rules/refusals.ts';
import {
  hexOf,
  mayMove,
  NO_UNIT,
  stockOf,
  typeOf,
  type Unit,
} from '#worker/games/steam-diesel/rules/state.ts';
import { affordableSteps, moveCost, needsCleanGround } from '#worker/games/steam-diesel/rules/units.ts';
import { priceOfStock } from '../worth.ts';
import { NO_BIAS, noiseAt, type Bias } from './biases.ts';
import { TUNING } from './tuning.ts';
import type { Turn } from './turn.ts';

/** Across a vehicle: aboard from one side, and down on the other. */
const HOP = 2;
/** How far a soldier looks for a way round an obstacle. */
const DETOUR = 4;
/** Standing on the goal is worth more than one step, for only there can a site be taken. */
const ARRIVAL_WORTH = 3;

function step(turn: Turn, from: Hex, to: Hex): void {
  turn.play(moveAction(from, extendRoute(NO_STEPS, 0, directionTo(turn.grid, from, to))));
}

function priceOfWay(turn: Turn, bias: Bias, hex: Hex, goal: Hex): number {
  const toGo = goal === NO_HEX ? 0 : turn.distances.distance(hex, goal) - (hex === goal ? ARRIVAL_WORTH : 0);
  return (toGo * bias.zeal + noiseAt(bias, hex)) * TUNING.soldierStep;
}

function priceOfRisk(turn: Turn, bias: Bias, hex: Hex, fear: number): number {
  return turn.danger.lossAt(hex) * TUNING.soldierCaution * fear * bias.fear;
}

function priceAt(turn: Turn, bias: Bias, hex: Hex, goal: Hex, fear: number): number {
  return priceOfWay(turn, bias, hex, goal) + priceOfRisk(turn, bias, hex, fear);
}

/** The best free neighbour of `centre` for the soldier that `turn.danger` watches, or NO_HEX if none is priced below `least`. */
function bestBeside(turn: Turn, bias: Bias, centre: Hex, goal: Hex, fear: number, least = Infinity): Hex {
  let best = NO_HEX;
  for (let side = 0; side < DIRECTIONS; side++) {
    // Each seat tries the directions as it sees the map, so that neither gains by the order.
    const hex = neighbour(turn.grid, centre, (side + (turn.seat * DIRECTIONS) / 2) % DIRECTIONS);
    if (!isFree(turn.state, hex)) continue;
    let price = priceOfWay(turn, bias, hex, goal);
    if (price >= least) continue;
    price += priceOfRisk(turn, bias, hex, fear);
    if (price >= least) continue;
    least = price;
    best = hex;
  }
  return best;
}

function goRound(turn: Turn, from: Hex, goal: Hex): void {
  const { reach, distances } = turn;
  reach.explore(turn.state, from, DETOUR, false);
  for (let index = 1; index < reach.count; index++) {
    const hex = reach.hexAt(index);
    if (distances.distance(hex, goal) >= distances.distance(from, goal)) continue;
    if (reach.stepsTo(hex) > 1)
      step(turn, from, neighbour(turn.grid, from, firstStep(argumentOf(reach.moveTo(hex)))));
    return;
  }
}

/** One turn's way towards `goal`, on foot or, for nothing, across a neighbouring vehicle. */
export function walk(turn: Turn, soldier: Unit, goal: Hex, fear: number): void {
  const { state } = turn;
  const from = hexOf(state, soldier);
  turn.danger.watch(state, soldier, HOP);
  const bias = turn.biasOf(soldier);
  let least = priceAt(turn, bias, from, goal, fear);
  let best = from;
  let via = from;
  for (let direction = -1; direction < DIRECTIONS; direction++) {
    const centre = direction < 0 ? from : neighbour(turn.grid, from, direction);
    if (
      centre !== from &&
      (unitAt(state, centre) === NO_UNIT || whyNotBeside(state, 'board', soldier, centre))
    )
      continue;
    const hex = bestBeside(turn, bias, centre, goal, fear, least);
    if (hex === NO_HEX) continue;
    least = priceAt(turn, bias, hex, goal, fear);
    best = hex;
    via = centre;
  }
  if (via !== from) {
    turn.play(aimedAction('board', from, via));
    turn.play(aimedAction('unload', via, best));
  } else if (best !== from) step(turn, from, best);
  else if (bias.zeal > 0 && goal !== NO_HEX && turn.distances.distance(from, goal) > 1)
    goRound(turn, from, goal);
}

/** Sets the vehicle's passenger down, towards `goal`. False if there is no room. */
export function setDown(turn: Turn, vehicle: Unit, goal: Hex): boolean {
  const from = hexOf(turn.state, vehicle);
  turn.danger.watch(turn.state, vehicle, 1);
  const hex = bestBeside(turn, NO_BIAS, from, goal, 0);
  if (hex !== NO_HEX) turn.play(aimedAction('unload', from, hex));
  return hex !== NO_HEX;
}

/** Where `vehicle` should take a passenger who is bound for `goal`; NO_HEX if the trip does not pay. */
function chooseStop(turn: Turn, vehicle: Unit, goal: Hex, fear: number): Hex {
  const { state, reach, distances, danger } = turn;
  const type = typeOf(state, vehicle);
  const from = hexOf(state, vehicle);
  if (!type.resource || !mayMove(state, vehicle)) return NO_HEX;
  const stock = stockOf(state, turn.seat, type.resource);
  const stepPrice = moveCost(type, 1, true) * priceOfStock(stock);
  if (stepPrice >= TUNING.ferryStep) return NO_HEX;
  const steps = Math.min(affordableSteps(type, stock, true), distances.distance(from, goal) - 1);
  reach.explore(state, from, steps, needsCleanGround(type));
  danger.watch(state, vehicle, steps);
  const lossHere = danger.lossAt(from);
  let stop = NO_HEX;
  let most = 0;
  for (let index = reach.count - 1; index > 0; index--) {
    const hex = reach.hexAt(index);
    const saved = distances.distance(from, goal) - distances.distance(hex, goal);
    let profit = saved * TUNING.ferryStep - reach.stepsTo(hex) * stepPrice;
    if (profit <= most) continue;
    profit -= Math.max(0, danger.lossAt(hex) - lossHere) * TUNING.vehicleCaution * fear;
    if (profit <= most) continue;
    most = profit;
    stop = hex;
  }
  return stop;
}

/** Has a neighbouring vehicle drive the soldier towards `goal`, and set it down. False if none will. */
export function ferry(turn: Turn, soldier: Unit, goal: Hex, fear: number): boolean {
  const { state } = turn;
  const from = hexOf(state, soldier);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const hex = neighbour(turn.grid, from, direction);
    const vehicle = unitAt(state, hex);
    if (vehicle === NO_UNIT || whyNotBeside(state, 'board', soldier, hex)) continue;
    const stop = chooseStop(turn, vehicle, goal, fear);
    if (stop === NO_HEX) continue;
    turn.play(aimedAction('board', from, hex));
    turn.play(turn.reach.moveTo(stop));
    return setDown(turn, vehicle, goal);
  }
  return false;
}
