import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EAST, WEST } from '../../../../src-worker/rules/steam-diesel/map.ts';
import { obstacleTo } from '../../../../src-worker/rules/steam-diesel/orders/alarm.ts';
import { acknowledge } from '../../../../src-worker/rules/steam-diesel/orders/contact.ts';
import { ferryOrder, holdOrder } from '../../../../src-worker/rules/steam-diesel/orders/dispatch.ts';
import { readNote, writeNote } from '../../../../src-worker/rules/steam-diesel/orders/note.ts';
import { battle } from '../field.ts';
import { March } from './march.ts';

const FAR = 'infantry 27,17';
/** Contamination down column 8, open only below row 7. */
const WALL = Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map((row) => [`Row-${row}`, '8']));

describe('a march', () => {
  test('walks a hex a turn, and ends on arrival', () => {
    const march = new March(battle('infantry 4,4')).send('4,4', '6,4');
    expect(march.forecast).toMatchObject({ status: 'going', turns: 2, cost: 0 });
    expect([march.turn(), march.alarm]).toEqual(['move 4,4 5,4', undefined]);
    expect([march.turn(), march.alarm]).toEqual(['move 5,4 6,4', 'done 6,4']);
    expect(march.orders).toEqual([]);
  });

  test('drives as far as the stock allows, in the turns and for the cost that were forecast', () => {
    const march = new March(battle('diesel-light 4,4').setStock(WEST, 'fuel', 7)).send('4,4', '11,4');
    expect(march.forecast).toMatchObject({ resource: 'fuel', cost: 14, turns: 3 });
    expect([march.turn(), march.turn(), march.turn()]).toEqual([
      'move 4,4 7,4',
      'move 7,4 9,4',
      'move 9,4 11,4',
    ]);
  });

  test('takes steam through contamination, and diesel round it', () => {
    const stepsOf = (id: string) =>
      new March(battle(`${id} 6,4`, FAR, WALL)).send('6,4', '10,4').forecast.cost;
    expect([stepsOf('steam-car'), stepsOf('diesel-car')]).toEqual([4, 9]);
  });

  test('goes round a friend who stands still', () => {
    const march = new March(battle('infantry 4,4; builder 5,4')).send('4,4', '6,4');
    expect([march.advance(), march.field.at('6,4')]).toEqual([3, 'infantry 1']);
  });

  test('asks for help rather than burn fuel on a long way round a friend in a pass', () => {
    const wall = Object.fromEntries([0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((row) => [`Row-${row}`, '8']));
    const march = new March(battle('diesel-car 5,2; infantry 8,2', FAR, wall)).send('5,2', '11,2');
    expect([march.turn(), march.alarm]).toEqual(['move 5,2 7,2', 'stuck 7,2']);
  });

  test('ends beside a goal that another piece has taken', () => {
    const march = new March(battle('infantry 4,4')).send('4,4', '8,4');
    march.field.put(WEST, 'block 8,4');
    march.advance();
    expect([march.alarm, march.orders]).toEqual(['done 8,4', []]);
  });

  test('reports a road that is walled off', () => {
    const march = new March(battle('infantry 0,0')).send('0,0', '6,4');
    march.field.put(WEST, 'block 1,0; block 0,1');
    expect([march.turn(), march.alarm, march.forecast.status]).toEqual(['', 'stuck 0,0', 'no-road']);
  });

  test('is not stuck for having had its move this turn', () => {
    const { field, orders } = new March(battle('infantry 4,4').play('move 4,4 5,4')).send('5,4', '9,4');
    expect(obstacleTo({ state: field.state, orders })).toBeUndefined();
  });

  test('waits for income without an alarm, and reports when there is none', () => {
    const march = new March(battle('steam-light 4,4').setStock(WEST, 'water', 0)).send('4,4', '12,4');
    expect([march.turn(), march.alarm]).toEqual(['', undefined]);
    march.field.state.siteOwners.fill(EAST);
    expect(march.forecast.status).toBe('no-supply');
  });
});

describe('a group', () => {
  test('marches in file without treading on its own heels', () => {
    const march = new March(battle('infantry 3,4; infantry 4,4')).send('3,4 4,4', '9,4');
    expect(march.turn()).toBe('move 4,4 5,4; move 3,4 4,4');
  });

  test('does not keep its soldiers queuing behind vehicles that have no fuel', () => {
    const field = battle('infantry 4,4; diesel-light 5,4; diesel-light 4,3; diesel-light 4,5').setStock(
      WEST,
      'fuel',
      0,
    );
    expect(new March(field).send('4,4 5,4 4,3 4,5', '14,4').turn()).toMatch(/^move 4,4 3,[35]$/);
  });

  test('gives scarce fuel to its hindmost vehicle', () => {
    const field = battle('diesel-light 6,4; diesel-light 3,6').setStock(WEST, 'fuel', 4);
    expect(new March(field).send('6,4 3,6', '14,5').turn()).toMatch(/^move 3,6 [^;]+$/);
  });

  test('is not done until its captor is', () => {
    const march = new March(battle('infantry 5,0; steam-car 14,0')).send('5,0 14,0', '9,0');
    expect([march.advance(), march.alarm]).toEqual([4, 'done 9,0']);
  });

  test('always arrives, by legal actions, with a single alarm', () => {
    const hex = fc.tuple(fc.integer({ min: 3, max: 14 }), fc.integer({ min: 1, max: 12 })).map(String);
    const kind = fc.constantFrom('infantry', 'infantry', 'steam-car', 'diesel-car');
    const group = fc.uniqueArray(fc.tuple(kind, hex), {
      minLength: 2,
      maxLength: 9,
      selector: ([, at]) => at,
    });
    const property = fc.property(group, (units) => {
      const march = new March(battle(units.map((unit) => unit.join(' ')).join(';')));
      march.send(units.map(([, at]) => at).join(' '), '10,6').advance();
      expect([march.alarm?.split(' ')[0], march.orders]).toEqual(['done', []]);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('a capture', () => {
  test('takes a neutral site on arrival', () => {
    const march = new March(battle('infantry 7,0')).send('7,0', '9,0');
    expect([march.turn(), march.turn()]).toEqual(['move 7,0 8,0', 'move 8,0 9,0; capture 9,0']);
    expect(march.alarm).toBe('done 9,0');
  });

  test('stays a second turn on an enemy site', () => {
    const march = new March(battle('infantry 24,0')).send('24,0', '25,0');
    expect([march.forecast.turns, march.advance(), march.field.owner('25,0')]).toEqual([2, 2, 'west']);
  });
});

describe('a ferry', () => {
  test('fetches the soldier, drives, sets him down and has him capture', () => {
    const march = new March(battle('infantry 6,0; steam-car 3,0')).ferry('6,0', '13,0');
    expect(march.turn()).toBe('move 3,0 5,0; board 6,0 5,0');
    expect(march.forecast.cost).toBe(14);
    expect([march.turn(), march.alarm]).toEqual([
      'move 5,0 12,0; unload 12,0 13,0; capture 13,0',
      'done 13,0',
    ]);
  });

  test('has the soldier walk out to a diesel vehicle that cannot reach him', () => {
    const swamp = { 'Row-3': '6-10', 'Row-4': '6-10', 'Row-5': '6-10' };
    const march = new March(battle('infantry 8,4; diesel-car 3,4', FAR, swamp)).ferry('3,4', '13,0');
    march.advance();
    expect(march.field.owner('13,0')).toBe('west');
  });

  test('needs a partner', () => {
    const field = battle('infantry 6,0; builder 7,0');
    expect(ferryOrder(field.state, [], [field.unit('6,0')], field.hex('13,0'))).toBeNull();
  });
});

describe('contact', () => {
  test('halts an order a hex outside the enemy’s reach, until it is acknowledged', () => {
    const march = new March(battle('steam-car 4,4', 'infantry 14,4')).send('4,4', '13,4');
    expect([march.turn(), march.alarm, march.turn()]).toEqual(['move 4,4 11,4', 'contact 11,4', '']);
    march.orders = march.orders.map((order) => acknowledge(march.field.state, order));
    expect(march.turn()).toBe('move 11,4 13,4');
  });

  test('wakes a guard', () => {
    const march = new March(battle('infantry 4,4', 'infantry 8,4'));
    march.orders = [holdOrder(march.field.state, march.field.unit('4,4'))];
    expect([march.turn(), march.alarm]).toEqual(['', undefined]);
    expect([march.turn('move 8,4 7,4; end'), march.alarm]).toEqual(['', 'contact 4,4']);
  });

  test.each([
    ['infantry 3,8', 'fire 3,8 2,8; end', 'attacked 2,8'],
    ['infantry 2,0', 'capture 2,0; end', 'site-lost 2,0'],
  ])('is not the only alarm: %s', (enemy, reply, alarm) => {
    const march = new March(battle('infantry 10,12', enemy)).send('10,12', '16,12');
    march.turn(reply);
    expect(march.alarm).toBe(alarm);
  });
});

describe('the saved note', () => {
  const { field, orders } = new March(battle('infantry 4,4; steam-car 5,5')).send('4,4', '9,0');
  const saved = { kind: 'capture', unit: 0, soldier: -1, goal: '9,0', known: [] };

  test('keeps its format', () => {
    expect(writeNote(field.state, orders)).toEqual({ version: 1, orders: [saved] });
    expect(readNote(field.state, WEST, { version: 1, orders: [saved, saved] })).toEqual(orders);
  });

  test.each([
    { goal: '99,0' },
    { unit: 7 },
    { unit: 1 },
    { kind: 'ferry', soldier: 1 },
    { kind: 'dance' },
    { goal: '2,0' },
  ])('drops an order with %o', (fault) => {
    expect(readNote(field.state, WEST, { version: 1, orders: [{ ...saved, ...fault }] })).toEqual([]);
  });

  test('gives a side no hold on the other’s units', () => {
    expect(readNote(field.state, EAST, { version: 1, orders: [saved] })).toEqual([]);
  });
});
