import type { BenchResult } from '../../players/tactics.ts';
import { ActionList } from '../../rules/action-list.ts';
import type { Headers } from '../../rules/headers.ts';
import { Match } from '../../rules/match.ts';
import { newOpening } from '../../rules/opening.ts';
import { Random } from '../../rules/random.ts';
import { Reel } from '../../rules/reel.ts';
import { NOBODY, viewOf, type Game } from '../../rules/rules.ts';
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
  const reel = new Reel(match);
  const random = new Random(SEED);
  const jump = (): unknown => viewOf(game, match.opening.setup, reel.stateAt(random.below(ACTIONS)), 0);
  // The reel is wound when a game is opened, before any jump.
  reel.stateAt(ACTIONS);
  return figure('replay-jump', Math.max(...Array.from({ length: JUMPS }, () => millisecondsOf(jump))), 'ms');
}
