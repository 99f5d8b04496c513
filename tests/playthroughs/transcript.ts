import { createHash } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { ActionList } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { writeAction } from '#worker/core/notation.ts';
import { RecordError } from '#worker/core/record-error.ts';
import { spoilsOf } from '#worker/games/battlefield/rules/spoils.ts';
import { parseRecord } from '#worker/records/record.ts';

const DIGEST_LENGTH = 6;

/** The count and a digest of the legal actions, which pin the speeds, ranges and prices that no move used up. */
function choicesOf({ game, state }: Match, actions: ActionList) {
  game.listActions(state, actions);
  const lines = Array.from({ length: actions.length }, (_, at) => writeAction(game, state, actions.at(at)));
  const digest = createHash('sha1').update(lines.sort().join('\n')).digest('hex');
  return `${lines.length} choices ${digest.slice(0, DIGEST_LENGTH)}`;
}

/** All that the rules make of a record, a line at a time: each action, what else was legal, and every event. */
export function* transcriptOf(record: string) {
  let played: Match;
  try {
    played = parseRecord(record, 0).match;
  } catch (error) {
    // A record that must be refused pins a limit. The wording is free to change.
    if (!(error instanceof RecordError)) throw error;
    yield `refused ${JSON.stringify(error.reason.values ?? {})}`;
    return;
  }
  const match = new Match(played.opening);
  const actions = new ActionList();
  for (const { action, text } of played.log) {
    yield `${text}  (${choicesOf(match, actions)})`;
    const events: unknown[] = [];
    match.play(action, events);
    for (const event of events) yield `  ${JSON.stringify(event).replaceAll('"', '').slice(1, -1)}`;
  }
  yield `outcome ${JSON.stringify(match.outcome)}`;
  // Prisoners and loot are worked out after the end, so no event shows them.
  if (match.game.id === 'battlefield' && match.outcome)
    yield `spoils ${JSON.stringify(spoilsOf(match.state as never))}`;
}

/** Where the transcript of the record at `path` is kept. */
export const transcriptPathOf = (path: string) =>
  join(dirname(path), 'transcripts', `${basename(path, '.ffr')}.txt`);
