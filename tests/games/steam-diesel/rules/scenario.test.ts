import { describe, expect, test } from 'vitest';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { hasTrench } from '#worker/games/steam-diesel/rules/pieces.ts';
import { describeGameContract } from '#tests/core/suite.ts';
import { Field, PLAIN } from './field.ts';

const START = {
  First: 'west',
  Deploys: 'none',
  Turns: '2',
  'West-Start': 'headquarters 2,8 turret 3,8 engineer 8,0 steam-light 8,8',
  'East-Start': 'headquarters 25,9 steam-car 10,8',
  'East-Start-2': 'infantry 7,0 27,17',
};
const begin = (headers = {}) => new Field({ ...START, ...headers }).play('lots west');

describeGameContract(
  steamDiesel,
  {
    scenario: {
      ...PLAIN,
      ...START,
      Deploys: 'east',
      Turns: '9',
      Works: 'block 9,9 trench 8,0',
      Objective: 'west deliver engineer 9,4',
      'East-Stock': '3 0',
    },
  },
  { seeds: 2, mayBeUnlisted: (text) => text.startsWith('move') },
);

describe('a start position', () => {
  test('holds pieces, works, stocks and sites, and may skip deployment', () => {
    const field = begin({
      Works: 'block 9,9 trench 8,0',
      'West-Stock': '20 5',
      Mines: 'west 2,0 9,0 neutral 25,17 18,17 13,0',
    });
    expect(['3,8', '8,8', '9,9', '27,17'].map((hex) => field.at(hex))).toEqual([
      'turret 1',
      'steam-light 6',
      'block 8',
      'infantry 1',
    ]);
    expect(hasTrench(field.state, field.hex('8,0'))).toBe(true);
    expect(field.state).toMatchObject({ phase: 'battle', actor: WEST, turn: 1 });
    expect(field.stock()).toEqual([28, 9]);
  });

  test('may fix the first player', () => {
    const field = new Field(START);
    expect(field.listed('')).toEqual(['lots west']);
    expect(field.refusal('lots east')).toBe('In this set-up the other side goes first.');
  });

  test('is free, so a side that deploys has its whole budget and may buy nothing', () => {
    const field = begin({ Deploys: 'east', Budget: '10', Infantry: '1' });
    expect(field.state.actor).toBe(EAST);
    expect(
      ['deploy steam-car 24,9', 'deploy infantry 24,9', 'end'].map((line) => field.refusal(line)),
    ).toEqual([null, null, null]);
    expect(field.play('end').state).toMatchObject({ phase: 'battle', actor: WEST });
  });

  test.each([
    [{ 'West-Start': 'headquarters 2,8' }, /needs a headquarters and a unit in “West-Start”/],
    [{ 'West-Start': 'headquarters 2,8 3,3 infantry 4,4' }, /no “headquarters” on 2,8/],
    [{ 'West-Start': 'headquarters 2,8 infantry 10,8' }, /no “infantry” on 10,8/],
    [{ 'West-Start': 'headquarters 2,8 turret 5,5' }, /no “turret” on 5,5/],
    [{ 'West-Start': 'headquarters 2,8 diesel-car 5,5', 'Row-5': '5' }, /no “diesel-car” on 5,5/],
    [{ 'West-Start': 'dragon 2,8' }, /“dragon” is neither/],
    [{ Works: 'block 9,0' }, /no “block” on 9,0/],
    [{ 'West-Stock': '20' }, /fuel and water/],
    [{ Objective: 'west deliver steam-light 9,0' }, /is a side and then/],
    [{ Objective: 'west sites 11' }, /is a side and then/],
    [{ Objective: 'west destroy diesel-heavy' }, /“East-Start” has no such unit/],
  ])('refuses %j', (headers, reason) => {
    expect(() => begin(headers)).toThrow(reason);
  });
});

test('a start position must leave a side that deploys room to do so', () => {
  const rows = Object.fromEntries(Array.from({ length: 16 }, (_, row) => [`Row-${row + 1}`, '0-6']));
  const headers = { ...rows, 'Row-0': '3-6', 'Row-17': '0-1 3-6' };
  expect(() => new Field({ ...headers, First: 'west' })).not.toThrow();
  expect(() => new Field({ ...headers, Works: 'block 0,0 1,0' })).toThrow(
    /“west” has too few free clean hexes/,
  );
});

describe('an objective', () => {
  test.each([
    ['west sites 3', 'move 8,0 9,0; capture 9,0', WEST, 'objective'],
    ['west deliver engineer 9,0', 'move 8,0 9,0', WEST, 'objective'],
    ['west deliver engineer 9,0', 'end; fire 7,0 8,0', EAST, 'objective-failed'],
    ['west destroy steam-car', 'fire 8,8 10,8', WEST, 'objective'],
    ['west raze', 'fire 8,8 10,8; end; end; end; end', EAST, 'objective-failed'],
    ['east survive', 'fire 8,8 10,8; end; end; end; end', EAST, 'objective'],
  ])('“%s” is settled by “%s”', (Objective, lines, winner, cause) => {
    expect(steamDiesel.outcome(begin({ Objective }).play(lines).state)).toEqual({ winner, cause });
  });
});
