import { expect, test } from 'vitest';
import { intentAt, type Hand } from '../../../src-renderer/games/steam-diesel/command/aim.ts';
import { idleHexes, unusedChance } from '../../../src-renderer/games/steam-diesel/command/duties.ts';
import { explainPlan } from '../../../src-renderer/games/steam-diesel/explanation.ts';
import { battle as fighting } from '../../../src-renderer/games/steam-diesel/rulebook/battle.ts';
import { preparation, unitChapter } from '../../../src-renderer/games/steam-diesel/rulebook/preparation.ts';
import { formatPhrase, type Message } from '../../../src-worker/rules/phrase.ts';
import { END } from '../../../src-worker/rules/steam-diesel/action.ts';
import { battle, type Field } from '../../rules/steam-diesel/field.ts';

const english = ({ phrase, values }: Message) => formatPhrase('en', phrase, values);

function aim(field: Field, from: string, to: string, more: Partial<Hand> = {}) {
  const hand = {
    state: field.state,
    orders: [],
    units: [field.unit(from)],
    from: field.hex(from),
    tool: null,
    waypoints: [],
  };
  return intentAt({ ...hand, ...more }, field.hex(to));
}

const front = () =>
  battle(
    'diesel-medium 4,4; steam-car 5,4; infantry 3,4; builder 8,0',
    'diesel-heavy 6,4; steam-car 4,6; infantry 4,10',
  );

test.each([
  ['4,4', '4,2', 'Drive 2 hexes for 4 fuel, leaving 36.'],
  ['4,4', '4,6', 'Fire for 10 and destroy it.'],
  ['4,4', '6,4', 'The steam armoured car on 5,4 is in the way.'],
  ['5,4', '6,4', 'Fire for 2, leaving it 16 health.'],
  ['4,4', '4,10', 'Drive 4 hexes for 8 fuel, leaving 32. Fire for 10 and destroy it.'],
  ['3,4', '6,4', 'The target is 3 hexes away, and the range is 1.'],
  ['3,4', '2,4', 'Walk here.'],
  ['3,4', '0,4', 'Standing order: march here, 3 turns.'],
  ['8,0', '9,0', 'Standing order: capture this site, 1 turn.'],
  ['5,4', '20,2', 'Standing order: march here, 2 turns. Needs 16 water.'],
  ['4,4', '3,4', undefined],
])('from %s, a click on %s promises: %s', (from, to, promise) => {
  expect(aim(front(), from, to)?.lines.map(english).join(' ')).toBe(promise);
});

test('waypoints bend the path, and never turn it into a standing order', () => {
  const field = front();
  const waypoints = [field.hex('4,0')];
  expect(english(aim(field, '4,4', '4,2', { waypoints })!.lines[0])).toContain('Drive 6 hexes');
  expect(aim(field, '4,4', '20,2', { waypoints })!.isRefused).toBe(true);
});

test('a unit is idle while it can move or hit an enemy, and a block is no reason to ask', () => {
  const field = battle('infantry 4,4; infantry 8,8; block 10,8', 'diesel-car 6,4').play(
    'move 4,4 5,4; move 8,8 9,8',
  );
  expect(idleHexes(field.state, []).map((hex) => field.name(hex))).toEqual(['5,4']);
  expect(english(unusedChance(field.state)!)).toBe('Infantry on 5,4 can still fire.');
  expect(unusedChance(field.play('fire 5,4 6,4').state)).toBeNull();
});

test('a hint is explained by the weightiest thing that it does', () => {
  const field = front();
  const explain = (from: string, to: string) =>
    english(explainPlan(aim(field, from, to)!.actions, field.state));
  expect(explain('4,4', '4,10')).toBe('Destroys the infantry on 4,10.');
  expect(explain('5,4', '6,4')).toBe('Deals 2 damage, first to the diesel heavy tank on 6,4.');
  expect(explain('4,4', '4,2')).toBe('Moves 1 unit into position for 4 fuel and water.');
  expect(english(explainPlan([END], field.state))).toBe('Ends the turn and saves fuel and water.');
});

test('the rulebook has every rule, in order', () => {
  const ids = [unitChapter, ...preparation, ...fighting].flatMap(({ rules }) => rules.map(({ id }) => id));
  expect(ids).toEqual(Array.from({ length: 25 }, (_, index) => `S${index + 1}`));
});
