import { randomInt } from 'node:crypto';
import type { Match } from '#worker/core/match.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { MAX_SEED } from '#worker/core/random.ts';
import { decodeRecord } from '#worker/records/encoding.ts';
import { parseRecord } from '#worker/records/record.ts';
import { readRecordBytes } from './files.ts';
import type { Report } from './report.ts';

/** The one game of a file. What was skipped in it goes to standard error. */
export async function readMatch(path: string): Promise<Match> {
  const { match, notes } = parseRecord(decodeRecord(await readRecordBytes(path)), randomInt(MAX_SEED));
  for (const { phrase, values } of notes) console.error(formatPhrase('en', phrase, values));
  return match;
}

export async function replay(path: string): Promise<Report> {
  const { game, log, outcome } = await readMatch(path);
  const winner = outcome?.winner ?? null;
  const undecided = game.seats === 1 ? 'lost' : 'drawn';
  const ending = outcome
    ? `${winner === null ? undecided : `won by seat ${winner}`} (${outcome.cause})`
    : 'not over';
  return {
    json: { game: game.id, actions: log.length, over: outcome !== null, winner },
    text: `${game.id}: ${log.length} ${log.length === 1 ? 'action' : 'actions'}, ${ending}.`,
  };
}
