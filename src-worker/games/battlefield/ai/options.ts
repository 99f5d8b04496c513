import { campOf, CELL_COUNT, distance, enemyOf, isInZone, type Cell } from '../rules/field.ts';
import { Reach } from '../rules/reach.ts';
import { ROSTER_CAPACITY } from '../rules/ruleset.ts';
import {
  hasAttacked,
  holderOf,
  meleeOf,
  NO_SQUAD,
  overruns,
  pointsToWinOf,
  sideOf,
  speedOf,
  squadAt,
  stepsOf,
  zoneColumnsOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import type { CampGuard } from './camp-guard.ts';
import { Matchups, VICTORY } from './matchups.ts';
import { orderOf, type Order } from './order.ts';
import { biasOf, type Stance } from './stances.ts';
import { overpowers, worthOf } from './strength.ts';

const MOST_OPTIONS = CELL_COUNT * (ROSTER_CAPACITY + 1);
const FULL_SQUAD_WORTH = 100;
/** What a squad worth 100 gains by each step toward an enemy that is about to take its camp. */
const RALLY = 5;
/** How much more ground counts where field points win at once, and advancing where time is against the side. */
const HASTE = 4;
/** For cutting through to an empty camp. It is less than a victory, since others may bar the way. */
const BREAKTHROUGH = VICTORY / 10;
/** Breaks ties toward the short way. */
const STEP_COST = 0.01;

/** Every order open to one squad, scored by what it wins at once, what it risks and where it leads. */
export class Options {
  readonly reach = new Reach();
  readonly orders = new Int32Array(MOST_OPTIONS);
  readonly scores = new Float64Array(MOST_OPTIONS);
  count = 0;
  readonly #matchups = new Matchups();

  weigh(state: State, squad: Squad, campGuard: CampGuard, stance: Stance): void {
    const { caution, shyness, pursuit } = stance;
    const side = sideOf(squad);
    const goal = campOf(enemyOf(side));
    const guard = squadAt(state, enemyOf(side), goal);
    const speed = speedOf(state, squad);
    const zoneColumns = zoneColumnsOf(state);
    const size = worthOf(state, squad) / FULL_SQUAD_WORTH;
    const raid = overpowers(state, squad, guard) ? stance.raid : 0;
    const holder = holderOf(state);
    const afield = holder === side ? 0 : stance.ground * (pointsToWinOf(state) > 0 ? HASTE : 1);
    const advance = holder === side ? 0 : stance.advance * (holder === enemyOf(side) ? HASTE : 1);
    const onDuty = campGuard.isOnDuty(squad);
    const reach = this.reach.flood(state, squad);
    this.#matchups.weigh(state, squad, campGuard.keeper, stance);
    const { all: matchups, count: enemies, longestRange } = this.#matchups;

    this.count = 0;
    for (let index = 0; index < reach.count; index++) {
      const cell = reach.cells[index];
      let charge = 0;
      let volleys = 0;
      let nearest = CELL_COUNT;
      let rally = 0;
      for (let enemy = 0; enemy < enemies; enemy++) {
        const matchup = matchups[enemy];
        const away = distance(cell, matchup.cell);
        if (away <= matchup.chargeReach && matchup.chargeLoss > charge) charge = matchup.chargeLoss;
        if (away <= matchup.volleyReach) volleys += matchup.volleyLoss;
        if (away < nearest) nearest = away;
        if (matchup.raiding) rally += away * RALLY;
      }
      const toGoal = distance(cell, goal);
      const ground = isInZone(side, cell, zoneColumns) ? 0 : afield;
      let score = size * (ground - toGoal * advance - nearest * pursuit - rally);
      score -= charge * caution + volleys * shyness + reach.stepsTo(cell) * STEP_COST;
      score += biasOf(stance, squad, cell);
      if (toGoal <= speed) score += raid;
      if (toGoal === 0 && guard === NO_SQUAD) score += VICTORY;
      if (onDuty) score -= campGuard.strayingCost(state, squad, cell);

      this.#add(orderOf(squad, cell, NO_SQUAD), score);
      if (nearest <= longestRange) this.#addAttacks(state, squad, cell, nearest === 0);
    }
  }

  /** The attacks from a cell whose plain march has just been added. In an enemy's cell, only that one can be attacked. */
  #addAttacks(state: State, squad: Squad, cell: Cell, isEngaged: boolean): void {
    const { all: matchups, count: enemies } = this.#matchups;
    const score = this.scores[this.count - 1];
    for (let index = 0; index < enemies; index++) {
      const matchup = matchups[index];
      const { enemy } = matchup;
      if (!isEngaged && distance(cell, matchup.cell) <= matchup.range)
        this.#add(orderOf(squad, cell, enemy), score + matchup.volleyGain);
      if (matchup.cell !== cell) continue;
      const steps = this.reach.stepsTo(cell);
      const canStrike = meleeOf(state, squad) > 0 && !hasAttacked(state, squad);
      if (!canStrike && !(steps > 0 && overruns(state, squad, enemy))) return;
      const goal = campOf(sideOf(enemy));
      const isOpen = squadAt(state, sideOf(enemy), goal) === NO_SQUAD;
      const ridesOn = matchup.destroys && isOpen && steps + distance(cell, goal) <= stepsOf(state, squad);
      this.#add(orderOf(squad, cell, enemy), score + matchup.strikeGain + (ridesOn ? BREAKTHROUGH : 0));
    }
  }

  /** The index of the highest score. There must be an option. */
  best(): number {
    let best = 0;
    for (let index = 1; index < this.count; index++) if (this.scores[index] > this.scores[best]) best = index;
    return best;
  }

  #add(order: Order, score: number): void {
    this.orders[this.count] = order;
    this.scores[this.count++] = score;
  }
}
