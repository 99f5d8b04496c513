import { expect, test } from 'vitest';
import type { Json, StoredDocument } from '../../../src-main/bridge.ts';
import { documentOf, volumeOf, type Format } from '../../../src-renderer/desk/storage.ts';
import { formatPhrase } from '../../../src-worker/rules/phrase.ts';
import { publicBoard } from '../../../src-worker/rules/rocket-strike/desk/board.ts';
import { JOURNAL_VERSION, journalSchema } from '../../../src-worker/rules/rocket-strike/desk/journal.ts';
import { isAlert, replay } from '../../../src-worker/rules/rocket-strike/desk/replay.ts';
import { accountsOf } from '../../../src-worker/rules/steam-diesel/ledger/accounts.ts';
import { LEDGER_VERSION, ledgerSchema } from '../../../src-worker/rules/steam-diesel/ledger/ledger.ts';
// Frozen: what version 1 stored must open in every later release.
import event from './event-1.json' with { type: 'json' };
import ledger from './ledger-1.json' with { type: 'json' };

const events = { kind: event.kind, version: JOURNAL_VERSION, schema: journalSchema };
const ledgers = { kind: ledger.kind, version: LEDGER_VERSION, schema: ledgerSchema };

function open<Book extends Json>(format: Format<Book>, stored: unknown) {
  const read = volumeOf(format, stored as StoredDocument);
  if ('unreadable' in read)
    throw new Error(formatPhrase('en', read.unreadable.phrase, read.unreadable.values));
  return read;
}

const altered = (stored: unknown, from: string, to: string) =>
  JSON.parse(JSON.stringify(stored).replace(from, to));

test('an event of version 1 opens with its score, and its alerts stay dismissed', () => {
  const volume = open(events, event);
  const { field, timeline } = replay(volume.book, Date.UTC(2030, 0));
  expect(publicBoard(field).sides.map(({ points }) => points)).toEqual([30, 12]);
  expect(field.clock).toMatchObject({ phase: 'over', time: 35 * 60_000 });
  expect(timeline.filter(isAlert).map(({ id }) => id)).toEqual(volume.book.dismissed);
  expect(documentOf(events, volume)).toEqual(event);
});

test('a ledger of version 1 opens with its stocks', () => {
  const volume = open(ledgers, ledger);
  expect(accountsOf(volume.book).stocks).toEqual([
    { fuel: 5, water: 12 },
    { fuel: 20, water: 4 },
  ]);
  expect(documentOf(ledgers, volume)).toEqual(ledger);
});

test('a newer version is refused', () => {
  expect(() => open(events, { ...event, version: JOURNAL_VERSION + 1 })).toThrow(/newer version/);
});

test.each([
  ['"cell":37', '"cell":150', 'book.entries.3.deed.cell'],
  ['A3-C3', 'A2-C2', 'book.layouts.0'],
  ['"gunsmith":60', '"gunsmith":0', 'book.plan.minutes.gunsmith'],
  ['1780746600000', '1e300', 'createdAt'],
])('an event with %s changed to %s is refused at %s', (from, to, place) => {
  expect(() => open(events, altered(event, from, to))).toThrow(`damaged at ${place}`);
});

test.each([
  ['"cursor":5', '"cursor":7'],
  ['diesel-car', 'infantry'],
])('a ledger with %s changed to %s is refused', (from, to) => {
  expect(() => open(ledgers, altered(ledger, from, to))).toThrow(/damaged/);
});
