import { NOBODY, type Seat } from '#worker/core/game.ts';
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
  overruns,
  placeOf,
  rangeOf,
  RESERVE,
  rosterNumberOf,
  setAttacked,
  setHealth,
  setPlace,
  squadAt,
  squadsOf,
  stepsOf,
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
const BY_OVERRUN = 4;
/** Not an attack: the squad could come to stand alone in the cell. */
const ALONE = 8;
/** No trait changes the damage that they take. */
const PLAIN_TARGET = TROOP_IDS.indexOf('clubmen');

const reach = new Reach();

/**
 * What the side to act could still hit in this half, by marching or entering and then striking or shooting, or by
 * an overrun. Its squads are taken to make way for each other, and to clear each other's paths, so a sum is an
 * upper bound.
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
      (squad) =>
        (!hasAttacked(state, squad) || stepsOf(state, squad) > 0) &&
        (isOnField(state, squad) || placeOf(state, squad) === RESERVE),
    );
    // What one squad could do opens ways for the others, so each is surveyed again until nothing more opens.
    const surveyed = new Map<Squad, number>();
    for (let isSettled = false; !isSettled;) {
      isSettled = true;
      for (const attacker of this.#attackers) {
        const field = this.#fieldFor(attacker, defenders);
        const openings = defenders.reduce((sum, squad) => sum + weaknessOf(field, squad, attacker), 0);
        if (openings <= (surveyed.get(attacker) ?? -1)) continue;
        surveyed.set(attacker, openings);
        this.#survey(field, attacker);
        isSettled = false;
      }
    }
  }

  canHit(attacker: Squad, cell: Cell): boolean {
    return (this.#means[indexOf(attacker, cell)] & ~ALONE) !== 0;
  }

  /** Whether a squad could come to stand alone in the cell, which is how a camp falls (B20). */
  canTake(cell: Cell): boolean {
    return this.#attackers.some((attacker) => this.#means[indexOf(attacker, cell)] & ALONE);
  }

  /** To a squad on the field, whatever its health. */
  damageTo(squad: Squad): number {
    return this.#harm(squad, NO_SQUAD).damage;
  }

  /** To a squad with no trait, were it there and too strong to be overrun. */
  damageAt(cell: Cell): number {
    return this.#harmAt(cell, PLAIN_TARGET, 0, NO_SQUAD).damage;
  }

  #harm(squad: Squad, spared: Squad): Harm {
    const state = this.#state;
    return this.#harmAt(placeOf(state, squad), troopIndexOf(state, squad), healthOf(state, squad), spared);
  }

  /** From all but `spared`. B4, B16: a striker keeps the cell to itself, unless the strike back destroys it. */
  #harmAt(cell: Cell, target: number, health: number, spared: Squad): Harm {
    const state = this.#state;
    let total = 0;
    let lastStrike = 0;
    let overrun = 0;
    for (const attacker of this.#attackers) {
      const means = this.#means[indexOf(attacker, cell)];
      if (means === 0 || attacker === spared) continue;
      if (means & BY_OVERRUN) overrun = health;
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
    return { damage: Math.max(overrun, total + lastStrike), leavingRoom: total };
  }

  /** The field with the attacker's friends gone, after they have done their worst. */
  #fieldFor(attacker: Squad, defenders: readonly Squad[]): State {
    const field = this.#state.slice();
    for (const friend of squadsOf(field, actorOf(field)))
      if (friend !== attacker) setPlace(field, friend, WITHDRAWN);
    for (const squad of defenders) {
      const { damage, leavingRoom } = this.#harm(squad, attacker);
      if (damage >= healthOf(field, squad)) setPlace(field, squad, DESTROYED);
      else setHealth(field, squad, healthOf(field, squad) - leavingRoom);
    }
    return field;
  }

  #survey(field: State, attacker: Squad): void {
    const enemy = enemyOf(actorOf(field));
    const mayAttack = !hasAttacked(field, attacker);
    const range = mayAttack && volleysOf(field, attacker) > 0 ? rangeOf(field, attacker) : 0;
    const first = indexOf(attacker, 0);
    const start = placeOf(field, attacker);
    const doomed: Squad[] = [];
    reach.flood(field, attacker);
    for (let index = 0; index < reach.count; index++) {
      const stand = reach.cells[index];
      const defender = squadAt(field, enemy, stand);
      if (mayAttack && meleeOf(field, attacker) > 0) this.#means[first + stand] |= BY_STRIKE;
      if (defender !== NO_SQUAD) {
        if (stand === start || !overruns(field, attacker, defender)) {
          if (fellsAtOnce(field, attacker, defender)) doomed.push(defender);
          continue;
        }
        this.#means[first + stand] |= BY_OVERRUN;
      }
      this.#means[first + stand] |= ALONE;
      for (let cell = 0; range > 0 && cell < CELL_COUNT; cell++) {
        if (cell !== stand && distance(stand, cell) <= range) this.#means[first + cell] |= BY_VOLLEY;
      }
    }

    // B14: it marches on from a strike that destroys.
    for (const defender of doomed) {
      const after = field.slice();
      setPlace(after, defender, DESTROYED);
      setAttacked(after, attacker, true);
      this.#survey(after, attacker);
    }
    // B24: it overruns its own opponent by stepping back and coming again.
    const opponent = start < 0 ? NO_SQUAD : squadAt(field, enemy, start);
    if (opponent === NO_SQUAD || !overruns(field, attacker, opponent)) return;
    if (reach.flood(field, attacker).count === 1) return;
    const after = field.slice();
    apply(after, reach.stepToward(reach.cells[1], 1));
    if (actorOf(after) !== NOBODY) this.#survey(after, attacker);
  }
}

interface Harm {
  readonly damage: number;
  /** The part of it that leaves the cell free for one more attacker. */
  readonly leavingRoom: number;
}

function fellsAtOnce(state: State, attacker: Squad, defender: Squad): boolean {
  const troop = troopIndexOf(state, attacker);
  const damage = strikeDamage(state, troop, menOf(state, attacker), troopIndexOf(state, defender));
  return !hasAttacked(state, attacker) && damage >= healthOf(state, defender);
}

/** Grows whenever wounds make the defender less of an obstacle to the attacker. */
function weaknessOf(state: State, defender: Squad, attacker: Squad): number {
  const ways = [
    !overruns(state, defender, attacker),
    fellsAtOnce(state, attacker, defender),
    overruns(state, attacker, defender),
  ];
  return isOnField(state, defender) ? ways.filter(Boolean).length : ways.length + 1;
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
