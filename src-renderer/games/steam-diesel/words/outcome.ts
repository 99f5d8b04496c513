import type { Outcome } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { EAST, enemyOf, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { totalScore } from '#worker/games/steam-diesel/rules/score.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';
import { wordingFor } from '#renderer/players/side-names.ts';
import { seatNames } from './names.ts';
import { outcomeWords } from './story.ts';

export function explainOutcome({ winner }: Pick<Outcome, 'winner'>, view: State): Message {
  const loser = seatNames[enemyOf(winner ?? WEST)];
  const values = { loser, west: totalScore(view, WEST), east: totalScore(view, EAST) };
  return { phrase: wordingFor(loser, outcomeWords[view.cause ?? 'turn-limit']), values };
}
