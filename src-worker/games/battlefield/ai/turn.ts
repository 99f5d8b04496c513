import { writtenOut } from '#worker/ai/planner/drafter.ts';
import type { Foresight, Lapse, Tuning, Turn } from '#worker/ai/planner/model.ts';
import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Draft } from '#worker/protocol/search.ts';
import { isOnField, isPlacing, NO_SQUAD, placeOf, type State } from '../rules/state.ts';
import type { Style } from '../rules/terms.ts';
import { isWon, pressing, styled } from './aims.ts';
import type { Evaluator } from './evaluation.ts';
import { HalfModel } from './half-model.ts';
import { orderedSquadOf, orderOf, type Order } from './order.ts';
import { FORMATIONS, RoundZeroModel } from './round-zero-model.ts';
import { awaitsOrders, type ScriptedPolicy } from './script.ts';
import { GREEDY, HEEDLESS, STANCES, STYLE_PROFILES } from './stances.ts';

/** Scripted halves stray further from real play the more of them there are, so a line is not judged by its end alone. */
const FORESIGHT: Foresight = { depth: 8, playOn: [], replyTries: 85, settling: 0.28, exploration: 0.15 };

const TUNING: Tuning = {
  width: 1,
  mostDrafts: 11,
  rounds: 10,
  triesARound: 140,
  nodesARound: 570,
  round: FORESIGHT,
  finalistsADraft: 1,
  finalShare: 0.2,
  nodesAFinalist: 100,
  final: { ...FORESIGHT, replyTries: 140 },
};

/** The part of its lapses that a side still makes while it presses a win, or a novice would never finish. */
const LAPSES_WHEN_WON = 0.3;

/** What a beginner does with a squad in place of `order`. */
function lapseFrom(order: Order, lapse: Lapse, state: State, policy: ScriptedPolicy): Order {
  const squad = orderedSquadOf(order);
  if (lapse === 'forgotten')
    return isOnField(state, squad) ? orderOf(squad, placeOf(state, squad), NO_SQUAD) : order;
  const stance = lapse === 'threat' ? HEEDLESS : GREEDY;
  if (policy.survey(state, stance) === NO_SQUAD || !awaitsOrders(state, squad)) return order;
  const options = policy.optionsOf(state, squad, stance);
  return options.count > 0 ? options.orders[options.best()] : order;
}

/** A half, or one side's round zero. */
export function turnOf(view: State, evaluate: Evaluator, style: Style, random: Random): Turn<State> {
  const { stances, advanceBias } = STYLE_PROFILES[style];
  const presses = isWon(evaluate, view);
  const value = presses ? pressing(evaluate, view) : styled(evaluate, view, advanceBias);
  const model = isPlacing(view) ? new RoundZeroModel(view, value, random) : new HalfModel(view, value);
  return {
    model,
    root: view,
    tuning: TUNING,
    strategies: isPlacing(view)
      ? Array.from({ length: FORMATIONS }, (_, index) => index)
      : stances.map((stance) => STANCES.indexOf(stance)),

    actionsOf({ strategy, orders }) {
      const state = view.slice();
      const actions: Action[] = [];
      for (const order of orders) model.give(state, strategy, order, actions);
      model.finish(state, strategy, undefined, actions);
      return actions;
    },

    withLapses(draft, draw, chance): Draft {
      // Any lapse in round zero shifts a squad.
      if (isPlacing(view))
        return draft.orders.reduce((loose) => (draw() ? model.mutate(view, loose, chance) : loose), draft);
      const state = view.slice();
      const orders = writtenOut(model, view, draft).map((planned) => {
        const lapse = presses && chance.fraction() > LAPSES_WHEN_WON ? null : draw();
        const order = lapse ? lapseFrom(planned, lapse, state, model.policy) : planned;
        model.give(state, draft.strategy, order);
        return order;
      });
      return { strategy: draft.strategy, orders };
    },
  };
}
