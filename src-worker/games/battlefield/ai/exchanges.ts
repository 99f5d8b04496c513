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
  RESERVE,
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
export class Prospects {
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

  reset(state: State, squad: Squad): void {
    const speed = speedOf(state, squad);
    this.squad = squad;
    this.cell = placeOf(state, squad);
    this.troop = troopIndexOf(state, squad);
    this.men = menOf(state, squad);
    this.health = healthOf(state, squad);
    this.worthPerHealth = worthPerHealth(state, squad);
    this.isEngaged = this.cell >= 0 && opponentOf(state, squad) !== NO_SQUAD;
    // An engaged squad must step back first, which loses it up to two cells of reach.
    this.march = Math.max(0, speed - (this.isEngaged ? 2 : 0));
    this.twoMarches = this.march + speed;
    this.volleyReach = volleysOf(state, squad) > 0 ? this.march + rangeOf(state, squad) : -1;
    this.nearestEnemy = CELL_COUNT;
    this.chargeGain = this.chargeLoss = this.laterGain = this.laterLoss = 0;
    this.volleyGain = this.volleyLoss = this.damage = 0;
    this.canBeOverrun = false;
  }
}

/** By squad, for those on the field or in reserve. It is valid until the next `weighExchanges`. */
export const prospects = Array.from({ length: 2 * ROSTER_CAPACITY }, () => new Prospects());

/** Sums up, for each squad, every attack that is open between the two armies. */
export function weighExchanges(state: State): void {
  for (let side = SIDE_A; side <= SIDE_B; side++) {
    for (let squad = firstSquadOf(side), end = rosterEndOf(state, side); squad < end; squad++)
      if (placeOf(state, squad) >= RESERVE) prospects[squad].reset(state, squad);
  }
  for (let squad = firstSquadOf(SIDE_A), end = rosterEndOf(state, SIDE_A); squad < end; squad++)
    if (isOnField(state, squad)) weighAgainstB(state, prospects[squad]);
}

function weighAgainstB(state: State, own: Prospects): void {
  for (let enemy = firstSquadOf(SIDE_B), end = rosterEndOf(state, SIDE_B); enemy < end; enemy++) {
    if (!isOnField(state, enemy)) continue;
    const other = prospects[enemy];
    const away = distance(own.cell, other.cell);
    own.nearestEnemy = Math.min(own.nearestEnemy, away);
    other.nearestEnemy = Math.min(other.nearestEnemy, away);
    if (away <= own.twoMarches || away <= own.volleyReach) weighAttack(state, own, other, away);
    if (away <= other.twoMarches || away <= other.volleyReach) weighAttack(state, other, own, away);
  }
}

function weighAttack(state: State, own: Prospects, other: Prospects, away: number): void {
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
