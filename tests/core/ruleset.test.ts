import { describe, expect, test } from 'vitest';
import { HeaderReader } from '#worker/core/headers.ts';
import { newOpening, publicHeaders, rematchHeaders } from '#worker/core/opening.ts';
import { perRuleset, readRuleset, standardRuleset, writeRuleset } from '#worker/core/ruleset.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';

const entry = (value: number) =>
  ({ value, min: 1, max: 9, mark: 'given', rule: 'X1', words: { en: 'x', ru: 'х' } }) as const;
const TABLES = [
  { 'archers.range': entry(4), 'riders.cost': entry(7) },
  { 'archers.range': entry(5), 'riders.cost': entry(7) },
];
const read = (House: string, Rules = '1') => readRuleset(TABLES, HeaderReader.of({ Rules, House }));

describe('a ruleset', () => {
  test('is the table of its own version, and the newest by default', () => {
    expect(read('').numbers['archers.range']).toBe(4);
    expect(read('', '2')).toBe(standardRuleset(TABLES));
    expect(() => read('', '3')).toThrow(/3/);
  });

  test('takes house rules however they are typed, and writes them tidily', () => {
    const ruleset = read('Riders.Cost = 6;  archers.range 6,');
    expect(ruleset.numbers).toEqual({ 'archers.range': 6, 'riders.cost': 6 });
    expect(writeRuleset(TABLES, ruleset)).toEqual({ Rules: '1', House: 'archers.range 6, riders.cost 6' });
    expect(standardRuleset(TABLES, 1).numbers['riders.cost']).toBe(7);
  });

  test('is the standard one if its house rules change nothing', () => {
    expect(read('archers.range 4')).toBe(standardRuleset(TABLES, 1));
    expect(writeRuleset(TABLES, read(''))).toEqual({ Rules: '1' });
  });

  test.each([
    ['archer.rnage 6', /Did you mean “archers.range”/],
    ['constructor 6', /no number called “constructor”/],
    ['archers.range 10', /from 1 to 9, not 10/],
    ['archers.range far', /a name and a whole number/],
    ['riders.cost 5, riders.cost 6', /set twice/],
  ])('refuses “%s”', (house, message) => expect(() => read(house)).toThrow(message));

  test('has its look-up tables built once', () => {
    const tablesOf = perRuleset(({ numbers }) => [numbers['riders.cost']]);
    expect(tablesOf(read(''))).toBe(tablesOf(read('')));
    expect(tablesOf(read('riders.cost 2'))).toEqual([2]);
  });
});

test('a rematch of an old battle keeps its armies and house rules, under the newest rules', () => {
  const old = newOpening(battlefield, { Rules: '1', House: 'archers.range 6' }, 1);
  const again = newOpening(battlefield, rematchHeaders(old), 2);
  expect(publicHeaders(again)).toEqual({ ...publicHeaders(old), Rules: '2' });
});
