import { createHash } from 'node:crypto';
import { RESIGN } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { Random } from '#worker/core/random.ts';
import { excerpt, RecordError } from '#worker/core/record-error.ts';
import { formatPublicRecord } from '#worker/records/public-record.ts';
import type { Answer, Request } from './protocol.ts';

/** Some legal actions undo each other, so without a limit a program could keep its turn for ever. */
const MOST_ANSWERS_A_TURN = 1000;

/** What the side to act may know of `match`: no `Seed`, and the other side's secrets drawn afresh. */
export function requestFor(match: Match, random: Random): Request {
  const source = match.game.secrets ? new Random(random.seed()) : random;
  return { record: formatPublicRecord(match, match.actor, source), seed: random.seed() };
}

/** Plays the actions up to the first that the side to act may not play, and says what is wrong with that one. */
function faultInPlaying(match: Match, actions: readonly string[]): string | null {
  const seat = match.actor;
  if (actions.length === 0) return 'The answer holds no action.';
  for (const action of actions) {
    if (match.actor !== seat) return `“${excerpt(action)}” comes when this side is no longer to act.`;
    try {
      match.playText(action);
    } catch (error) {
      if (error instanceof RecordError) return `“${excerpt(action)}” is refused: ${error.message}`;
      throw error;
    }
  }
  return null;
}

/**
 * One seat of one game, played by a program. The result plays its next answer, or else resigns for it and says why.
 * `key` fixes the seeds that it is sent. It is hashed, because our generator can be run backwards to the dice.
 */
export function execPlayer(
  match: Match,
  key: string,
  ask: (request: Request) => Promise<Answer>,
): () => Promise<string | null> {
  const random = new Random(createHash('sha256').update(key).digest().readUInt32LE());
  let turn = -1;
  let answers = 0;

  async function playNext(): Promise<string | null> {
    answers = match.turn === turn ? answers + 1 : 1;
    turn = match.turn;
    if (answers > MOST_ANSWERS_A_TURN) return `The turn has not ended after ${MOST_ANSWERS_A_TURN} answers.`;
    const answer = await ask(requestFor(match, random));
    return 'error' in answer ? answer.error : faultInPlaying(match, answer.actions);
  }

  return async () => {
    const start = match.log.length;
    const fault = await playNext();
    if (fault !== null) {
      match.rewind(start);
      match.play(RESIGN);
    }
    return fault;
  };
}
