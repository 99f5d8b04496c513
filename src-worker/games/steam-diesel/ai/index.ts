import type { AiDefinition, Bot } from '#worker/ai/definition.ts';
import { steamDiesel } from '../rules/index.ts';
import type { SizeId } from '../rules/map.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { defenceRules } from './defence.ts';
import { deploymentTurn } from './deployment.ts';
import { Evaluator } from './evaluation.ts';
import { chooseArmy, deployArmy } from './recruitment.ts';
import { ScriptedPolicy } from './script.ts';
import { tricks } from './tricks.ts';
import { battleTurn } from './turn.ts';

const NODES_PER_SECOND: Readonly<Record<SizeId, number>> = {
  skirmish: 17_000,
  '36x64': 12_000,
  '36x128': 8000,
  '72x128': 4500,
};

function createBot(setup: Setup): Bot<State> {
  const policy = new ScriptedPolicy(setup);
  const evaluator = new Evaluator(setup, policy.turn.distances);
  return {
    script: (view, random) =>
      view.phase === 'deployment'
        ? deployArmy(view, chooseArmy(view, random))
        : policy.actionsFor(view, policy.planFor(view)),
    open: (view, random) =>
      view.phase === 'deployment'
        ? deploymentTurn(view, policy, evaluator, random)
        : battleTurn(view, policy, evaluator),
    evaluate: (state) => evaluator.evaluate(state),
  };
}

export const steamDieselAi: AiDefinition<Setup, State> = {
  game: steamDiesel,
  defaultEngine: 'mcts',
  hasLuck: false,
  calibration: { slope: 1.1, bias: 0 },
  defenceRules,
  createBot,
  nodesPerSecond: ({ map }) => NODES_PER_SECOND[map.size.id],
  pace: ({ map }) => (map.size.id === 'skirmish' ? 1 : 2),
  tricks,
};
