import { expect, test } from 'vitest';
import { formatPhrase, type Message } from '#worker/core/phrase.ts';
import { intentAt, type Hand } from '#renderer/games/steam-diesel/input/aim.ts';
import { idleHexes, unusedChance } from '#renderer/games/steam-diesel/input/duties.ts';
import { battle as fighting } from '#renderer/games/steam-diesel/rulebook/battle.ts';
import { preparation, unitChapter } from '#renderer/games/steam-diesel/rulebook/preparation.ts';
import { battle, type Field } from '../rules/field.ts';
import { March } from '../standing-orders/march.ts';
import { finish } from '../standing-orders/play-out.ts';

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

/** The line under the map, once its quote is in. */
function promised(intent: ReturnType<typeof aim>) {
  return (intent?.proposal ? finish(intent.proposal.quote()) : intent)?.lines.map(english).join(' ');
}

const ui = () =>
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
  expect(promised(aim(ui(), from, to))).toBe(promise);
});

test('a quote tells all that an order brings about', () => {
  const field = battle(
    'steam-car 0,0; infantry 1,0; block 0,1; trench 12,0; diesel-light 4,4; diesel-light 4,6',
  );
  expect(promised(aim(field, '0,0', '12,0'))).toBe(
    'Standing order: march here, 2 turns. Needs 12 water. Wipes out the trench on 12,0. 1 unit makes way.',
  );
  const { orders } = new March(field.setStock(0, 'fuel', 4)).send('4,4', '8,4');
  expect(promised(aim(field, '4,6', '12,6', { orders }))).toBe(
    'Standing order: march here, 6 turns. Needs 16 fuel. Delays another order by 3 turns.',
  );
  field.state.turn = 58;
  expect(promised(aim(field, '4,6', '12,6'))).toBe(
    'Standing order: march here. The battle will end first. Needs 12 fuel.',
  );
});

test('Ferry with several soldiers sends them all, or says why not', () => {
  const ferry = (field: Field) =>
    promised(aim(field, '4,4', '12,5', { tool: 'ferry', units: [field.unit('4,4'), field.unit('4,6')] }));
  const field = battle('infantry 4,4; infantry 4,6; steam-car 5,4');
  expect(ferry(field)).toBe(
    'Each soldier needs an empty vehicle: 2 needed, 1 free. Select fewer, or cancel an order.',
  );
  expect(ferry(field.put(0, 'diesel-car 0,0; block 1,0; block 0,1'))).toBe(
    'No vehicle that is left can bring the soldier on 4,6 there. Leave him out.',
  );
  expect(ferry(field.put(0, 'diesel-car 5,6'))).toMatch(/^Standing order: ferry 2 soldiers here, 1 turn\./);
});

test('waypoints bend the path, and never turn it into a standing order', () => {
  const field = ui();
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

test('the rulebook has every rule, in order', () => {
  const ids = [unitChapter, ...preparation, ...fighting].flatMap(({ rules }) => rules.map(({ id }) => id));
  expect(ids).toEqual(Array.from({ length: 25 }, (_, index) => `S${index + 1}`));
});
