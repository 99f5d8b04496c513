import type { BenchResult } from '#worker/ai/definition.ts';
import { ActionList, NOBODY, viewOf, type Game } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { ReplayIndex } from '#worker/core/replay-index.ts';
import { figure, millisecondsOf, SEED } from './measure.ts';

const ACTIONS = 10_000;
const JUMPS = 500;

function longMatch(game: Game, headers: Headers): Match {
  const actions = new ActionList();
  for (let seed = SEED; ; seed++) {
    const match = new Match(newOpening(game, headers, seed));
    const random = new Random(seed);
    for (match.rollDice(); match.actor !== NOBODY; match.rollDice()) {
      game.listActions(match.state, actions);
      match.play(actions.at(random.below(actions.length)));
      if (match.log.length >= ACTIONS) return match;
    }
  }
}

/** The slowest of many jumps to a random point of a 10,000-action record, which the set-up must allow. */
export function measureJump(game: Game, headers: Headers): BenchResult {
  const match = longMatch(game, headers);
  const replayIndex = new ReplayIndex(match);
  const random = new Random(SEED);
  const jump = (): unknown =>
    viewOf(game, match.opening.setup, replayIndex.stateAt(random.below(ACTIONS)), 0);
  // The reel is wound when a game is opened, before any jump.
  replayIndex.stateAt(ACTIONS);
  return figure('replay-jump', Math.max(...Array.from({ length: JUMPS }, () => millisecondsOf(jump))), 'ms');
}
