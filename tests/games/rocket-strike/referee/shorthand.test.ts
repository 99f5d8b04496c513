import { describe, expect, test } from 'vitest';
import { LETTERS, readCell, type Alphabet } from '#worker/games/rocket-strike/referee/cells.ts';
import { readLayout, writeLayout } from '#worker/games/rocket-strike/referee/layouts.ts';
import { joinLine, readLine, splitLine } from '#worker/games/rocket-strike/referee/shorthand.ts';
import { ALL_CELLS, cellName, parseCell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { english, PLAN } from './scripted-event.ts';

function cell(text: string, alphabet: Alphabet) {
  const reading = readCell(text, alphabet);
  return 'slip' in reading ? english(reading.slip) : cellName(reading.cell);
}

function line(text: string, alphabet: Alphabet = 'latin') {
  const reading = readLine(text, { ...PLAN, alphabet });
  return 'slip' in reading ? english(reading.slip) : reading.deed;
}

function layout(text: string, alphabet: Alphabet = 'latin') {
  const reading = readLayout(text, alphabet);
  return 'slip' in reading ? english(reading.slip) : writeLayout(reading.layout, 'latin');
}

describe('cells', () => {
  test.each(['B7', 'b7', ' b 7 ', 'b-7', 'b–7', '7b', 'Bravo 7', 'В7'])(
    '%j is B7 among Latin columns',
    (text) => {
      expect(cell(text, 'latin')).toBe('B7');
    },
  );

  test('a Cyrillic column is never read as its Latin look-alike', () => {
    const typed = ['в7', 'Е1', 'н1', 'К1', 'м1', 'О1', 'Борис 10'];
    expect(typed.map((text) => cell(text, 'cyrillic'))).toEqual(['C7', 'F1', 'M1', 'J1', 'L1', 'N1', 'B10']);
    expect(cell('С1', 'cyrillic')).toMatch(/off the grid/);
    expect(cell('B7', 'cyrillic')).toMatch(/has a Latin letter/);
  });

  test.each(['latin', 'cyrillic'] as const)('every %s cell can be fired at without spaces', (alphabet) => {
    for (const target of ALL_CELLS) {
      for (const key of 'srмр?') {
        expect(line(`1${key}${cellName(target, LETTERS[alphabet])}`, alphabet)).toMatchObject({
          cell: target,
        });
      }
    }
  });

  test.each(['P1', 'A0', 'A11', 'Ж3', 'a100'])('%j is off the grid', (text) => {
    expect(cell(text, 'latin')).toBe(`“${text}” is off the grid: columns run A–O, rows 1–10.`);
  });

  test.each(['', 'b', '77', 'b7 c8', 'b7!'])('%j is no cell', (text) => {
    expect(cell(text, 'latin')).toMatch(/is not a cell/);
  });
});

describe('lines', () => {
  const b7 = parseCell('b7');

  test.each([
    ['1 s b7', { kind: 'grid-shot', side: 0, weapon: 'shell', cell: b7 }],
    ['2 ROCKET B 7', { kind: 'grid-shot', side: 1, weapon: 'rocket', cell: b7 }],
    ['1 r radar', { kind: 'site-shot', side: 0, weapon: 'rocket', site: 0 }],
    ['2sla', { kind: 'site-shot', side: 1, weapon: 'shell', site: 1 }],
    ['2 р миномёт', { kind: 'site-shot', side: 1, weapon: 'rocket', site: 2 }],
    ['1 radar b7', { kind: 'ask', side: 0, cell: b7 }],
    ['2 д', { kind: 'hold', side: 1 }],
    ['0h', { kind: 'hold', side: null }],
    ['1 +5 The <b>Flag</b>', { kind: 'points', side: 0, points: 5, note: 'The <b>Flag</b>' }],
    ['1+5outpost', { kind: 'points', side: 0, points: 5, note: 'outpost' }],
    ['2-15опоздание', { kind: 'points', side: 1, points: -15, note: 'опоздание' }],
    ['1 +5, 2nd flag', { kind: 'points', side: 0, points: 5, note: '2nd flag' }],
    ['0 holds', { kind: 'hold', side: null }],
    ['2-10', { kind: 'points', side: 1, points: -10, note: '' }],
    ['Gas', { kind: 'gas', minutes: 10 }],
    ['газ 7', { kind: 'gas', minutes: 7 }],
  ])('%j', (text, deed) => {
    expect(line(text)).toEqual(deed);
  });

  test.each([
    ['s b7', /Begin with the side/],
    ['1 b7', /s for a shell/],
    ['1 s', /Now a cell/],
    ['1 s m', /not a cell/],
    ['1 h7', /“7” does not belong/],
    ['1 +0', /from 1 to 1,?000/],
    ['1 +1,000', /from 1 to/],
    ['1 +25.5flag', /from 1 to/],
    ['1 +2.5', /from 1 to/],
    [`1 +5 ${'x'.repeat(201)}`, /at most 200/],
    ['gas 0', /from 1 to 240/],
  ])('%j says what is wrong', (text, reason) => {
    expect(line(text)).toMatch(reason);
  });

  test('a line is written back in the keys of either language', () => {
    expect(joinLine(splitLine('2rb7'), 'ru')).toBe('2 р b7');
    expect(joinLine({ side: 0, verb: 'points', rest: '' }, 'en')).toBe('1 +');
  });
});

describe('K1, K2: typed layouts', () => {
  test('take the objects and their ends in any order', () => {
    expect(layout('п10 - п9, г1-а1; а3-в3 а5-в5 а7-б7 а9-б9', 'cyrillic')).toBe(
      'A1-D1 A3-C3 A5-C5 O9-O10 A7-B7 A9-B9',
    );
  });

  test.each([
    ['A1-D1 A3-C3', /six objects/],
    ['A1-D2', /not a straight object/],
    ['A1-A11', /off the grid/],
    ['A1-D1 E2-G2 A5-C5 A7-B7 A9-B9 O9-O10', /may not touch, even at a corner: A1-D1 E2-G2/],
  ])('%j is refused', (text, reason) => {
    expect(layout(text)).toMatch(reason);
  });
});
