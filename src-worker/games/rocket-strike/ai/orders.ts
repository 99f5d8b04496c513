import type { Action } from '#worker/core/game.ts';
import { NO_ACTION, siteShot, squadAction } from '../rules/actions.ts';
import { choreOf, goalOf, stepToward, type Errand } from '../rules/errands.ts';
import { whyNotShoot } from '../rules/legality.ts';
import { obey } from '../rules/orders.ts';
import type { Weapon } from '../rules/range/events.ts';
import { RADAR, requestCount, type Site } from '../rules/range/range.ts';
import { shotsToDisable } from '../rules/range/shots.ts';
import type { Squad } from '../rules/squad.ts';
import {
  canWalk,
  enemiesAt,
  hasFlag,
  isGassed,
  placeOf,
  RESTING,
  squadsAt,
  turnsLeft,
  WORKED,
  type State,
} from '../rules/state.ts';
import { ARSENAL, distance, EXITS, NOWHERE, type Place } from '../rules/terrain.ts';
import { dutyOf } from './duties.ts';
import { rallyPoint } from './mission.ts';

/** One squad's turn: the errand whose chores it does, before or after its walk, and where it walks. */
export type Order = number;

const ERRAND_BITS = 4;

/** With no destination, the squad goes where the script would send it once its chores are done. */
export const orderOf = (errand: Errand, destination: Place = NOWHERE): Order =>
  errand | ((destination - NOWHERE) << ERRAND_BITS);
const errandIn = (order: Order): Errand => order & ((1 << ERRAND_BITS) - 1);
const destinationIn = (order: Order): Place => (order >> ERRAND_BITS) + NOWHERE;

export const scriptedOrder = (state: State, squad: Squad): Order => orderOf(dutyOf(state, squad));

/** NO_ACTION once the order is carried out. */
export function nextActionOf(state: State, squad: Squad, order: Order): Action {
  const errand = errandIn(order);
  const chore = choreOf(state, squad, errand);
  if (chore !== NO_ACTION || !canWalk(state, squad)) return chore;
  const stated = destinationIn(order);
  const to = stated === NOWHERE ? scriptedDestination(state, squad, errand) : stated;
  return to === placeOf(state, squad) ? NO_ACTION : squadAction('walk', squad, to);
}

/** A chore that has become possible since its squad moved, such as assembling with an engine just brought. */
export function leftoverChore(state: State): Action {
  for (const squad of state.squads[state.side]) {
    if (hasFlag(state, squad, WORKED | RESTING)) continue;
    const chore = choreOf(state, squad, dutyOf(state, squad));
    if (chore !== NO_ACTION) return chore;
  }
  return NO_ACTION;
}

/** It comes to the aid of outnumbered comrades, and otherwise attacks only with numbers at least even. */
export function scriptedDestination(state: State, squad: Squad, errand: Errand): Place {
  const { side } = state;
  const here = placeOf(state, squad);
  const awaitsAnswer = here === RADAR && requestCount(state.range, side) > 0;
  for (const exit of EXITS[side][here]) {
    const comrades = squadsAt(state, side, exit);
    const outnumbered = comrades > 0 && comrades < enemiesAt(state, side, exit);
    if (outnumbered && !awaitsAnswer && !(exit === ARSENAL && isGassed(state))) return exit;
  }
  const next = stepToward(state, squad, goalOf(state, squad, errand));
  const enemies = enemiesAt(state, side, next);
  // A squad beaten at the arsenal keeps what it took, and anything is better than the gas.
  const mustGo = next === ARSENAL || (here === ARSENAL && isGassed(state));
  const isLastChance = next === rallyPoint(state) && turnsLeft(state, side) === 1;
  return enemies <= 1 || mustGo || isLastChance || enemies <= attackersFor(state, squad, next) ? next : here;
}

/** The squads already there, and those from `first` on that could still walk in. */
function attackersFor(state: State, first: Squad, place: Place): number {
  const { side } = state;
  let attackers = squadsAt(state, side, place);
  for (const squad of state.squads[side]) {
    if (squad >= first && canWalk(state, squad) && distance(side, placeOf(state, squad), place) === 1)
      attackers++;
  }
  return attackers;
}

/** Fires at the site until it is disabled or the ammunition runs out. */
export function fireVolley(state: State, weapon: Weapon, site: Site, played?: Action[]): void {
  for (
    let left = shotsToDisable(state.range, state.side, weapon, site);
    left > 0 && !whyNotShoot(state, weapon);
    left--
  ) {
    played?.push(siteShot(weapon, site));
    obey(state, siteShot(weapon, site));
  }
}
