import { writtenOut } from '#worker/ai/planner/drafter.ts';
import type { Foresight, Tuning, Turn } from '#worker/ai/planner/model.ts';
import type { Action } from '#worker/core/game.ts';
import type { Draft, Order } from '#worker/protocol/search.ts';
import type { State } from '../rules/state.ts';
import { ColonyModel, type Position } from './colony-model.ts';
import { lapseFrom } from './lapses.ts';
import type { ScriptedPolicy } from './script.ts';

/** The playouts reach the game's end, so a tree of later turns would add only noise. */
const FORESIGHT: Foresight = {
  depth: 1,
  playOn: [],
  replyTries: 0,
  settling: 0,
  exploration: 0.08,
  stopTolerance: 0.005,
};

/** A turn has few good forms, and the dice blur them. So a wide beam lists them, and most of the time goes on the final. */
const TUNING: Tuning = {
  width: 24,
  mostDrafts: 2,
  rounds: 1,
  triesARound: 16,
  nodesARound: 300,
  round: FORESIGHT,
  finalistsADraft: 16,
  finalShare: 0.6,
  nodesAFinalist: 50,
  final: FORESIGHT,
};

export function turnOf(view: State, policies: readonly ScriptedPolicy[], seed: number): Turn<Position> {
  const model = new ColonyModel(view, policies, seed);
  const promises = policies.map((_, strategy) => model.valueAfter(model.createPosition(), strategy, []));
  return {
    model,
    root: model.createPosition(),
    tuning: TUNING,
    // An engine with too little time to compare them takes the first.
    strategies: [...promises.keys()].sort((one, other) => promises[other] - promises[one]),

    actionsOf({ strategy, orders }) {
      const position = model.createPosition();
      const actions: Action[] = [];
      for (const order of orders) model.give(position, strategy, order, actions);
      model.finish(position, strategy, undefined, actions);
      return actions;
    },

    withLapses(draft, draw, random): Draft {
      const { strategy } = draft;
      const position = model.createPosition();
      const given: Order[] = [];
      for (const planned of writtenOut(model, position, draft)) {
        const lapse = draw();
        const order = lapse ? lapseFrom(planned, lapse, position.state, random) : planned;
        if (order !== null && model.give(position, strategy, order)) given.push(order);
      }
      return { strategy, orders: given };
    },
  };
}
