import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { END } from '../rules/actions.ts';
import { raiseArmy } from '../rules/armies.ts';
import { autoPlace } from '../rules/placement.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import type { UnitId, UnitType } from '../rules/units.ts';

/** The script's armies, which do well against a varied field. All mix steam and diesel, so that no site's yield is wasted. */
const WISH_LISTS: readonly (readonly UnitId[])[] = [
  ['steam-car', 'diesel-light', 'steam-light', 'diesel-car', 'steam-medium', 'diesel-medium'],
  ['diesel-heavy', 'steam-medium', 'diesel-medium', 'steam-light', 'diesel-mechanic'],
  ['diesel-heavy', 'steam-light', 'diesel-light', 'steam-light', 'diesel-car', 'diesel-mechanic'],
  ['diesel-light', 'steam-light', 'diesel-light', 'steam-light', 'diesel-medium', 'builder'],
  ['diesel-medium', 'steam-medium', 'diesel-light', 'steam-light', 'diesel-light', 'engineer'],
];

/** Light tanks are the most guns for the points. The first two lists are the strongest, and the rest not far behind. */
const PLANNED_LISTS: readonly (readonly UnitId[])[] = [
  ['diesel-light', 'steam-light'],
  ['steam-light', 'diesel-light', 'steam-light'],
  ['diesel-light', 'steam-light', 'diesel-light'],
  ['diesel-light', 'steam-light', 'diesel-medium', 'steam-light', 'steam-car', 'diesel-light'],
  [
    'diesel-light',
    'steam-light',
    'diesel-light',
    'steam-light',
    'steam-car',
    'steam-light',
    'diesel-mechanic',
  ],
  ['diesel-light', 'steam-light', 'diesel-light', 'steam-light', 'steam-car', 'steam-light', 'builder'],
];
/** With every list on offer, the planner would pick the same one game after game. */
const LISTS_OFFERED = 3;

/** The armies that the planner chooses from in one game. */
export function shortlistArmies(setup: Setup, random: Random): UnitType[][] {
  return random
    .shuffle([...PLANNED_LISTS])
    .slice(0, LISTS_OFFERED)
    .map((wishes) => raiseArmy(wishes, setup));
}

/** Places as much of `army` as the side can still buy, and ends its deployment. */
export function deployArmy(state: State, army: readonly UnitType[]): Action[] {
  return [...autoPlace(state, army, 'packed'), END];
}

export function chooseArmy(state: State, random: Random): UnitType[] {
  return raiseArmy(random.pick(WISH_LISTS), state.setup);
}
