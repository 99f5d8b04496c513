import { campOf, distance, enemyOf, type Cell } from '../rules/field.ts';
import {
  actorOf,
  firstSquadOf,
  isOnField,
  NO_SQUAD,
  opponentOf,
  placeOf,
  rosterEndOf,
  speedOf,
  squadAt,
  stepsOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { overpowers, worthOf } from './strength.ts';

const NO_RAID = 9;
/** A raider this many halves away is worth planning against. */
export const ALARM_HALVES = 2;
const LATE_STEP_COST = 100;
const OVERPOWERED_COST = 20;

/** Who answers for the acting side's camp this half, and how far from it they may stray. */
export class CampGuard {
  keeper: Squad = NO_SQUAD;
  /** A guard that must step out for the keeper beside it. */
  #relieved: Squad = NO_SQUAD;
  #guard: Squad = NO_SQUAD;
  #camp: Cell = 0;
  /** The later halves that the keeper may count on to get home, with one to spare for a barred way. */
  #respite = NO_RAID;

  post(state: State): void {
    const side = actorOf(state);
    const enemy = enemyOf(side);
    const camp = (this.#camp = campOf(side));
    let raider = NO_SQUAD;
    let soonest = NO_RAID;
    for (let squad = firstSquadOf(enemy); squad < rosterEndOf(state, enemy); squad++) {
      if (!isOnField(state, squad)) continue;
      // An enemy that is held now may be free by its own half.
      const halves = Math.ceil(distance(placeOf(state, squad), camp) / speedOf(state, squad));
      if (halves > soonest) continue;
      if (halves < soonest || raider === NO_SQUAD || worthOf(state, squad) > worthOf(state, raider))
        raider = squad;
      soonest = halves;
    }
    this.#respite = Math.max(0, soonest - ALARM_HALVES);
    this.#guard = squadAt(state, side, camp);

    const keeper = (this.keeper = this.#chooseKeeper(state, soonest <= ALARM_HALVES ? raider : NO_SQUAD));
    const standsReady =
      keeper !== NO_SQUAD &&
      distance(placeOf(state, keeper), camp) === 1 &&
      stepsOf(state, keeper) > 0 &&
      opponentOf(state, keeper) === NO_SQUAD;
    this.#relieved = standsReady ? this.#guard : NO_SQUAD;
  }

  /** What it costs the camp's safety if the squad ends its half in the cell. */
  strayingCost(state: State, squad: Squad, cell: Cell): number {
    if (squad === this.#relieved) return cell === this.#camp ? LATE_STEP_COST : 0;
    const excess = distance(cell, this.#camp) - speedOf(state, squad) * this.#respite;
    return excess > 0 ? (excess + 1) * LATE_STEP_COST : 0;
  }

  isOnDuty(squad: Squad): boolean {
    return squad === this.keeper || squad === this.#guard;
  }

  #chooseKeeper(state: State, raider: Squad): Squad {
    const side = actorOf(state);
    let keeper = NO_SQUAD;
    let leastCost = Infinity;
    for (let squad = firstSquadOf(side); squad < rosterEndOf(state, side); squad++) {
      if (!isOnField(state, squad)) continue;
      const away = distance(placeOf(state, squad), this.#camp);
      const late = Math.max(0, away - stepsOf(state, squad) - speedOf(state, squad) * this.#respite);
      const weak = raider !== NO_SQUAD && overpowers(state, raider, squad);
      const cost = away + late * LATE_STEP_COST + (weak ? OVERPOWERED_COST : 0);
      if (cost < leastCost) {
        leastCost = cost;
        keeper = squad;
      }
    }
    return keeper;
  }
}
