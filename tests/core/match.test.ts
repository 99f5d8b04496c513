import { describe, expect, test } from 'vitest';
import { branchOf } from '#worker/core/branch.ts';
import { Match } from '#worker/core/match.ts';
import { publicHeaders } from '#worker/core/opening.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import { ReplayIndex } from '#worker/core/replay-index.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { parseRecord } from '#worker/records/record.ts';
import { COLONY, linesOf, scriptedMatch, SKIRMISH } from './records.ts';

const open = (text: string) => parseRecord(text, 0).match;

function pass(match: Match, turns: number) {
  for (let turn = 0; turn < turns; turn++) {
    match.playText('end');
    match.rollDice();
  }
  return linesOf(match).filter((line) => line.startsWith('roll'));
}

describe('the dice', () => {
  test('are drawn from the seed by a rule that saved games depend on', () => {
    expect([0, 1, 2].map((roll) => deriveSeed(7, roll))).toMatchInlineSnapshot(`
      [
        2918224076,
        535953400,
        1722596936,
      ]
    `);
  });

  test('fall evenly', () => {
    const counts = Array(10).fill(0);
    for (let roll = 0; roll < 20_000; roll++) counts[deriveSeed(roll % 100, Math.floor(roll / 100)) % 10]++;
    for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(150);
  });

  test('come again after undo, in a fork and after a reload, and differ by seed', () => {
    const match = open(COLONY);
    const fork = match.fork();
    const rolls = pass(match, 4);
    match.rewind(3);
    expect(pass(match, 4)).toEqual(rolls);
    expect(pass(fork, 4)).toEqual(rolls);
    expect(pass(open(`${COLONY}end\n${rolls[0]}`), 3)).toEqual(rolls);
    expect(pass(open(COLONY.replace('Seed: 7', 'Seed: 8')), 4)).not.toEqual(rolls);
  });

  test('that are logged outrank the seed', () => {
    for (const roll of ['roll 3', 'roll 9']) expect(linesOf(open(`${COLONY}end\n${roll}`)).at(-1)).toBe(roll);
  });

  test('cannot be foreseen from what a computer player is told', () => {
    const [one, other] = [COLONY, COLONY.replace('Seed: 7', 'Seed: 8')].map(open);
    expect(publicHeaders(one.opening)).toEqual(publicHeaders(other.opening));
    expect(one.view(0)).toEqual(other.view(0));
  });
});

test('an illegal action changes nothing', () => {
  const match = open(SKIRMISH);
  expect(() => match.playText('move 36 35')).toThrow();
  expect(match.state).toEqual(open(SKIRMISH).state);
  expect(match.log).toHaveLength(5);
});

test('a log is cut into turns, each with the dice that follow it', () => {
  const match = open(`${COLONY}end\nroll 9\nrun e4`);
  expect(stretchesOf(match.log).map(({ turn, start, end }) => [turn, start, end])).toEqual([
    [0, 0, 1],
    [1, 1, 5],
    [2, 5, 6],
  ]);
});

test('a reel gives the state at any point, also after undo and new play', () => {
  const match = scriptedMatch('steam-diesel', 1, { Map: '36x64' });
  const replayIndex = new ReplayIndex(match);
  const random = new Random(1);
  expect(match.log.length).toBeGreaterThan(500);
  for (const length of [match.log.length, 500, 499, 120]) {
    match.rewind(length);
    if (!match.outcome) match.playText('resign');
    for (const position of [match.log.length, 0, random.below(length), length, random.below(length)]) {
      expect(replayIndex.stateAt(position)).toEqual(match.stateAt(position));
    }
    expect(replayIndex.events).toHaveLength(match.log.length);
  }
});

describe('a branch', () => {
  test('of a finished game keeps its secrets and its dice, and leaves it as it was', () => {
    const match = scriptedMatch('rocket-strike', 1);
    const { length } = match.log;
    const branch = branchOf(match, 80, 0, 5);
    expect(branch.state).toEqual(match.stateAt(80));
    expect(branch.opening.seed).toBe(match.opening.seed);
    expect(match.log).toHaveLength(length);
  });

  test.each([0, 1])(
    'of an unfinished game shows seat %i the same view, in another world with other dice',
    (seat) => {
      const match = scriptedMatch('rocket-strike', 1);
      match.rewind(150);
      const branch = branchOf(match, 150, seat, 5);
      expect(branch.view(seat)).toEqual(match.view(seat));
      expect(branch.view(1 - seat)).not.toEqual(match.view(1 - seat));
      expect(branch.opening.seed).not.toBe(match.opening.seed);
      // Nothing of the true secrets may steer it: a branch of another world with this view is the same branch.
      expect(branchOf(branchOf(match, 150, seat, 6), 150, seat, 5).state).toEqual(branch.state);
    },
  );
});
