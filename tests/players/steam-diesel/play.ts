import { planTurn } from '../../../src-worker/players/planning.ts';
import { steamDieselTactics } from '../../../src-worker/players/steam-diesel/index.ts';
import { Random } from '../../../src-worker/rules/random.ts';
import { steamDiesel } from '../../../src-worker/rules/steam-diesel/index.ts';
import { cloneState } from '../../../src-worker/rules/steam-diesel/state.ts';
import { Engines } from '../../../src-worker/search/engines.ts';
import type { Field } from '../../rules/steam-diesel/field.ts';

export const THINKERS = ['script', 'mcts', 'minimax'] as const;
export type Thinker = (typeof THINKERS)[number];

/** Makes the few nodes of a test count as long enough for some rounds of revision. */
const nodesPerSecond = { mcts: 700, minimax: 700 };

export const engines = new Engines();

/** Has the computer play the actor's turn, checking every action, and returns its lines. */
export function playTurn(field: Field, thinker: Thinker = 'script', nodes = 120) {
  const mind = steamDieselTactics.createMind(field.state.setup);
  const view = cloneState(field.state);
  const random = new Random(1);
  const actions =
    thinker === 'script'
      ? mind.script(view, random)
      : planTurn(mind, view, { engine: thinker, nodes, nodesPerSecond }, random, engines).actions;
  return actions.map((action) => {
    const line = steamDiesel.formatAction(field.state, action);
    field.play(line);
    return line;
  });
}

/** The computer plays `turns` turns against an enemy that only passes. */
export function playAlone(field: Field, turns: number, thinker: Thinker = 'script') {
  const lines: string[] = [];
  for (let turn = 0; turn < turns && field.state.phase !== 'over'; turn++) {
    lines.push(...playTurn(field, thinker));
    if (lines.at(-1) === 'end') field.play('end');
  }
  return lines;
}
