import { describe, expect, test } from 'vitest';
import { newOpening } from '#worker/core/opening.ts';
import { costOf, faultOf } from '#worker/games/battlefield/rules/army.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { musterArmy, PRESETS } from '#worker/games/battlefield/rules/presets.ts';
import { STANDARD_RULESET } from '#worker/games/battlefield/rules/ruleset.ts';
import { formatRecord, parseRecord } from '#worker/records/record.ts';
import { A, Battle } from './battle.ts';

const armyOf = (text: string) => new Battle(text, 'clubmen 1').match.opening.setup.armies[A];
const repeat = (squad: string, count: number) => Array(count).fill(squad).join(', ');

describe('a record', () => {
  const example = `Game: battlefield
Rules: 1
Army-A: clubmen 10, archers 12
Army-B: spearmen 10, riders 5
Ambush: off

place 1 33      # roster number, cell
end             # ends a side's placing, or its half
place 1 36
end
move 33 34      # one step
`;

  test('replays as typed', () => {
    const { match } = parseRecord(example, 1);
    expect([match.log.length, match.actor, match.turn]).toEqual([5, A, 1]);
  });

  test('names the line and the reason of a fault', () => {
    const fault = (line: number, message: RegExp) =>
      expect.objectContaining({ line, message: expect.stringMatching(message) });
    expect(() => parseRecord(`${example}move 34 36`, 1)).toThrow(fault(12, /36 is not next to 34/));
    expect(() => parseRecord(example.replace('riders', 'Драконы'), 1)).toThrow(fault(4, /“Драконы 5”/));
    expect(() => parseRecord(example.replace(/Army-B.*/, ''), 1)).toThrow(/Army-B/);
  });

  test.each([
    'Clubmen 10 ,ARCHERS  12,',
    '10 clubmen; 12 archers.',
    'clubmen x10 + archers × 12',
    '10x clubman, archer12',
    'Дубинщики 10, 12 лучников',
  ])('takes the army “%s”', (text) => {
    expect(armyOf(text)).toEqual(armyOf('clubmen 10, archers 12'));
  });
});

describe('armies', () => {
  test('B5: a squad is 1 to 30 men, costing 100 at most', () => {
    expect(armyOf('clubmen 30, archers 20')).toHaveLength(2);
    expect(() => armyOf('clubmen 0')).toThrow('1 to 30 men, not 0');
    expect(() => armyOf('clubmen 31')).toThrow('1 to 30 men, not 31');
    expect(() => armyOf('clubmen 5, riders 15')).toThrow('Squad 2 (Riders) must have 1 to 14 men');
  });

  test('B6: an army is 1 to 12 squads within the budget', () => {
    expect(armyOf(repeat('clubmen 1', 12))).toHaveLength(12);
    expect(() => armyOf(repeat('clubmen 1', 13))).toThrow('this one has 13');
    expect(() => armyOf(',')).toThrow('this one has 0');
    expect(() => armyOf(`${repeat('archers 20', 4)}, clubmen 1`)).toThrow(
      'costs 403, over the budget of 400',
    );
    expect(() => new Battle('archers 20', 'archers 20', { Budget: '99' })).toThrow('budget of 99');
  });

  test('B6: every preset is legal at every budget, and spends nearly all of a usual one', () => {
    for (const preset of PRESETS) {
      for (const budget of [3, 4, 10, 50, 250, 400, 777, 1200, 9999]) {
        expect(faultOf(STANDARD_RULESET, musterArmy(STANDARD_RULESET, preset, budget), budget)).toBeNull();
      }
      expect(costOf(STANDARD_RULESET, musterArmy(STANDARD_RULESET, preset, 400))).toBeGreaterThanOrEqual(380);
    }
  });

  test('a side given no army gets a preset, and a given army stays', () => {
    const setups = [1, 2, 3, 4, 5, 6].map(
      (seed) => newOpening(battlefield, { 'army-a': 'riders 3' }, seed).setup,
    );
    for (const { armies } of setups) expect(armies[A]).toEqual([{ type: 'riders', men: 3 }]);
    expect(new Set(setups.map(({ armies }) => JSON.stringify(armies))).size).toBeGreaterThan(1);
  });
});

test('B8: the time limit is an option, off or in minutes', () => {
  const clocked = (Clock: string) => new Battle('clubmen 1', 'clubmen 1', { Clock }).match;
  expect(clocked('off').opening.setup.clockMinutes).toBeNull();
  expect(formatRecord({ match: clocked('20'), title: '' })).toContain('Clock: 20');
  expect(() => clocked('0')).toThrow(/Clock/);
});
