import { RUN_SHELLS } from '../../rules/rocket-strike/errands.ts';
import { rocketStrike } from '../../rules/rocket-strike/index.ts';
import { readyWeapon } from '../../rules/rocket-strike/legality.ts';
import { RED } from '../../rules/rocket-strike/range/range.ts';
import type { Setup } from '../../rules/rocket-strike/setup.ts';
import { numberOf, type Squad } from '../../rules/rocket-strike/squad.ts';
import type { State } from '../../rules/rocket-strike/state.ts';
import { ARSENAL } from '../../rules/rocket-strike/terrain.ts';
import { scoreOf } from '../../rules/rules.ts';
import type { Mind, Script, Tactics } from '../tactics.ts';
import { benchmarks } from './benchmarks.ts';
import { listTargets, MOST_CANDIDATES } from './candidates.ts';
import { defenceRules } from './defence.ts';
import { evaluate } from './evaluator.ts';
import { orderOf, scriptedOrder, type Order } from './orders.ts';
import { planWith } from './plan.ts';
import { Rehearsal } from './rehearsal.ts';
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

function createMind(setup: Setup): Mind<State> {
  const rehearsal = new Rehearsal(setup);
  return {
    script: scriptOf(scriptedOrder),
    plan: (view, random, seconds) => planWith(rehearsal, view, random, seconds),
    evaluate(state) {
      const outcome = rocketStrike.outcome(state);
      return outcome ? scoreOf(rocketStrike, outcome, RED) : evaluate(state);
    },
  };
}

export const rocketStrikeTactics: Tactics<Setup, State> = {
  game: rocketStrike,
  defaultEngine: 'mcts',
  easySlip: 0.5,
  hasLuck: true,
  calibration: { slope: 0.8, bias: 0 },
  defenceRules,
  createMind,
  nodesPerSecond: () => ({ mcts: 35_000, minimax: 50_000 }),
  tricks: { camper: () => scriptOf(camperOrder) },
  benchmarks,
};
