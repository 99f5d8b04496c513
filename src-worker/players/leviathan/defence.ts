import { ActionList } from '../../rules/action-list.ts';
import { BUILD, END_TURN, verbOf } from '../../rules/leviathan/actions.ts';
import { runGenerators } from '../../rules/leviathan/economy.ts';
import { isBaseInReach, TELLING_FACES } from '../../rules/leviathan/forecast.ts';
import { listActions } from '../../rules/leviathan/legality.ts';
import { cloneState, type State } from '../../rules/leviathan/state.ts';
import { GUN, SPECS } from '../../rules/leviathan/things.ts';
import type { Action } from '../../rules/rules.ts';
import type { DefenceRules } from '../defence.ts';

const legal = new ActionList();

/** All the generators, then one run, shot or guard, given once or several times. */
function* combinations(state: State): Generator<Action[]> {
  const powered = cloneState(state);
  const runs: Action[] = [];
  runGenerators(powered, runs);
  listActions(powered, legal);
  for (const action of legal.toArray()) {
    if (action === END_TURN || verbOf(action) === BUILD) continue;
    for (let times = 1; times <= SPECS[GUN].capacity; times++) {
      yield [...runs, ...Array<Action>(times).fill(action)];
    }
  }
}

export const defenceRules: DefenceRules<State> = {
  endTurn: END_TURN,
  triesASecond: ({ side }) => 4_000_000 / side ** 2,
  pressure: (state) => Number(isBaseInReach(state)),
  combinations,
  faces: TELLING_FACES,
};
