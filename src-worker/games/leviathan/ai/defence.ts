import type { DefenceRules } from '#worker/ai/defence.ts';
import { ActionList, type Action } from '#worker/core/game.ts';
import { BUILD, END_TURN, verbOf } from '../rules/actions.ts';
import { runGenerators } from '../rules/economy.ts';
import { distinctFaces, isBaseInReach } from '../rules/forecast.ts';
import { listActions } from '../rules/legality.ts';
import { cloneState, type State } from '../rules/state.ts';

const legal = new ActionList();

/** All the generators, then one run, shot or guard, given once or several times. */
function* combinations(state: State): Generator<Action[]> {
  const powered = cloneState(state);
  const runs: Action[] = [];
  runGenerators(powered, runs);
  listActions(powered, legal);
  for (const action of legal.toArray()) {
    if (action === END_TURN || verbOf(action) === BUILD) continue;
    for (let times = 1; times <= state.rules.mostGuardRuns; times++) {
      yield [...runs, ...Array<Action>(times).fill(action)];
    }
  }
}

export const defenceRules: DefenceRules<State> = {
  endTurn: END_TURN,
  triesASecond: ({ side }) => 4_000_000 / side ** 2,
  pressure: (state) => Number(isBaseInReach(state)),
  combinations,
  faces: distinctFaces,
};
