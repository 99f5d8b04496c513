import { expect, test } from 'vitest';
import { parseRecord } from '#worker/records/record.ts';
import { sampleRecord } from './positions.ts';
import { GAME_IDS } from './records.ts';

test.each(GAME_IDS)('the frozen %s game still replays to its end', (gameId) => {
  expect(parseRecord(sampleRecord(gameId), 0).match.outcome).not.toBeNull();
});
