import { campOf, distance, enemyOf } from '../rules/field.ts';
import {
  chiefOf,
  healthOf,
  manCostOf,
  menOf,
  menWith,
  missileOf,
  NO_SQUAD,
  opponentOf,
  overruns,
  placeOf,
  sideOf,
  speedOf,
  strikeDamage,
  toughnessOf,
  troopIndexOf,
  volleysOf,
  type Squad,
  type State,
} from '../rules/state.ts';

/** The part of their price that missile troops keep once their volleys are spent. */
const SPENT_WORTH = 0.4;
/** With this many volleys left, missile troops still count in full. */
const AMPLE_VOLLEYS = 2;
const FIRST_STRIKE_EDGE = 1.25;
/** How many times its price a mission's chief is worth. */
const CHIEF_WORTH = 2.5;
/** The cells that an engaged squad loses in stepping back and going round. */
const DETOUR = 3;

/** What one point of the squad's health is worth, in the units of cost. */
export function worthPerHealth(state: State, squad: Squad): number {
  const volleys = volleysOf(state, squad);
  const worth =
    (manCostOf(state, squad) / toughnessOf(state, squad)) *
    (squad === chiefOf(state, sideOf(squad)) ? CHIEF_WORTH : 1);
  if (volleys >= AMPLE_VOLLEYS || missileOf(state, squad) === 0) return worth;
  return worth * (SPENT_WORTH + ((1 - SPENT_WORTH) * volleys) / AMPLE_VOLLEYS);
}

export function worthOf(state: State, squad: Squad): number {
  return healthOf(state, squad) * worthPerHealth(state, squad);
}

const strikeOf = (state: State, squad: Squad, target: Squad): number =>
  strikeDamage(state, troopIndexOf(state, squad), menOf(state, squad), troopIndexOf(state, target));

/** The health that a charge by `squad` would take, with a strike or an overrun. */
export function blowOf(state: State, squad: Squad, target: Squad): number {
  if (placeOf(state, squad) !== placeOf(state, target)) {
    if (overruns(state, squad, target)) return healthOf(state, target);
    if (overruns(state, target, squad)) return 0;
  }
  return Math.min(strikeOf(state, squad, target), healthOf(state, target));
}

/** The health that the survivors of the `blow` would take in return. */
export function counterOf(state: State, squad: Squad, target: Squad, blow: number): number {
  const troop = troopIndexOf(state, target);
  const survivors = menWith(state, troop, healthOf(state, target) - blow);
  return Math.min(strikeDamage(state, troop, survivors, troopIndexOf(state, squad)), healthOf(state, squad));
}

const fightingPower = (state: State, squad: Squad, target: Squad): number =>
  strikeOf(state, squad, target) * healthOf(state, squad);

/**
 * Whether `intruder` would take a camp from `guard`, by Lanchester's square law.
 * Nobody can help an engaged guard (B4, B17), so the duel decides the battle.
 */
export function overpowers(state: State, intruder: Squad, guard: Squad): boolean {
  if (guard === NO_SQUAD || overruns(state, intruder, guard)) return true;
  if (overruns(state, guard, intruder)) return false;
  return fightingPower(state, intruder, guard) * FIRST_STRIKE_EDGE > fightingPower(state, guard, intruder);
}

/** From -1 to 1: how a duel would go for `squad`, by the same law. An absent `other` is beaten. */
export function duelOdds(state: State, squad: Squad, other: Squad): number {
  if (other === NO_SQUAD) return 1;
  const own = fightingPower(state, squad, other);
  const theirs = fightingPower(state, other, squad);
  return (own - theirs) / (own + theirs + 1);
}

/** The halves that a squad on the field needs to reach the enemy camp, if nobody else bars the way. */
export function halvesToCamp(state: State, squad: Squad): number {
  const away = distance(placeOf(state, squad), campOf(enemyOf(sideOf(squad))));
  const opponent = opponentOf(state, squad);
  const held = opponent !== NO_SQUAD && blowOf(state, squad, opponent) < healthOf(state, opponent);
  const detour = held && away > 0 ? DETOUR : 0;
  return Math.ceil((away + detour) / speedOf(state, squad));
}
