import { expect, test } from 'vitest';
import { SPECTATOR } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { parseRecord } from '#worker/records/record.ts';
import { BORROWED_EXTRA } from '#renderer/play/borrowed-secrets.ts';
import { offerForReports, reportedRecord } from '#renderer/play/reported-record.ts';
import { GAME_IDS, linesOf, scriptedMatch } from '../core/records.ts';

function reportOf(match: Match, extras = {}) {
  const withdraw = offerForReports({ match, saved: { parentId: null, seats: [], extras } });
  const record = reportedRecord()!;
  withdraw();
  return record;
}

const hidden = (match: Match) => linesOf(match).filter((line) => line.startsWith('hide'));

test.each(GAME_IDS)('%s: an unfinished game is reported as a spectator sees it, without its seed', (id) => {
  const match = scriptedMatch(id, 987_654);
  expect(reportOf(match)).toContain('Seed: 987654');
  match.rewind(Math.floor(match.log.length / 2));
  const record = reportOf(match);
  expect(record).not.toMatch(/^Seed|987654/m);
  expect(parseRecord(record, 0).match.view(SPECTATOR)).toEqual(match.view(SPECTATOR));
  expect(reportedRecord()).toBeNull();
});

test('neither side’s layout is given away, nor one that a finished branch has borrowed', () => {
  const match = scriptedMatch('rocket-strike', 3);
  const borrowed = reportOf(match, { [BORROWED_EXTRA]: 0 });
  expect(hidden(parseRecord(borrowed, 0).match)).not.toEqual(hidden(match));
  match.rewind(30);
  const [real, told] = [hidden(match), hidden(parseRecord(reportOf(match), 0).match)];
  const half = real.length / 2;
  expect(told.slice(0, half)).not.toEqual(real.slice(0, half));
  expect(told.slice(half)).not.toEqual(real.slice(half));
});
