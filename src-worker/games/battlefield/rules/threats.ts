import type { Seat } from '#worker/core/game.ts';
import { END_HALF } from './actions.ts';
import { CELL_COUNT, distance, enemyOf, type Cell } from './field.ts';
import { apply } from './play.ts';
import { Reach } from './reach.ts';
import { ROSTER_CAPACITY } from './ruleset.ts';
import {
  actorOf,
  DESTROYED,
  hasAttacked,
  healthOf,
  isOnField,
  isPlacing,
  meleeOf,
  menOf,
  menWith,
  NO_SQUAD,
  placeOf,
  rangeOf,
  RESERVE,
  rosterNumberOf,
  setPlace,
  squadAt,
  squadsOf,
  strikeDamage,
  troopIndexOf,
  volleyDamage,
  volleysOf,
  WITHDRAWN,
  type Squad,
  type State,
} from './state.ts';
import { TROOP_IDS } from './troops.ts';

const BY_STRIKE = 1;
const BY_VOLLEY = 2;
/** No trait changes the damage that they take. */
const PLAIN_TARGET = TROOP_IDS.indexOf('clubmen');

const reach = new Reach();

/**
 * What the side to act could still hit in this half, by marching or entering and then striking or shooting.
 * Its squads are taken to make way for each other, and to clear each other's paths, so a sum is an upper bound.
 */
export class Threats {
  readonly #state: State;
  readonly #attackers: Squad[];
  /** By roster number and cell, how the squad could attack there. */
  readonly #means = new Uint8Array(ROSTER_CAPACITY * CELL_COUNT);

  constructor(state: State) {
    const side = actorOf(state);
    const defenders = squadsOf(state, enemyOf(side)).filter((squad) => isOnField(state, squad));
    this.#state = state;
    this.#attackers = squadsOf(state, side).filter(
      (squad) => !hasAttacked(state, squad) && (isOnField(state, squad) || placeOf(state, squad) === RESERVE),
    );
    const cleared = new Map(this.#attackers.map((attacker): [Squad, Squad[]] => [attacker, []]));
    for (let stale = this.#attackers; stale.length > 0;) {
      for (const attacker of stale) this.#survey(attacker, cleared.get(attacker) ?? []);
      const doomed = defenders.filter((squad) => this.damageTo(squad) >= healthOf(state, squad));
      stale = this.#attackers.filter((attacker) => {
        const fallen = doomed.filter((squad) => this.damageTo(squad, attacker) >= healthOf(state, squad));
        const isNew = fallen.length !== cleared.get(attacker)?.length;
        cleared.set(attacker, fallen);
        return isNew;
      });
    }
  }

  canHit(attacker: Squad, cell: Cell): boolean {
    return this.#means[indexOf(attacker, cell)] !== 0;
  }

  /** To a squad on the field, whatever its health, from all but `spared`. */
  damageTo(squad: Squad, spared = NO_SQUAD): number {
    const state = this.#state;
    return this.#damage(placeOf(state, squad), troopIndexOf(state, squad), healthOf(state, squad), spared);
  }

  /** To a squad with no trait, were it there. */
  damageAt(cell: Cell): number {
    return this.#damage(cell, PLAIN_TARGET, 0, NO_SQUAD);
  }

  /** B4, B16: a striker keeps the cell to itself, unless the strike back destroys it. */
  #damage(cell: Cell, target: number, health: number, spared: Squad): number {
    const state = this.#state;
    let total = 0;
    let lastStrike = 0;
    for (const attacker of this.#attackers) {
      const means = this.#means[indexOf(attacker, cell)];
      if (means === 0 || attacker === spared) continue;
      const troop = troopIndexOf(state, attacker);
      const men = menOf(state, attacker);
      const volley = means & BY_VOLLEY ? volleyDamage(state, troop, men, target) : 0;
      const strike = means & BY_STRIKE ? strikeDamage(state, troop, men, target) : 0;
      const survivors = menWith(state, target, Math.max(0, health - strike));
      const falls = strikeDamage(state, target, survivors, troop) >= healthOf(state, attacker);
      const dealt = falls ? Math.max(volley, strike) : volley;
      total += dealt;
      lastStrike = Math.max(lastStrike, strike - dealt);
    }
    return total + lastStrike;
  }

  #survey(attacker: Squad, fallen: readonly Squad[]): void {
    const field = this.#state.slice();
    const side = actorOf(field);
    for (const friend of squadsOf(field, side)) if (friend !== attacker) setPlace(field, friend, WITHDRAWN);
    for (const squad of fallen) setPlace(field, squad, DESTROYED);
    const melee = meleeOf(field, attacker);
    const range = rangeOf(field, attacker);
    const first = indexOf(attacker, 0);
    reach.flood(field, attacker);
    for (let index = 0; index < reach.count; index++) {
      const stand = reach.cells[index];
      if (melee > 0) this.#means[first + stand] |= BY_STRIKE;
      if (volleysOf(field, attacker) === 0 || squadAt(field, enemyOf(side), stand) !== NO_SQUAD) continue;
      for (let cell = 0; cell < CELL_COUNT; cell++) {
        if (cell !== stand && distance(stand, cell) <= range) this.#means[first + cell] |= BY_VOLLEY;
      }
    }
  }
}

function indexOf(attacker: Squad, cell: Cell): number {
  return (rosterNumberOf(attacker) - 1) * CELL_COUNT + cell;
}

/** What the enemy of `side` could hit before that side acts again. Null if no fighting comes first. */
export function threatsTo(state: State, side: Seat): Threats | null {
  const next = state.slice();
  if (actorOf(next) === side) apply(next, END_HALF);
  return actorOf(next) === enemyOf(side) && !isPlacing(next) ? new Threats(next) : null;
}
