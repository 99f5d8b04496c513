import type { AiDefinition, Bot, Script } from '#worker/ai/definition.ts';
import { scoreOf } from '#worker/core/game.ts';
import { rocketStrike } from '../rules/index.ts';
import { readyWeapon } from '../rules/legality.ts';
import { RED } from '../rules/range/range.ts';
import type { Setup } from '../rules/setup.ts';
import { numberOf, type Squad } from '../rules/squad.ts';
import type { State } from '../rules/state.ts';
import { ARSENAL } from '../rules/terrain.ts';
import { RUN_SHELLS } from '../standing-orders/errands.ts';
import { benchmarks } from './benchmarks.ts';
import { listTargets, MOST_CANDIDATES } from './candidates.ts';
import { defenceRules } from './defence.ts';
import { evaluate } from './evaluation.ts';
import { planWith } from './plan.ts';
import { orderOf, scriptedOrder, type Order } from './script.ts';
import { TurnProblem } from './turn-problem.ts';
import { answerTurn, takeTurn } from './turn.ts';

/** A script that gives each squad `orderFor` and fires at the first target listed. */
function scriptOf(orderFor: (view: State, squad: Squad) => Order): Script<State> {
  const targets = new Int32Array(MOST_CANDIDATES);
  return (view, random) =>
    answerTurn(takeTurn(view, random), (squad) => {
      const weapon = readyWeapon(view);
      if (!weapon) return orderFor(view, squad);
      listTargets(view, weapon, targets);
      return targets[0];
    });
}

/** One squad runs shells, and the other three sit on the arsenal. */
const camperOrder = (_view: State, squad: Squad): Order =>
  orderOf(numberOf(squad) === 1 ? RUN_SHELLS : ARSENAL);

function createBot(setup: Setup): Bot<State> {
  const turnProblem = new TurnProblem(setup);
  return {
    script: scriptOf(scriptedOrder),
    open: scriptOf(scriptedOrder),
    evaluate(state) {
      const outcome = rocketStrike.outcome(state);
      return outcome ? scoreOf(rocketStrike, outcome, RED) : evaluate(state);
    },
  };
}

export const rocketStrikeAi: AiDefinition<Setup, State> = {
  game: rocketStrike,
  defaultEngine: 'mcts',
  hasLuck: true,
  calibration: { slope: 0.8, bias: 0 },
  defenceRules,
  createBot,
  nodesPerSecond: () => 35_000,
  tricks: { camper: () => scriptOf(camperOrder) },
  benchmarks,
};
