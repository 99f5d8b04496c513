import type { AiDefinition, Bot, Script } from '#worker/ai/definition.ts';
import type { Order } from '#worker/protocol/search.ts';
import { rocketStrike } from '../rules/index.ts';
import type { Setup } from '../rules/setup.ts';
import { numberOf } from '../rules/squad.ts';
import type { State } from '../rules/state.ts';
import { ARSENAL } from '../rules/terrain.ts';
import { RUN_SHELLS } from '../standing-orders/errands.ts';
import { benchmarks } from './benchmarks.ts';
import { defenceRules } from './defence.ts';
import { judgeFrom, scoreAtEnd } from './evaluation.ts';
import { Forecast } from './forecast.ts';
import { hideObjects } from './hiding.ts';
import { squadOrder } from './order.ts';
import { actionsOf, turnOf } from './turn.ts';

function scriptOf(orderFor: (turn: Forecast) => Order): Script<State> {
  const choose = (turn: Forecast): void => {
    while (turn.reachChoice()) turn.choose(orderFor(turn));
  };
  return (view, random) =>
    view.phase === 'hiding' ? hideObjects(view, random) : actionsOf(view, random, choose);
}

/** One squad runs shells, and the other three sit on the arsenal. */
const camperOrder = (turn: Forecast): Order =>
  turn.weapon
    ? turn.scriptedOrder
    : squadOrder(turn.squad, numberOf(turn.squad) === 1 ? RUN_SHELLS : ARSENAL);

const bot: Bot<State> = {
  script: scriptOf((turn) => turn.scriptedOrder),
  open: (view, random) => (view.phase === 'hiding' ? hideObjects(view, random) : turnOf(view, random)),
  evaluate: (state) => (state.phase === 'over' ? scoreAtEnd(state) : judgeFrom(state)(Forecast.of(state))),
};

export const rocketStrikeAi: AiDefinition<Setup, State> = {
  game: rocketStrike,
  defaultEngine: 'mcts',
  hasLuck: true,
  defenceRules,
  createBot: () => bot,
  nodesPerSecond: () => 145_000,
  lapseFactor: 1.25,
  tricks: { camper: () => scriptOf(camperOrder) },
  benchmarks,
};
