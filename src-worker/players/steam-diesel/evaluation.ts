import type { Seat } from '../../rules/rules.ts';
import { NO_HEX, type Hex } from '../../rules/steam-diesel/hex.ts';
import { EAST, WEST } from '../../rules/steam-diesel/map.ts';
import { totalScore } from '../../rules/steam-diesel/score.ts';
import {
  firstUnit,
  headquartersHealth,
  healthOf,
  hexOf,
  stockOf,
  typeOf,
  unitsEnd,
  type State,
} from '../../rules/steam-diesel/state.ts';
import { HEADQUARTERS_HEALTH, isVehicle } from '../../rules/steam-diesel/units.ts';
import type { Atlas } from './atlas.ts';
import { siegeTurns } from './siege.ts';
import { worthOf } from './worth.ts';

/** Log-odds of winning for each unit of a measure, fitted by logistic regression on the computer's own games. */
export const WEIGHTS = {
  armour: 3,
  soldiers: 1,
  sites: 0.4,
  prospects: 0.3,
  stock: 0.1,
  headquarters: 1,
  siege: 4,
  move: 0.1,
  lateScore: 3,
};
export type Measures = Record<keyof typeof WEIGHTS, number>;

/** Keeps an estimate from passing for a certainty. */
const DOUBT = 0.01;
/** Added before a logarithm, so that a side with nothing left still has a finite measure. */
const ARMOUR_FLOOR = 0.1;
const SOLDIER_FLOOR = 2;
/** A site counts half as a prospect when the nearest soldier is this far from it. */
const HALF_PROSPECT = 3;
const LATENESS = 4;

function stepsFromSoldiers(state: State, atlas: Atlas, seat: Seat, goal: Hex): number {
  let least = Infinity;
  for (let unit = firstUnit(state, seat), end = unitsEnd(state, seat); unit < end; unit++) {
    const hex = hexOf(state, unit);
    if (hex !== NO_HEX && !isVehicle(typeOf(state, unit))) least = Math.min(least, atlas.distance(hex, goal));
  }
  return least;
}

/** Writes down how one side stands. */
export function measure(state: State, atlas: Atlas, seat: Seat, out: Measures): void {
  const { budget, turns } = state.setup;
  let armour = 0;
  let soldiers = 0;
  for (let unit = firstUnit(state, seat), end = unitsEnd(state, seat); unit < end; unit++) {
    const type = typeOf(state, unit);
    if (isVehicle(type)) armour += worthOf(type, healthOf(state, unit));
    else soldiers += healthOf(state, unit);
  }
  out.armour = Math.log(armour / budget + ARMOUR_FLOOR);
  out.soldiers = Math.log(soldiers + SOLDIER_FLOOR);
  out.sites = out.prospects = 0;
  for (let site = 0; site < state.siteOwners.length; site++) {
    if (state.siteOwners[site] === seat) out.sites++;
    else
      out.prospects +=
        1 / (1 + stepsFromSoldiers(state, atlas, seat, state.map.sites[site].hex) / HALF_PROSPECT);
  }
  out.stock = Math.sqrt(stockOf(state, seat, 'fuel')) + Math.sqrt(stockOf(state, seat, 'water'));
  out.headquarters = headquartersHealth(state, seat) / HEADQUARTERS_HEALTH;
  out.move = Number(state.actor === seat);
  out.siege = 1 / (2 + siegeTurns(state, atlas, seat) - out.move / 2);
  out.lateScore = (totalScore(state, seat) / budget) * (state.turn / turns) ** LATENESS;
}

const measures: Measures = { ...WEIGHTS };

function logOdds(state: State, atlas: Atlas, seat: Seat): number {
  measure(state, atlas, seat, measures);
  return (
    WEIGHTS.armour * measures.armour +
    WEIGHTS.soldiers * measures.soldiers +
    WEIGHTS.sites * measures.sites +
    WEIGHTS.prospects * measures.prospects +
    WEIGHTS.stock * measures.stock +
    WEIGHTS.headquarters * measures.headquarters +
    WEIGHTS.siege * measures.siege +
    WEIGHTS.move * measures.move +
    WEIGHTS.lateScore * measures.lateScore
  );
}

/** West's chance of winning. */
export function evaluate(state: State, atlas: Atlas): number {
  if (state.phase === 'over') return state.winner === null ? 0.5 : Number(state.winner === WEST);
  if (state.phase !== 'battle') return 0.5;
  const chance = 1 / (1 + Math.exp(logOdds(state, atlas, EAST) - logOdds(state, atlas, WEST)));
  return DOUBT + (1 - 2 * DOUBT) * chance;
}
