import type { Random } from '../../rules/random.ts';
import type { Action } from '../../rules/rules.ts';
import { END } from '../../rules/steam-diesel/action.ts';
import { raiseArmy } from '../../rules/steam-diesel/armies.ts';
import { autoPlace } from '../../rules/steam-diesel/placement.ts';
import type { State } from '../../rules/steam-diesel/state.ts';
import type { UnitId, UnitType } from '../../rules/steam-diesel/units.ts';
import type { Plan } from '../tactics.ts';
import type { Improviser } from './improviser.ts';
import { rehearse, stateAfter } from './rehearsal.ts';

/** Armies that do well against a varied field. All mix steam and diesel, so that no site's yield is wasted. */
const WISH_LISTS: readonly (readonly UnitId[])[] = [
  ['steam-car', 'diesel-light', 'steam-light', 'diesel-car', 'steam-medium', 'diesel-medium'],
  ['diesel-heavy', 'steam-medium', 'diesel-medium', 'steam-light', 'diesel-mechanic'],
  ['diesel-heavy', 'steam-light', 'diesel-light', 'steam-light', 'diesel-car', 'diesel-mechanic'],
  ['diesel-light', 'steam-light', 'diesel-light', 'steam-light', 'diesel-medium', 'builder'],
  ['diesel-medium', 'steam-medium', 'diesel-light', 'steam-light', 'diesel-light', 'engineer'],
];

/** Tanks and plain infantry alone, which the search also tries. */
const TANK_LISTS: readonly (readonly UnitId[])[] = [
  ['diesel-light', 'steam-light'],
  ['diesel-medium', 'steam-light'],
  ['diesel-light', 'steam-medium'],
  ['diesel-heavy', 'steam-light', 'diesel-light', 'steam-light', 'diesel-light'],
];

/** Places as much of `army` as the side can still buy, and ends its deployment. */
export function deployArmy(state: State, army: readonly UnitType[]): Action[] {
  return [...autoPlace(state, army), END];
}

export function chooseArmy(state: State, random: Random): UnitType[] {
  return raiseArmy(random.pick(WISH_LISTS), state.setup);
}

/** Rehearses each army that it knows. A side that deploys first meets one of the script's armies. */
export function* recruit(view: State, improviser: Improviser, random: Random): Plan {
  const enemyArmy = chooseArmy(view, random);
  const deployments = [...TANK_LISTS, ...WISH_LISTS].map((wishes) =>
    deployArmy(view, raiseArmy(wishes, view.setup)),
  );
  const outcomes = deployments.map((actions) => {
    const outcome = stateAfter(view, actions);
    return outcome.phase === 'deployment' ? stateAfter(outcome, deployArmy(outcome, enemyArmy)) : outcome;
  });
  return deployments[yield rehearse(view, outcomes, improviser)];
}
