import { expect, test } from 'vitest';
import { formatPhrase } from '#worker/core/phrase.ts';
import { accountsOf, whyNotEnter } from '#worker/games/steam-diesel/referee/accounts.ts';
import {
  createLedger,
  withCursorMoved,
  withEntry,
  type Entry,
  type SupplyLedger,
} from '#worker/games/steam-diesel/referee/ledger.ts';

/** `end`, `capture fuel centre`, or `steam-car 3` with an optional `passenger`. */
function entryOf(line: string) {
  const [first, second, third] = line.split(' ');
  if (first === 'end') return { kind: 'end' } as Entry;
  if (first === 'capture') return { kind: 'capture', resource: second, place: third } as Entry;
  return { kind: 'move', vehicle: first, hexes: Number(second), passenger: third === 'passenger' } as Entry;
}

function refusal(ledger: SupplyLedger, line: string) {
  const why = whyNotEnter(accountsOf(ledger), entryOf(line));
  return why && formatPhrase('en', why.phrase, why.values);
}

function after(...lines: string[]) {
  return lines.reduce(
    (ledger, line) => {
      expect(refusal(ledger, line)).toBeNull();
      return withEntry(ledger, entryOf(line));
    },
    createLedger(['Ann', 'Boris'], '36x64'),
  );
}

const stocks = (ledger: SupplyLedger) =>
  accountsOf(ledger).stocks.map(({ fuel, water }) => `${fuel}/${water}`);

test('S8: the second player gets 10 of each, or 16 on a large map', () => {
  expect(stocks(after())).toEqual(['4/4', '10/10']);
  expect(stocks(createLedger(['Ann', 'Boris'], '36x128'))).toEqual(['4/4', '16/16']);
});

test('S11: sites pay as their owner’s turn starts, and stocks keep', () => {
  expect(stocks(after('capture water centre', 'end'))).toEqual(['4/4', '14/14']);
  const ledger = after('capture water centre', 'end', 'end');
  expect(stocks(ledger)).toEqual(['8/12', '14/14']);
  expect(accountsOf(ledger)).toMatchObject({ turn: 2, actor: 0 });
});

test('S13, S15: a move costs the vehicle’s use for each hex, doubled with a passenger', () => {
  expect(stocks(after('end', 'diesel-car 10', 'steam-heavy 3 passenger'))).toEqual(['4/4', '4/2']);
});

test('S13: a move that cannot be paid is refused, and one that takes the last drop is not', () => {
  expect(refusal(after(), 'diesel-light 3')).toBe('Needs 6 fuel, you have 4.');
  expect(refusal(after('diesel-light 2'), 'steam-car 2 passenger')).toBeNull();
});

test('S23: an enemy site turns neutral first, and changes once a turn', () => {
  const capture = 'capture fuel second-home';
  expect(refusal(after(), 'capture fuel first-home')).toBe('This site is already yours.');
  expect(refusal(after(capture), capture)).toMatch(/only once a turn/);
  expect(stocks(after(capture, 'end', 'end', capture, 'end', 'end'))).toEqual(['16/12', '10/18']);
});

test('undo and redo stop at the ends, and a new entry drops what was undone', () => {
  const ledger = after('diesel-car 1', 'end');
  const undone = withCursorMoved(ledger, -1);
  expect(stocks(undone)).toEqual(['3/4', '10/10']);
  expect(withCursorMoved(withCursorMoved(undone, 1), 1)).toEqual(ledger);
  expect(withCursorMoved(after(), -1)).toEqual(after());
  expect(withEntry(undone, entryOf('steam-car 2'))).toEqual(after('diesel-car 1', 'steam-car 2'));
});
