import type { AiDefinition } from '#worker/ai/definition.ts';
import type { EngineName } from '#worker/protocol/search.ts';
import { steamDiesel } from '../rules/index.ts';
import type { SizeId } from '../rules/map.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { defenceRules } from './defence.ts';
import { TurnPlanner } from './plan.ts';
import { tricks } from './tricks.ts';

const NODES_PER_SECOND: Readonly<Record<SizeId, Record<EngineName, number>>> = {
  skirmish: { mcts: 3000, minimax: 3600 },
  '36x64': { mcts: 2400, minimax: 2600 },
  '36x128': { mcts: 1500, minimax: 1700 },
  '72x128': { mcts: 1300, minimax: 1600 },
};

export const steamDieselAi: AiDefinition<Setup, State> = {
  game: steamDiesel,
  defaultEngine: 'mcts',
  hasLuck: false,
  calibration: { slope: 1.1, bias: 0 },
  defenceRules,
  createBot: (setup) => new TurnPlanner(setup),
  nodesPerSecond: ({ map }) => NODES_PER_SECOND[map.size.id].mcts,
  pace: ({ map }) => (map.size.id === 'skirmish' ? 1 : 2),
  tricks,
};
