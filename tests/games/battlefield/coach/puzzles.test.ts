import { expect, test } from 'vitest';
import { inBothLanguages } from '#worker/core/phrase.ts';
import { coachNames } from '#worker/games/battlefield/coach/names.ts';
import { puzzleRules } from '#worker/games/battlefield/coach/puzzles.ts';
import type { Goal } from '#worker/protocol/coach.ts';
import { english, line, position } from './positions.ts';

const battle = position('archers 10 @33, riders 10 @23', 'swordsmen 5 @36, clubmen 20 @26');

function lack(goal: Goal, orders: string) {
  const shortfall = puzzleRules.shortfall(goal, line(battle, `${orders}; end`).orders);
  return shortfall && english(shortfall);
}

test('a named squad must be destroyed, in any way', () => {
  const goal = { kind: 'destroy', troop: 'swordsmen', cell: '36' };
  expect(inBothLanguages([{ phrase: coachNames.goals.destroy, values: goal }]).ru).toMatch(
    /^Уничтожьте в этот ход вражеских мечников в клетке 36\./,
  );
  expect(lack(goal, 'shoot 33 36')).toBe('The enemy swordsmen on 36 still have 4 men.');
  expect(lack(goal, 'shoot 33 36; 23>24>25>35>36; strike 36')).toBeNull();
});

test('a count of men bounds both sides’ losses', () => {
  const goal = { kind: 'kill', kills: 5, losses: 0 };
  expect(lack(goal, 'shoot 33 26')).toBe('That kills 4 men, and the goal is 5.');
  expect(lack(goal, '23>24>25>26; strike 26')).toBe('That loses 3 men, and you may lose none.');
  expect(lack(goal, 'shoot 33 36; 23>24>25>35>36; strike 36')).toBeNull();
});
