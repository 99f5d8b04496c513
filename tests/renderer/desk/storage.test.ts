import Database from 'better-sqlite3';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatPhrase } from '#worker/core/phrase.ts';
import { publicBoard } from '#worker/games/rocket-strike/referee/board.ts';
import { JOURNAL_VERSION, journalSchema } from '#worker/games/rocket-strike/referee/journal.ts';
import { isAlert, replay } from '#worker/games/rocket-strike/referee/replay.ts';
import { accountsOf } from '#worker/games/steam-diesel/referee/accounts.ts';
import { LEDGER_VERSION, ledgerSchema } from '#worker/games/steam-diesel/referee/ledger.ts';
import type { Json, StoredDocument } from '#worker/protocol/bridge.ts';
import { documentOf, volumeOf, type Format } from '#renderer/desk/storage.ts';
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
  expect(documentOf(events, volume)).toEqual({ ...event, version: JOURNAL_VERSION });
});

test('a ledger of version 1 opens with its stocks', () => {
  const volume = open(ledgers, ledger);
  expect(accountsOf(volume.book).stocks).toEqual([
    { fuel: 5, water: 12 },
    { fuel: 20, water: 4 },
  ]);
  expect(documentOf(ledgers, volume)).toEqual(ledger);
});

function documentsIn(library: string): StoredDocument[] {
  const bytes = readFileSync(new URL(`../../main/samples/format-1/${library}`, import.meta.url));
  // A database in memory cannot be in WAL mode, which these two bytes of the header ask for.
  const rows = new Database(bytes.fill(1, 18, 20)).prepare('SELECT * FROM documents ORDER BY rowid').all();
  return (rows as StoredDocument[]).map(({ kind, key, version, body }) => ({
    kind,
    key,
    version,
    body: JSON.parse(body as string),
  }));
}

test('the events of a release 1 library open whole, as release 1 showed them', () => {
  const shown = documentsIn('referee-events.db').map((stored) => {
    const volume = open(events, stored);
    expect(documentOf(events, volume).body).toEqual(stored.body);
    const { field, timeline } = replay(volume.book, Date.UTC(2030, 0));
    const score = publicBoard(field).sides.map(({ points }) => points);
    return { score, endedAt: field.clock.at, lines: timeline.length };
  });
  expect(shown).toEqual([
    { score: [65, 35], endedAt: 1780758960000, lines: 47 },
    { score: [30, 30], endedAt: 1780765800000, lines: 14 },
  ]);
});

test('the ledger of a release 1 library opens whole', () => {
  const [stored] = documentsIn('table-ledger.db');
  const volume = open(ledgers, stored);
  expect(documentOf(ledgers, volume)).toEqual(stored);
  expect(accountsOf(volume.book).stocks).toEqual([
    { fuel: 85, water: 39 },
    { fuel: 40, water: 52 },
  ]);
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
