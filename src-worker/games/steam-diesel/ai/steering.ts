import type { Seat } from '#worker/core/game.ts';
import { NO_HEX, type Hex } from '../rules/hex.ts';
import { enemyOf, WEST } from '../rules/map.ts';
import { objectiveOf } from '../rules/objective.ts';
import {
  firstUnit,
  headquartersHealth,
  headquartersOf,
  hexOf,
  stockOf,
  typeOf,
  unitsEnd,
  unitsOf,
  type State,
} from '../rules/state.ts';
import { GUN_RANGE, type DistanceCache } from './distance-cache.ts';
import { chanceOf, type Evaluator } from './evaluation.ts';
import { mannerOf } from './policy/styles.ts';
import { siegeTurns } from './siege.ts';

/** Larger log-odds than these are scaled down to them, or all turns of a decided game would look alike. */
const CLEAR_LEAD = 1.5;
/** Log-odds for a unit of fuel or water, beyond its use: a drive must gain more than the network's noise. */
const THRIFT = 0.003;
/** A side begins to press at these log-odds, and presses with all its might at those. */
const PRESSING = { from: 1, fully: 4 };
/** As many log-odds are added to a leader's by the turn limit: it does not wait for a win on points. */
const IMPATIENCE = 6;
/** Log-odds for a step of the whole army, when it presses fully. */
const STEP_ODDS = 0.15;
/** The same when it storms, which outweighs the enemy's first shots. */
const STORM_STEP_ODDS = 0.8;
/** The part of the turn limit for which an enemy may stay at home before it is stormed. */
const LONGEST_WAIT = 1 / 3;
/** An enemy that could raze the headquarters in this many turns is dealt with first. */
const CLOSE_SIEGE = 5;
/** Razing the whole headquarters is worth this many such steps. */
const RAZING_STEPS = 20;

/** Where the actor presses: the enemy's headquarters, unless its style seeks the enemy unit nearest to its own. */
function goalIn(root: State, distances: DistanceCache): Hex {
  const enemy = enemyOf(root.actor);
  if (mannerOf(root)?.seeks !== 'foremost') return headquartersOf(root, enemy);
  const away = (hex: Hex): number => distances.distance(hex, headquartersOf(root, root.actor));
  return unitsOf(root, enemy)
    .map((unit) => hexOf(root, unit))
    .filter((hex) => hex !== NO_HEX)
    .reduce((nearest, hex) => (away(hex) < away(nearest) ? hex : nearest), headquartersOf(root, enemy));
}

/** What `seat` has left to do, in steps: its army's mean way to `goal`, and the razing of the enemy's headquarters. */
function workLeft(state: State, distances: DistanceCache, seat: Seat, root: State, goal: Hex): number {
  let steps = 0;
  let points = 0;
  for (let unit = firstUnit(state, seat), end = unitsEnd(state, seat); unit < end; unit++) {
    if (hexOf(root, unit) === NO_HEX) continue;
    // A unit that is lost has got nowhere.
    const hex = hexOf(hexOf(state, unit) === NO_HEX ? root : state, unit);
    const type = typeOf(state, unit);
    steps += type.points * Math.max(0, distances.journey(type, hex, goal) - (type.resource ? GUN_RANGE : 1));
    points += type.points;
  }
  const standing = headquartersHealth(state, enemyOf(seat)) / state.rules.headquartersHealth;
  return steps / points + RAZING_STEPS * standing;
}

/** How hard the actor presses, from 0 to 1, when its log-odds are `lead`. It begins no race that it would lose. */
function pressureOf(root: State, distances: DistanceCache, lead: number): number {
  const ours = siegeTurns(root, distances, root.actor);
  const theirs = siegeTurns(root, distances, enemyOf(root.actor));
  if (lead <= 0 || objectiveOf(root) || theirs < Math.min(ours, CLOSE_SIEGE)) return 0;
  const urge = lead + (IMPATIENCE * root.turn) / root.setup.turns;
  return Math.max(0, Math.min(1, (urge - PRESSING.from) / (PRESSING.fully - PRESSING.from)));
}

/** Whether the actor's enemy is still where it could have deployed, long after the start. */
export function isEnemySitting(state: State, distances: DistanceCache): boolean {
  const enemy = enemyOf(state.actor);
  const isAtHome = (hex: Hex): boolean =>
    hex === NO_HEX || distances.distance(hex, headquartersOf(state, enemy)) <= state.rules.deploymentRadius;
  const isLate = state.turn >= LONGEST_WAIT * state.setup.turns;
  return isLate && !objectiveOf(state) && unitsOf(state, enemy).every((unit) => isAtHome(hexOf(state, unit)));
}

const stockIn = (state: State, seat: Seat): number =>
  stockOf(state, seat, 'fuel') + stockOf(state, seat, 'water');

/**
 * The value by which the actor of `root` plans: West's chance, bent so that the actor wastes no stock and presses a
 * won game home. In a mission the objective gives the direction instead. A leader that `storms` breaks a stand-off, in
 * which whoever comes into range first is shot at first. A side with a style presses as that says, whatever its lead.
 */
export function steered(evaluator: Evaluator, root: State, storms = false): (state: State) => number {
  const { distances } = evaluator;
  const seat = root.actor;
  const sign = seat === WEST ? 1 : -1;
  const lead = sign * evaluator.oddsOf(root);
  const scale = Math.min(1, CLEAR_LEAD / Math.abs(lead));
  const pressing = storms && lead > 0 ? STORM_STEP_ODDS : STEP_ODDS * pressureOf(root, distances, lead);
  const manner = mannerOf(root);
  const stepOdds = manner ? STEP_ODDS * Number(manner.seeks !== null) : pressing;
  const goal = goalIn(root, distances);
  const work = workLeft(root, distances, seat, root, goal);
  const stock = stockIn(root, seat);
  return (state) => {
    if (state.phase !== 'battle') return evaluator.evaluate(state);
    const progress = stepOdds > 0 ? stepOdds * (work - workLeft(state, distances, seat, root, goal)) : 0;
    const saving = THRIFT * (stockIn(state, seat) - stock);
    return chanceOf(scale * evaluator.oddsOf(state) + sign * (progress + saving));
  };
}
