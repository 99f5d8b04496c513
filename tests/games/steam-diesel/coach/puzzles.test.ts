import { expect, test } from 'vitest';
import { Random } from '#worker/core/random.ts';
import { coachNames } from '#worker/games/steam-diesel/coach/names.ts';
import { obvious } from '#worker/games/steam-diesel/coach/obvious.ts';
import { puzzles } from '#worker/games/steam-diesel/coach/puzzles.ts';
import { battle, type Field } from '../rules/field.ts';
import { actionsIn, said, turnOf } from './lines.ts';

/** The first goal that `solution` sets, its idea, and what `attempt` lacks of it. */
function puzzleOf(field: Field, solution: string, attempt: string) {
  const turn = turnOf(field, solution);
  const [goal] = puzzles.goalsOf(turn);
  expect(puzzles.shortfall(goal, turn)).toBeNull();
  const phrase = coachNames.goals[goal.kind as keyof typeof coachNames.goals];
  const lack = puzzles.shortfall(goal, turnOf(field, attempt))!;
  return [said({ phrase, values: goal }).en, puzzles.ideaOf(goal, turn), said(lack).en];
}

test('a site makes a puzzle if it takes more than a step', () => {
  const field = battle('infantry 8,0; steam-car 11,0', 'infantry 9,0; infantry 27,17');
  expect(puzzleOf(field, 'fire 11,0 9,0; move 8,0 9,0; capture 9,0', 'fire 8,0 9,0')).toMatchInlineSnapshot(`
    [
      "Capture the mine on 9,0 in this turn, without letting the enemy win in reply.",
      "breach",
      "That does not capture the mine on 9,0.",
    ]
  `);
  expect(puzzles.goalsOf(turnOf(battle('infantry 8,0'), 'move 8,0 9,0; capture 9,0'))).toEqual([]);
});

test('a vehicle makes a puzzle if no one gun destroys it', () => {
  const guns = 'diesel-light 10,8; steam-light 12,6';
  const field = battle(guns, 'diesel-light 12,8; infantry 27,17');
  expect(puzzleOf(field, 'fire 10,8 12,8; fire 12,6 12,8', 'fire 10,8 12,8')).toMatchInlineSnapshot(`
    [
      "Destroy the diesel light tank on 12,8 in this turn, without letting the enemy win in reply.",
      "joint-fire",
      "The enemy diesel light tank on 12,8 still has 4 health.",
    ]
  `);
  expect(puzzles.goalsOf(turnOf(battle(guns, 'steam-car 12,8; infantry 27,17'), 'fire 10,8 12,8'))).toEqual(
    [],
  );
});

test('several kills make a puzzle', () => {
  const field = battle(
    'infantry 8,4; infantry 8,6; infantry 8,8',
    'infantry 9,4; infantry 9,6; infantry 9,8; infantry 27,17',
  );
  expect(puzzleOf(field, 'fire 8,4 9,4; fire 8,6 9,6; fire 8,8 9,8', 'fire 8,4 9,4')).toMatchInlineSnapshot(`
    [
      "Destroy 3 enemy units in this turn, without letting the enemy win in reply. Passengers count too.",
      "kill",
      "That destroys only 1 unit, and the goal is 3.",
    ]
  `);
});

test('a win by one shot is obvious', () => {
  const field = battle('infantry 26,17');
  expect(obvious(field.state, new Random(1))).toEqual(actionsIn(field, 'fire 26,17 27,17'));
});
