import { NOBODY, type Action } from '#worker/core/game.ts';
import { END_HALF } from '../rules/actions.ts';
import { depthOf, distance } from '../rules/field.ts';
import {
  actorOf,
  countOnField,
  fieldLimitOf,
  firstSquadOf,
  hasAttacked,
  NO_SQUAD,
  opponentOf,
  placeOf,
  RESERVE,
  rosterEndOf,
  sideOf,
  stepsOf,
  volleysOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { CampGuard } from './camp-guard.ts';
import { Options } from './options.ts';
import {
  carryOut,
  destinationOf,
  dismiss,
  isPossible,
  orderedSquadOf,
  perform,
  type Order,
} from './order.ts';
import { biasOf, type Stance } from './stances.ts';
import { worthOf } from './strength.ts';

/** Volleys come before charges, which would screen their targets; the keeper and the reserves come last. */
const PRECEDENCE = { shooter: 50, engaged: 35, marching: 30, keeper: 15, reserve: 0 };

export function awaitsOrders(state: State, squad: Squad): boolean {
  const place = placeOf(state, squad);
  if (place === RESERVE)
    return stepsOf(state, squad) > 0 && countOnField(state, sideOf(squad)) < fieldLimitOf(state);
  return place >= 0 && (stepsOf(state, squad) > 0 || !hasAttacked(state, squad));
}

/** The script: orders each squad in turn to do what looks best for it. It allocates nothing. */
export class ScriptedPolicy {
  readonly #options = new Options();
  readonly #campGuard = new CampGuard();

  /** Plays the rest of the acting side's half, and ends it. It notes its actions in `log` and its orders in `given`. */
  finishHalf(state: State, stance: Stance, log?: Action[], given?: Order[]): void {
    const options = this.#options;
    for (let squad = this.survey(state, stance); squad !== NO_SQUAD; squad = this.#nextSquad(state, stance)) {
      options.weigh(state, squad, this.#campGuard, stance);
      if (options.count === 0) {
        dismiss(state, squad);
        continue;
      }
      const order = options.orders[options.best()];
      given?.push(order);
      carryOut(state, order, options.reach, log);
    }
    perform(state, END_HALF, log);
  }

  /** Takes stock of the camp's safety, and returns the squad to order first, or NO_SQUAD. */
  survey(state: State, stance: Stance): Squad {
    const side = actorOf(state);
    if (side === NOBODY) return NO_SQUAD;
    // Most halves that are tried come with all their orders, and need no survey.
    for (let squad = firstSquadOf(side); squad < rosterEndOf(state, side); squad++) {
      if (!awaitsOrders(state, squad)) continue;
      this.#campGuard.post(state);
      return this.#nextSquad(state, stance);
    }
    return NO_SQUAD;
  }

  /** Valid after a `survey` that found a squad, and until the policy is next used. */
  optionsOf(state: State, squad: Squad, stance: Stance): Options {
    this.#options.weigh(state, squad, this.#campGuard, stance);
    return this.#options;
  }

  /** For an order that may have been made in another position. */
  giveIfPossible(state: State, order: Order, log?: Action[]): boolean {
    const squad = orderedSquadOf(order);
    if (actorOf(state) === NOBODY || !awaitsOrders(state, squad)) return false;
    const { reach } = this.#options;
    const steps = stepsOf(state, squad);
    const place = placeOf(state, squad);
    // Nearly every march takes a straight way, which a smaller flood finds.
    const straight = place === RESERVE ? steps : distance(place, destinationOf(order));
    if (straight > steps) return false;
    if (!reach.flood(state, squad, straight).has(destinationOf(order))) reach.flood(state, squad);
    if (!isPossible(state, order, reach)) return false;
    carryOut(state, order, reach, log);
    return true;
  }

  #nextSquad(state: State, stance: Stance): Squad {
    const side = actorOf(state);
    if (side === NOBODY) return NO_SQUAD;
    let next = NO_SQUAD;
    let highest = -Infinity;
    for (let squad = firstSquadOf(side); squad < rosterEndOf(state, side); squad++) {
      if (!awaitsOrders(state, squad)) continue;
      const precedence = this.#precedenceOf(state, squad) + biasOf(stance, squad, -1);
      if (precedence > highest) {
        highest = precedence;
        next = squad;
      }
    }
    return next;
  }

  #precedenceOf(state: State, squad: Squad): number {
    const place = placeOf(state, squad);
    if (place === RESERVE) return PRECEDENCE.reserve - 1 / worthOf(state, squad);
    const depth = depthOf(sideOf(squad), place);
    if (squad === this.#campGuard.keeper && depth > 0) return PRECEDENCE.keeper;
    if (volleysOf(state, squad) > 0) return PRECEDENCE.shooter + depth;
    if (squad === this.#campGuard.keeper) return PRECEDENCE.keeper;
    return (opponentOf(state, squad) === NO_SQUAD ? PRECEDENCE.marching : PRECEDENCE.engaged) + depth;
  }
}
