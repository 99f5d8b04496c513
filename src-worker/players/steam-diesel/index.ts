import { steamDiesel } from '../../rules/steam-diesel/index.ts';
import type { Setup } from '../../rules/steam-diesel/setup.ts';
import type { SizeId } from '../../rules/steam-diesel/sizes.ts';
import type { State } from '../../rules/steam-diesel/state.ts';
import type { EngineName } from '../../search/problem.ts';
import type { Tactics } from '../tactics.ts';
import { General } from './general.ts';
import { defenceRules } from './defence.ts';
import { tricks } from './tricks.ts';

const NODES_PER_SECOND: Readonly<Record<SizeId, Record<EngineName, number>>> = {
  skirmish: { mcts: 3000, minimax: 3600 },
  '36x64': { mcts: 2400, minimax: 2600 },
  '36x128': { mcts: 1500, minimax: 1700 },
  '72x128': { mcts: 1300, minimax: 1600 },
};

export const steamDieselTactics: Tactics<Setup, State> = {
  game: steamDiesel,
  defaultEngine: 'mcts',
  hasLuck: false,
  calibration: { slope: 1.1, bias: 0 },
  defenceRules,
  createMind: (setup) => new General(setup),
  nodesPerSecond: ({ map }) => NODES_PER_SECOND[map.size.id],
  hardSeconds: ({ map }) => (map.size.id === 'skirmish' ? 1 : 3),
  tricks,
};
