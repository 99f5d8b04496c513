import { logistic } from '#worker/ai/calibration.ts';
import { valuedPositions } from '#worker/ai/valued-positions.ts';
import type { Seat } from '#worker/core/game.ts';
import { outcome } from '../rules/ending.ts';
import { ALL_CELLS, CELL_COUNT } from '../rules/range/grid.ts';
import { hitsOn, isKnownEmpty, isKnownOccupied } from '../rules/range/knowledge.ts';
import { BLUE, enemyOf, pointsOf, RED, volleyAt, type Site } from '../rules/range/range.ts';
import type { Setup } from '../rules/setup.ts';
import { hasFlag, knockoutsOf, placeOf, RESTING, turnsLeft, type State } from '../rules/state.ts';
import { distance, type Place } from '../rules/terrain.ts';
import type { Judge } from './forecast-model.ts';
import { ShotsToCome, valueModel } from './shots-to-come.ts';

/** How much better than random fire the aim does, and how many cells an empty one rules out. */
const AIM_GAIN = 2.4;
const CELLS_A_MISS_CLEARS = 1.7;
/** A known cell leads to the rest of its object, and so counts for this many shells. */
const SHELLS_A_LEAD = 2;
/** The spread of the final points, in hits, is this times the root of the shots still to come. */
const SPREAD = 0.26;
/** In shots. It keeps the sums finite once none is left. */
const LEAST_DOUBT = 0.01;
/** In hits: a margin that is worth three quarters of what any margin can be. */
const WIDE_MARGIN = 10;
/** What a squad counts for in a last stand, by how many paths away it is. */
const NEARNESS = [1, 0.6, 0.5, 0.4, 0.3];
/** The part of a side's fire that reaches the sites it is after, against an enemy who knows it. */
const FIRE_ON_SITES = 0.6;

/** Close to `Math.tanh`, and much quicker. */
const saturation = (x: number): number => (x < 3 ? (x * (27 + x * x)) / (27 + 9 * x * x) : 1);

/** The hits that a side can expect of more shells. Known cells are sure, and the rest come ever more slowly. */
class Hunt {
  readonly #leads: number;
  readonly #unfound: number;
  readonly #pace: number;

  constructor({ range, rules }: State, side: Seat) {
    const owner = enemyOf(side);
    const found = ALL_CELLS.filter((cell) => isKnownOccupied(range, owner, cell)).length;
    const misses = ALL_CELLS.filter((cell) => isKnownEmpty(range, owner, cell)).length;
    this.#leads = found - hitsOn(range, owner);
    this.#unfound = rules.objectCells - found;
    this.#pace = AIM_GAIN / Math.max(CELL_COUNT - found - misses * CELLS_A_MISS_CLEARS, rules.objectCells);
  }

  hitsOf(shells: number): number {
    const sure = Math.min(this.#leads, shells);
    const hunting = Math.min(shells - sure + sure * SHELLS_A_LEAD, (shells - sure) * SHELLS_A_LEAD);
    return sure + this.#unfound * saturation(this.#pace * hunting);
  }
}

function strengthNear(state: State, side: Seat, place: Place): number {
  let strength = 0;
  for (const squad of state.squads[side]) {
    const turns = distance(side, placeOf(state, squad), place) + (hasFlag(state, squad, RESTING) ? 1 : 0);
    if (turns <= turnsLeft(state, side)) strength += NEARNESS[turns];
  }
  return strength;
}

function chanceToHold(state: State, place: Place): number {
  valuedPositions.count++;
  const edge = strengthNear(state, RED, place) - strengthNear(state, BLUE, place);
  return logistic((2 * edge) / Math.sqrt(turnsLeft(state, BLUE) + 1));
}

function chanceToDisable(state: State, sites: readonly Site[], redShots: number): number {
  let needed = 0;
  for (const site of sites) {
    if (knockoutsOf(state, RED, site) === 0)
      needed += state.rules.shellsToDisable - volleyAt(state.range, RED, site);
  }
  const shots = Math.max(0, redShots) * FIRE_ON_SITES;
  return logistic((shots - needed) / Math.sqrt(shots + 1));
}

/** The network has learnt by the standard rules, with every site at work. */
export const isFamiliar = ({ ruleset, wrecked }: Setup): boolean =>
  valueModel.hasLearnt(ruleset) && wrecked.length === 0;

export function scoreAtEnd(state: State): number {
  const winner = outcome(state)?.winner;
  return winner === null ? 0.5 : Number(winner === RED);
}

/**
 * For the forecasts that begin at `root`, whose grids they leave as they are. In a race for points, `marginShare` of
 * the value goes by the margin, and the rest by the chance of winning.
 */
export function judgeFrom(root: State, marginShare = 0): Judge {
  const { goal } = root.setup;
  const { hitPoints } = root.rules;
  const usesNetwork = isFamiliar(root.setup);
  const toCome = new ShotsToCome();
  if (goal?.kind === 'hold')
    return ({ state }) => (state.phase === 'over' ? scoreAtEnd(state) : chanceToHold(state, goal.place));
  if (goal?.kind === 'disable') {
    return ({ state }) =>
      state.phase === 'over'
        ? scoreAtEnd(state)
        : chanceToDisable(state, goal.sites, toCome.estimate(state, usesNetwork).red);
  }

  // A side races the other, or else a mission's mark, which is as good as reached half a hit short of it.
  const mark = goal && goal.kind !== 'lead' ? goal.points - hitPoints / 2 : 0;
  const redRaces = goal?.kind !== 'deny';
  const blueRaces = goal?.kind !== 'score';
  const redHunt = new Hunt(root, RED);
  const blueHunt = new Hunt(root, BLUE);
  return ({ state, redShells, blueShells }) => {
    toCome.estimate(state, usesNetwork);
    const redShots = redRaces ? redShells + Math.max(0, toCome.red) : 0;
    const blueShots = blueRaces ? blueShells + Math.max(0, toCome.blue) : 0;
    if (state.phase === 'over') {
      // The result stands, unless shots that were only counted could change it.
      const score = scoreAtEnd(state);
      if ((score === 1 || redShots === 0) && (score === 0 || blueShots === 0)) return score;
    }
    const lead =
      (redRaces ? pointsOf(state.range, RED) : mark) - (blueRaces ? pointsOf(state.range, BLUE) : mark);
    const margin = lead / hitPoints + redHunt.hitsOf(redShots) - blueHunt.hitsOf(blueShots);
    const chance = logistic(margin / (SPREAD * Math.sqrt(redShots + blueShots + LEAST_DOUBT)));
    return chance + marginShare * (0.5 + margin / (2 * (Math.abs(margin) + WIDE_MARGIN)) - chance);
  };
}
