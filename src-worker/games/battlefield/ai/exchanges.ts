import { CELL_COUNT, distance, SIDE_A, SIDE_B } from '../rules/field.ts';
import { ROSTER_CAPACITY } from '../rules/ruleset.ts';
import {
  firstSquadOf,
  healthOf,
  isOnField,
  menOf,
  menWith,
  NO_SQUAD,
  opponentOf,
  overruns,
  placeOf,
  rangeOf,
  rosterEndOf,
  speedOf,
  strikeDamage,
  troopIndexOf,
  volleyDamage,
  volleysOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { worthPerHealth } from './strength.ts';

/** What one squad could deal and take in the next halves. Gains and losses are in the units of cost. */
class Prospects {
  // Read from the state once, since every pair of squads needs them.
  squad = NO_SQUAD;
  cell = 0;
  troop = 0;
  men = 0;
  health = 0;
  isEngaged = false;
  worthPerHealth = 0;
  /** How far it can march to an enemy other than one that holds it. */
  march = 0;
  twoMarches = 0;
  volleyReach = 0;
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
  /** By an enemy within two marches. */
  canBeOverrun = false;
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
    const { bySquad } = this;
    const [firstB, endB] = [firstSquadOf(SIDE_B), rosterEndOf(state, SIDE_B)];
    for (let squad = firstSquadOf(SIDE_A); squad < rosterEndOf(state, SIDE_A); squad++) {
      if (!isOnField(state, squad)) continue;
      const own = bySquad[squad];
      for (let enemy = firstB; enemy < endB; enemy++) {
        if (!isOnField(state, enemy)) continue;
        const other = bySquad[enemy];
        const away = distance(own.cell, other.cell);
        weighAttack(state, own, other, away);
        weighAttack(state, other, own, away);
      }
    }
  }

  #reset(state: State, squad: Squad): void {
    const own = this.bySquad[squad];
    const speed = speedOf(state, squad);
    own.squad = squad;
    own.cell = placeOf(state, squad);
    own.troop = troopIndexOf(state, squad);
    own.men = menOf(state, squad);
    own.health = healthOf(state, squad);
    own.worthPerHealth = worthPerHealth(state, squad);
    own.isEngaged = opponentOf(state, squad) !== NO_SQUAD;
    // An engaged squad must step back first, which loses it up to two cells of reach.
    own.march = Math.max(0, speed - (own.isEngaged ? 2 : 0));
    own.twoMarches = own.march + speed;
    own.volleyReach = volleysOf(state, squad) > 0 ? own.march + rangeOf(state, squad) : -1;
    own.nearestEnemy = CELL_COUNT;
    own.chargeGain = own.chargeLoss = own.laterGain = own.laterLoss = 0;
    own.volleyGain = own.volleyLoss = own.damage = 0;
    own.canBeOverrun = false;
  }
}

function weighAttack(state: State, own: Prospects, other: Prospects, away: number): void {
  if (away < own.nearestEnemy) own.nearestEnemy = away;
  let damage = 0;
  if (away <= own.twoMarches && (away === 0 || !overruns(state, other.squad, own.squad))) {
    const isOverrun = away > 0 && overruns(state, own.squad, other.squad);
    const blow = isOverrun
      ? other.health
      : Math.min(other.health, strikeDamage(state, own.troop, own.men, other.troop));
    const survivors = menWith(state, other.troop, other.health - blow);
    const counter = Math.min(own.health, strikeDamage(state, other.troop, survivors, own.troop));
    const gain = blow * other.worthPerHealth - counter * own.worthPerHealth;
    other.canBeOverrun ||= isOverrun;
    if (away <= own.march) {
      damage = blow;
      if (gain > own.chargeGain) own.chargeGain = gain;
      if (gain > other.chargeLoss) other.chargeLoss = gain;
    } else {
      if (gain > own.laterGain) own.laterGain = gain;
      if (gain > other.laterLoss) other.laterLoss = gain;
    }
  }
  if (away <= own.volleyReach && (away === 0 || !other.isEngaged)) {
    const volley = volleyDamage(state, own.troop, own.men, other.troop);
    const gain = Math.min(volley, other.health) * other.worthPerHealth;
    if (volley > damage) damage = volley;
    if (gain > own.volleyGain) own.volleyGain = gain;
    other.volleyLoss += gain;
  }
  other.damage += damage;
}
