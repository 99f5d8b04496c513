import { campOf, CELL_COUNT, distance, enemyOf, type Cell } from '../rules/field.ts';
import { ROSTER_CAPACITY } from '../rules/ruleset.ts';
import {
  chiefOf,
  firstSquadOf,
  hasAttacked,
  healthOf,
  isOnField,
  menOf,
  NO_SQUAD,
  opponentOf,
  placeOf,
  rangeOf,
  rosterEndOf,
  sideOf,
  speedOf,
  stepsOf,
  troopIndexOf,
  volleyDamage,
  volleysOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { ALARM_HALVES } from './camp-guard.ts';
import { biasOf, type Stance } from './stances.ts';
import { blowOf, counterOf, halvesToCamp, overpowers, worthPerHealth } from './strength.ts';

export const VICTORY = 10_000;
/** For starting a duel in the enemy camp that the guard will lose. */
const SIEGE = 150;
/** For standing in the way of a squad that could take the camp next half. */
const BLOCK = 40;
const FINISHING_BLOW = 4;
const OUT_OF_RANGE = -1;

/** How one squad fares against one enemy. Gains and losses are in the units of cost. */
class Matchup {
  enemy: Squad = NO_SQUAD;
  cell: Cell = 0;
  /** Of a point of the squad's health, and of the enemy's. */
  ownWorth = 0;
  enemyWorth = 0;
  /** Net of the strike back. */
  strikeGain = 0;
  destroys = false;
  volleyGain = 0;
  /** How far the squad can shoot at this enemy. */
  range = OUT_OF_RANGE;
  /** What the enemy would gain by charging the squad, and from how far it can. */
  chargeLoss = 0;
  chargeReach = 0;
  volleyLoss = 0;
  volleyReach = OUT_OF_RANGE;
  /** Whether the enemy is close to taking the squad's camp. */
  raiding = false;
}

/** The health that a volley would take. */
function volleyOf(state: State, squad: Squad, target: Squad): number {
  const troop = troopIndexOf(state, squad);
  const damage = volleyDamage(state, troop, menOf(state, squad), troopIndexOf(state, target));
  return Math.min(damage, healthOf(state, target));
}

/** One squad's matchups with every enemy on the field. */
export class Matchups {
  readonly all = Array.from({ length: ROSTER_CAPACITY }, () => new Matchup());
  count = 0;
  /** No enemy further off than this can be attacked. */
  longestRange = 0;

  weigh(state: State, squad: Squad, keeper: Squad, stance: Stance): void {
    const side = enemyOf(sideOf(squad));
    const camp = campOf(sideOf(squad));
    const place = placeOf(state, squad);
    const ownWorth = worthPerHealth(state, squad);
    const steps = stepsOf(state, squad);
    const range = rangeOf(state, squad);
    this.count = this.longestRange = 0;
    for (let enemy = firstSquadOf(side), end = rosterEndOf(state, side); enemy < end; enemy++) {
      if (!isOnField(state, enemy)) continue;
      const matchup = this.all[this.count++];
      matchup.enemy = enemy;
      matchup.cell = placeOf(state, enemy);
      const speed = speedOf(state, enemy);
      const halves =
        distance(matchup.cell, camp) > ALARM_HALVES * speed ? ALARM_HALVES + 1 : halvesToCamp(state, enemy);
      matchup.raiding = halves <= ALARM_HALVES && overpowers(state, enemy, keeper);
      matchup.range = matchup.chargeReach = matchup.volleyReach = OUT_OF_RANGE;
      // Most enemies are too far off to matter, wherever the squad goes.
      const gap = place < 0 ? 0 : distance(place, matchup.cell) - steps;
      const mayReply = gap <= speed + rangeOf(state, enemy);
      if (gap > range && !mayReply) continue;
      matchup.ownWorth = ownWorth;
      matchup.enemyWorth = worthPerHealth(state, enemy);
      if (gap <= range) weighAttacks(matchup, state, squad, halves, stance);
      if (mayReply) weighReplies(matchup, state, squad);
      if (matchup.range > this.longestRange) this.longestRange = matchup.range;
    }
  }
}

/** `halves` are the enemy's to the squad's camp, if it is raiding. */
function weighAttacks(matchup: Matchup, state: State, squad: Squad, halves: number, stance: Stance): void {
  const { enemy, cell, ownWorth, enemyWorth } = matchup;
  const urgency = matchup.raiding ? 1 + stance.alarm / Math.max(1, halves) : 1;

  const blow = blowOf(state, squad, enemy);
  const counter = counterOf(state, squad, enemy, blow);
  const kills = blow === healthOf(state, enemy);
  const dies = counter === healthOf(state, squad);
  let gain = blow * enemyWorth * urgency - counter * ownWorth;
  const bias = biasOf(stance, squad, CELL_COUNT + enemy);
  gain += bias + (kills ? FINISHING_BLOW : 0);
  if (cell === campOf(sideOf(enemy))) gain += kills ? VICTORY : overpowers(state, squad, enemy) ? SIEGE : 0;
  else if (cell === campOf(sideOf(squad))) gain -= dies ? VICTORY : 0;
  else if (matchup.raiding && halves <= 1 && !dies) gain += BLOCK;
  if (kills && enemy === chiefOf(state, sideOf(enemy))) gain += VICTORY;
  if (dies && squad === chiefOf(state, sideOf(squad))) gain -= VICTORY;
  matchup.strikeGain = gain;
  matchup.destroys = kills;

  const opponent = opponentOf(state, enemy);
  const canShoot =
    volleysOf(state, squad) > 0 &&
    !hasAttacked(state, squad) &&
    (opponent === NO_SQUAD || opponent === squad);
  matchup.range = canShoot ? rangeOf(state, squad) : OUT_OF_RANGE;
  if (canShoot) matchup.volleyGain = volleyOf(state, squad, enemy) * enemyWorth * urgency + bias;
}

function weighReplies(matchup: Matchup, state: State, squad: Squad): void {
  const { enemy, ownWorth, enemyWorth } = matchup;
  const speed = speedOf(state, enemy);
  const opponent = opponentOf(state, enemy);
  // An engaged enemy must step back first, which loses it two cells of reach.
  const march = opponent === NO_SQUAD || opponent === squad ? speed : speed - 2;
  const blow = blowOf(state, enemy, squad);
  matchup.chargeReach = march;
  matchup.chargeLoss = Math.max(0, blow * ownWorth - counterOf(state, enemy, squad, blow) * enemyWorth);
  if (volleysOf(state, enemy) === 0) return;
  matchup.volleyReach = march + rangeOf(state, enemy);
  matchup.volleyLoss = volleyOf(state, enemy, squad) * ownWorth;
}
