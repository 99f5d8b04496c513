import type { SeatHolder } from '../../src-main/bridge.ts';
import type { Message } from '../../src-worker/rules/phrase.ts';
import { scoreOf, type Outcome } from '../../src-worker/rules/rules.ts';
import type { Front } from './front.ts';
import { peopleIn } from './seats.ts';
import { playWords } from './words.ts';

/** Victory or defeat where there is one side to take, and otherwise the winner's name. */
export function verdictOf(front: Front, seats: readonly SeatHolder[], outcome: Outcome): Message {
  const sides = front.game.seats === 1 ? [0] : peopleIn(seats);
  const score = scoreOf(front.game, outcome, sides[0]);
  if (sides.length === 1 && score !== 0.5) return { phrase: score ? playWords.victory : playWords.defeat };
  if (outcome.winner === null) return { phrase: playWords.draw };
  return { phrase: playWords.winner, values: { side: front.seatNames[outcome.winner] } };
}
