import { planTurn } from '#worker/ai/planning.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { Random } from '#worker/core/random.ts';
import { steamDieselAi } from '#worker/games/steam-diesel/ai/index.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { cloneState } from '#worker/games/steam-diesel/rules/state.ts';
import type { Field } from '../rules/field.ts';

/** The low rates make a test's few nodes count as long enough for some rounds of revision, or for two drafts. */
const BUDGETS = {
  mcts: { engine: 'mcts', nodes: 120, nodesPerSecond: { mcts: 700, minimax: 700 } },
  minimax: { engine: 'minimax', nodes: 120, nodesPerSecond: { mcts: 700, minimax: 700 } },
  rehearser: { engine: 'mcts', nodes: 300, nodesPerSecond: { mcts: 600, minimax: 600 } },
} as const;

export type Planner = 'script' | keyof typeof BUDGETS;
export const PLANNERS = ['script', ...Object.keys(BUDGETS)] as Planner[];

export const engines = new Engines();

/** Has the computer play the actor's turn, checking every action, and returns its lines. */
export function playTurn(field: Field, planner: Planner = 'script') {
  const bot = steamDieselAi.createBot(field.state.setup);
  const view = cloneState(field.state);
  const random = new Random(1);
  const actions =
    planner === 'script'
      ? bot.script(view, random)
      : planTurn(bot, view, BUDGETS[planner], random, engines).actions;
  return actions.map((action) => {
    const line = steamDiesel.formatAction(field.state, action);
    field.play(line);
    return line;
  });
}

/** The computer plays `turns` turns against an enemy that only passes. */
export function playAlone(field: Field, turns: number, planner: Planner = 'script') {
  const lines: string[] = [];
  for (let turn = 0; turn < turns && field.state.phase !== 'over'; turn++) {
    lines.push(...playTurn(field, planner));
    if (lines.at(-1) === 'end') field.play('end');
  }
  return lines;
}
