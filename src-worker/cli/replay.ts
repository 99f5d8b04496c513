import { randomInt } from 'node:crypto';
import { MAX_SEED } from '../rules/random.ts';
import { decodeRecord } from '../rules/record-text.ts';
import { parseRecord } from '../rules/record.ts';
import { readRecordBytes } from './files.ts';
import type { Report } from './report.ts';

export async function replay(path: string): Promise<Report> {
  const { match } = parseRecord(decodeRecord(await readRecordBytes(path)), randomInt(MAX_SEED));
  const { game, log, outcome } = match;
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
