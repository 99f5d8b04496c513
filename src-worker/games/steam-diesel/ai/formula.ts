import type { Seat } from '#worker/core/game.ts';
import { EAST, WEST } from '../rules/map.ts';
import { objectiveOf } from '../rules/objective.ts';
import { sitesHeld, totalScore } from '../rules/score.ts';
import {
  firstUnit,
  headquartersHealth,
  healthOf,
  stockOf,
  typeOf,
  unitsEnd,
  type State,
} from '../rules/state.ts';
import { isVehicle } from '../rules/units.ts';
import type { DistanceCache } from './distance-cache.ts';
import { objectiveOdds } from './pursuit.ts';
import { siegeTurns } from './siege.ts';
import file from './weights.json' with { type: 'json' };
import { worthOf } from './worth.ts';

export const MEASURES = [
  'armour',
  'soldiers',
  'sites',
  'stock',
  'headquarters',
  'siege',
  'lateScore',
] as const;
type Measures = Record<(typeof MEASURES)[number], number>;

const measuresOf = (values: readonly number[]): Measures =>
  Object.fromEntries(MEASURES.map((name, index) => [name, values[index] ?? 0])) as Measures;

/** Log-odds of winning for each unit of a measure. Training sets them before it begins on the network. */
export const WEIGHTS = measuresOf(file.formula);
/** By seat: how it stood in the state that was estimated last. */
export const standings: readonly Measures[] = [measuresOf([]), measuresOf([])];

/** Added before a logarithm, so that a side with nothing left still has a finite measure. */
const ARMOUR_FLOOR = 0.1;
const SOLDIER_FLOOR = 2;
/** For each point of damage that a vehicle deals, about what it burns in two long drives. */
const STOCK_A_GUN = 4;
/** The time scale of a threat to a headquarters. */
const SIEGE_TURNS = 6;
/** The score matters only as the turn limit nears, by this power of the turns used. */
const LATENESS = 4;

/** Stock is worth only as much as the guns that it can move. */
function usableStock(stock: number, guns: number): number {
  return Math.sqrt(Math.min(stock, guns * STOCK_A_GUN));
}

/** One side's part in the formula. It writes the side's measures in `standings`. */
function logOdds(state: State, distances: DistanceCache, seat: Seat): number {
  const out = standings[seat];
  const { budget, turns } = state.setup;
  let armour = 0;
  let soldiers = 0;
  let dieselGuns = 0;
  let steamGuns = 0;
  for (let unit = firstUnit(state, seat), end = unitsEnd(state, seat); unit < end; unit++) {
    const type = typeOf(state, unit);
    if (healthOf(state, unit) === 0) continue;
    if (isVehicle(type)) armour += worthOf(type, healthOf(state, unit));
    else soldiers++;
    if (type.resource === 'fuel') dieselGuns += type.damage;
    if (type.resource === 'water') steamGuns += type.damage;
  }
  out.armour = Math.log(armour / budget + ARMOUR_FLOOR);
  out.soldiers = Math.log(soldiers + SOLDIER_FLOOR);
  out.sites = sitesHeld(state, seat);
  out.stock =
    usableStock(stockOf(state, seat, 'fuel'), dieselGuns) +
    usableStock(stockOf(state, seat, 'water'), steamGuns);
  out.headquarters = headquartersHealth(state, seat) / state.rules.headquartersHealth;
  const wait = siegeTurns(state, distances, seat) - (state.actor === seat ? 0.5 : 0);
  out.siege = Math.exp(-wait / SIEGE_TURNS);
  out.lateScore = objectiveOf(state)
    ? 0
    : (totalScore(state, seat) / budget) * (state.turn / turns) ** LATENESS;
  return (
    WEIGHTS.armour * out.armour +
    WEIGHTS.soldiers * out.soldiers +
    WEIGHTS.sites * out.sites +
    WEIGHTS.stock * out.stock +
    WEIGHTS.headquarters * out.headquarters +
    WEIGHTS.siege * out.siege +
    WEIGHTS.lateScore * out.lateScore
  );
}

/** West's log-odds of winning a game that is under way, by a plain formula. */
export function estimateOf(state: State, distances: DistanceCache): number {
  const objective = objectiveOf(state);
  const lead = logOdds(state, distances, WEST) - logOdds(state, distances, EAST);
  return lead + (objective ? objectiveOdds(state, distances, objective) : 0);
}
