import { USUAL, type Foresight, type Tuning, type Turn } from '#worker/ai/planner/model.ts';
import type { Action } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import type { Strategy } from '#worker/protocol/search.ts';
import { argumentOf, isSiteTarget, sideAction, verbOf } from '../rules/actions.ts';
import { readyWeapon } from '../rules/legality.ts';
import { obey } from '../rules/orders.ts';
import { NO_SITE } from '../rules/range/range.ts';
import type { State } from '../rules/state.ts';
import { aim, aimByEye, cellToAsk } from './aim.ts';
import { listTargets, MOST_CANDIDATES } from './candidates.ts';
import { judgeFrom } from './evaluation.ts';
import { ForecastModel } from './forecast-model.ts';
import { Forecast } from './forecast.ts';
import { lapsedOrder } from './lapses.ts';
import { isFireOrder, squadIn, targetIn } from './order.ts';
import { withTaste } from './styles.ts';

/** Only a lapse picks it: the turn is played as usual, but the grid is fired at as a beginner would. */
const BY_EYE: Strategy = 1;

/** Enough that a side which is sure to win, or to lose, still plays for points. */
const MARGIN_SHARE = 0.05;

/** The enemy replies and the side moves again. The network's errors along the way partly cancel, so each value counts. */
const FORESIGHT: Foresight = {
  depth: 1,
  playOn: [
    { width: 3, tries: 0 },
    { width: 2, tries: 0 },
  ],
  replyTries: 0,
  settling: 0.25,
  exploration: 0.03,
  stopTolerance: 0.0003,
};

/** A beam sees one fall of the dice, so the finalists come from several. */
const TUNING: Tuning = {
  width: 32,
  mostDrafts: 2,
  rounds: 0,
  triesARound: 0,
  nodesARound: 0,
  round: FORESIGHT,
  finalistsADraft: 8,
  finalShare: 0.8,
  nodesAFinalist: 2000,
  final: FORESIGHT,
  share: 0.7,
};

const targets = new Int32Array(MOST_CANDIDATES);

/**
 * The actions of a turn whose choices `choose` makes, with their cells filled in. They go as far as the view can tell
 * what happens: up to a shot at the grid, a die, or the turn's end.
 */
export function actionsOf(
  view: State,
  random: Random,
  choose: (turn: Forecast) => void,
  aimAt = aim,
): Action[] {
  const turn = Forecast.of(view);
  const log: Action[] = (turn.log = []);
  choose(turn);
  turn.endTurn();

  const { state } = Forecast.of(view);
  const { range, side } = state;
  const actions: Action[] = [];
  for (const planned of log) {
    const verb = verbOf(planned);
    if ((verb === 'rocket' || verb === 'shell') && !isSiteTarget(argumentOf(planned)))
      return [...actions, sideAction(verb, aimAt(range, side, verb, random))];
    const action = verb === 'ask' ? sideAction(verb, cellToAsk(range, side, random)) : planned;
    actions.push(action);
    obey(state, action);
    if (state.phase !== 'orders') break;
  }
  return actions;
}

/** The rest of the turn will be planned again after such a shot, so no time is spent before it. */
function opensWithForcedShot(view: State): boolean {
  const weapon = readyWeapon(view);
  return weapon !== null && listTargets(view, weapon, targets) === 1 && targetIn(targets[0]) === NO_SITE;
}

export function turnOf(view: State, random: Random): Turn<Forecast> {
  const root = Forecast.of(view);
  const model = new ForecastModel(view.setup, withTaste(judgeFrom(root.state, MARGIN_SHARE), root));
  const seed = random.seed();
  return {
    model,
    root,
    tuning: opensWithForcedShot(root.state) ? { ...TUNING, share: 0 } : TUNING,
    strategies: [USUAL],

    actionsOf({ strategy, orders }) {
      const choose = (turn: Forecast): void => {
        for (const order of orders) model.give(turn, strategy, order);
      };
      return actionsOf(view, new Random(seed), choose, strategy === BY_EYE ? aimByEye : aim);
    },

    withLapses({ orders }, draw) {
      return {
        strategy: draw() ? BY_EYE : USUAL,
        orders: orders.map((order) => {
          const lapse = isFireOrder(order) ? null : draw();
          return lapse ? lapsedOrder(root.state, squadIn(order), lapse) : order;
        }),
      };
    },
  };
}
