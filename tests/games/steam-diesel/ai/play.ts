import { playerNamed, playOut, searchingPlayer } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { steamDieselAi } from '#worker/games/steam-diesel/ai/index.ts';
import { END } from '#worker/games/steam-diesel/rules/actions.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { cloneState } from '#worker/games/steam-diesel/rules/state.ts';
import type { Field } from '../rules/field.ts';

export const PLANNERS = ['script', 'mcts', 'minimax'] as const;
export type Planner = (typeof PLANNERS)[number] | { seconds: number; lapseChance: number };

const BRIEF = { seconds: 0.04, lapseChance: 0 };

const engines = new Engines();

/** The match refuses any illegal action. `still` deploys as the script does, and then only ends its turns. */
export function playMatch(names: string[], seed: number, headers: Headers = {}) {
  const match = new Match(newOpening(steamDiesel, headers, seed));
  const players = names.map((name) => {
    const player = playerNamed(steamDieselAi, name === 'still' ? 'script' : name)!(
      match.opening.setup,
      engines,
    );
    return (view, random) => (name === 'still' && view.phase === 'battle' ? [END] : player(view, random));
  });
  playOut(match, players, new Random(seed));
  return match;
}

/** Has the computer play the actor's turn, checking every action, and returns its lines. */
export function playTurn(field: Field, planner: Planner = 'script', seed = 1) {
  const { setup } = field.state;
  const effort = typeof planner === 'string' ? BRIEF : planner;
  const player =
    planner === 'script'
      ? steamDieselAi.createBot(setup).script
      : searchingPlayer(
          steamDieselAi,
          planner === 'minimax' ? planner : 'mcts',
          () => effort,
        )(setup, engines);
  const actions = player(cloneState(field.state), new Random(seed));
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
    lines.push(...playTurn(field, planner, 1 + turn));
    if (lines.at(-1) === 'end') field.play('end');
  }
  return lines;
}
