import { expect, test } from 'vitest';
import type { Headers } from '#worker/core/headers.ts';
import { flawsIn } from './scenes.ts';

const BASE = {
  'Army-A': 'riders 10, archers 10',
  'Army-B': 'spearmen 10, clubmen 2',
  'Start-A': '30, 31',
  'Start-B': '39, 38',
};

test.each<[Headers, RegExp]>([
  [
    { 'Army-A': 'riders 10, archers 99', Budget: '9999' },
    /^fatal: Side A: the Archers at 31 have 99 men.* \[31\]$/,
  ],
  [{ 'Start-A': '30, 37' }, /^fatal: Side A: the Archers at 37 cannot start in the enemy’s zone. \[37\]$/],
  [{ 'Start-A': '30, 35', House: 'zone.columns 5' }, /^fatal: .*enemy’s zone. \[35\]$/],
  [
    { Rounds: '9', House: 'battle.rounds 5' },
    /^fatal: The battle lasts 9 rounds, and these rules allow only 5/,
  ],
  [{ Points: '9', House: 'battle.rounds 5' }, /^fatal: Nobody can earn 9 field points in 5 rounds/],
  [{ Points: '1', 'Start-A': '30, 34' }, /^fatal: .*before anyone moves. \[34\]$/],
  [{ Budget: '80' }, /^fatal: Side A’s army costs \d+, .*Any change on the Board lifts it/],
  [{ 'Start-A': '30, 30' }, /^fatal: .*1 to 8 different cells/],
  [
    { 'Start-A': '35, 30', 'Start-B': '09, 39' },
    /^warning: .*take the enemy camp in its very first turn. \[39\]$/,
  ],
  [{ 'Start-A': '35, 30', 'Start-B': '39, 26', 'Chief-B': '2' }, /^warning: .*enemy’s chief.* \[26\]$/],
  [{ Hold: 'B', Rounds: '1' }, /^warning: Side A has no squad that can reach the enemy camp in 1 round/],
  [{ 'Start-B': '39', 'Chief-B': '2' }, /^warning: Side B’s chief starts in reserve/],
])('%j has one flaw', (changes, flaw) => {
  expect(flawsIn({ ...BASE, ...changes })).toEqual([expect.stringMatching(flaw)]);
});

test('too many squads are marked from the last', () => {
  expect(flawsIn(BASE)).toEqual([]);
  expect(flawsIn({ ...BASE, House: 'field.squads 1' })[1]).toMatch(
    /Side B has 2 squads on the field.* \[38\]$/,
  );
  expect(flawsIn({ ...BASE, House: 'army.squads 1' })[0]).toMatch(/may have only 1. \[31\]$/);
});

test('an empty army is a flaw, and one left to chance is none', () => {
  expect(flawsIn({ 'Army-A': '' })).toEqual([expect.stringMatching(/^fatal: Side A has no squads/)]);
  expect(flawsIn({ Hold: 'A', Points: '1' })).toEqual([]);
});
