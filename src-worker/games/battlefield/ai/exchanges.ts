import { CELL_COUNT, distance, SIDE_A, SIDE_B } from '../rules/field.ts';
import { ROSTER_CAPACITY } from '../rules/ruleset.ts';
import {
  firstSquadOf,
  healthOf,
  isOnField,
  menOf,
  NO_SQUAD,
  opponentOf,
  placeOf,
  rangeOf,
  rosterEndOf,
  speedOf,
  troopIndexOf,
  volleyDamage,
  volleysOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { blowOf, counterOf, worthPerHealth } from './strength.ts';

/** What one squad could deal and take in the next halves. Gains and losses are in the units of cost. */
class Prospects {
  worthPerHealth = 0;
  /** How far it can march to an enemy other than one that holds it. */
  march = 0;
  nearestEnemy = 0;
  /** Its best charge or strike, net of the strike back, and the worst one that it could suffer. */
  chargeGain = 0;
  chargeLoss = 0;
  /** The same, with enemies that are two marches away. */
  laterGain = 0;
  laterLoss = 0;
  volleyGain = 0;
  /** Under the volleys of all that can reach it. */
  volleyLoss = 0;
  /** The health that it would lose to all of them at once. */
  damage = 0;
}

/** Every attack that is open between the two armies, summed up for each squad on the field. */
export class Exchanges {
  readonly bySquad = Array.from({ length: 2 * ROSTER_CAPACITY }, () => new Prospects());

  weigh(state: State): void {
    for (let side = SIDE_A; side <= SIDE_B; side++) {
      for (let squad = firstSquadOf(side); squad < rosterEndOf(state, side); squad++) {
        if (isOnField(state, squad)) this.#reset(state, squad);
      }
    }
    for (let own = firstSquadOf(SIDE_A); own < rosterEndOf(state, SIDE_A); own++) {
      if (!isOnField(state, own)) continue;
      for (let other = firstSquadOf(SIDE_B); other < rosterEndOf(state, SIDE_B); other++) {
        if (!isOnField(state, other)) continue;
        const away = distance(placeOf(state, own), placeOf(state, other));
        this.#weighAttack(state, own, other, away);
        this.#weighAttack(state, other, own, away);
      }
    }
  }

  #reset(state: State, squad: Squad): void {
    const own = this.bySquad[squad];
    own.worthPerHealth = worthPerHealth(state, squad);
    // An engaged squad must step back first, which loses it up to two cells of reach.
    own.march = Math.max(0, speedOf(state, squad) - (opponentOf(state, squad) === NO_SQUAD ? 0 : 2));
    own.nearestEnemy = CELL_COUNT;
    own.chargeGain = own.chargeLoss = own.laterGain = own.laterLoss = 0;
    own.volleyGain = own.volleyLoss = own.damage = 0;
  }

  #weighAttack(state: State, squad: Squad, target: Squad, away: number): void {
    const own = this.bySquad[squad];
    const other = this.bySquad[target];
    if (away < own.nearestEnemy) own.nearestEnemy = away;
    const isScreened = away > 0 && opponentOf(state, target) !== NO_SQUAD;
    let damage = 0;
    if (away <= own.march + speedOf(state, squad)) {
      const blow = blowOf(state, squad, target);
      const gain = blow * other.worthPerHealth - counterOf(state, squad, target) * own.worthPerHealth;
      if (away <= own.march) {
        damage = blow;
        if (gain > own.chargeGain) own.chargeGain = gain;
        if (gain > other.chargeLoss) other.chargeLoss = gain;
      } else {
        if (gain > own.laterGain) own.laterGain = gain;
        if (gain > other.laterLoss) other.laterLoss = gain;
      }
    }
    if (volleysOf(state, squad) > 0 && away <= own.march + rangeOf(state, squad) && !isScreened) {
      const volley = volleyDamage(
        state,
        troopIndexOf(state, squad),
        menOf(state, squad),
        troopIndexOf(state, target),
      );
      const gain = Math.min(volley, healthOf(state, target)) * other.worthPerHealth;
      if (volley > damage) damage = volley;
      if (gain > own.volleyGain) own.volleyGain = gain;
      other.volleyLoss += gain;
    }
    other.damage += damage;
  }
}
