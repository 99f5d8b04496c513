import type { AiDefinition } from '#worker/ai/definition.ts';
import { leviathan } from '../rules/index.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { defenceRules } from './defence.ts';
import { createBot } from './plan.ts';

export const leviathanAi: AiDefinition<Setup, State> = {
  game: leviathan,
  defaultEngine: 'mcts',
  hasLuck: true,
  calibration: { slope: 0.85, bias: 0.9 },
  defenceRules,
  createBot,
  // A node is a playout or several, and those of a siege are some three times as long.
  nodesPerSecond: ({ siege }) => (siege > 0 ? 1400 : 4000),
};
