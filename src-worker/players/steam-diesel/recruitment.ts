import type { Random } from '../../rules/random.ts';
import type { Action } from '../../rules/rules.ts';
import { END } from '../../rules/steam-diesel/action.ts';
import { presetArmy, PRESET_IDS } from '../../rules/steam-diesel/armies.ts';
import { autoPlace } from '../../rules/steam-diesel/placement.ts';
import type { State } from '../../rules/steam-diesel/state.ts';
import type { UnitType } from '../../rules/steam-diesel/units.ts';

/** Places as much of `army` as the side can still buy, and ends its deployment. */
export function deployArmy(state: State, army: readonly UnitType[]): Action[] {
  return [...autoPlace(state, army), END];
}

export function chooseArmy(state: State, random: Random): UnitType[] {
  return presetArmy(random.pick(PRESET_IDS), state.setup);
}
