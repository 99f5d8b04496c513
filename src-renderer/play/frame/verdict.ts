import { scoreOf, type Outcome } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import type { SeatHolder } from '#worker/protocol/bridge.ts';
import type { GameUi } from '../game-ui.ts';
import { peopleIn, sideAt } from '../seats.ts';
import { playWords } from '../words.ts';

/** Victory or defeat where there is one side to take, and otherwise the winner's name. */
export function verdictOf(ui: GameUi, seats: readonly SeatHolder[], outcome: Outcome): Message {
  const sides = ui.game.seats === 1 ? [0] : peopleIn(seats);
  const score = scoreOf(ui.game, outcome, sides[0]);
  if (sides.length === 1 && score !== 0.5) return { phrase: score ? playWords.victory : playWords.defeat };
  if (outcome.winner === null) return { phrase: playWords.draw };
  return { phrase: playWords.winner, values: { side: sideAt(ui, seats, outcome.winner) } };
}
