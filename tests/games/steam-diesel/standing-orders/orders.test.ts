import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { obstacleTo } from '#worker/games/steam-diesel/standing-orders/alarm.ts';
import { acknowledge } from '#worker/games/steam-diesel/standing-orders/contact.ts';
import { carryOut, endingActions } from '#worker/games/steam-diesel/standing-orders/errand.ts';
import { ferryOrders } from '#worker/games/steam-diesel/standing-orders/ferry.ts';
import { readNote, writeNote } from '#worker/games/steam-diesel/standing-orders/note.ts';
import { permit } from '#worker/games/steam-diesel/standing-orders/outlook.ts';
import { battle } from '../rules/field.ts';
import { March } from './march.ts';

const FAR = 'infantry 27,17';
/** Contamination down column 8, open only below row 7. */
const WALL = Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map((row) => [`Row-${row}`, '8']));

describe('a march', () => {
  test('walks a hex a turn, and ends on arrival', () => {
    const march = new March(battle('infantry 4,4')).send('4,4', '6,4');
    expect(march.quotes).toMatchObject([{ outcome: 'done', turns: 2, cost: { fuel: 0, water: 0 } }]);
    expect([march.turn(), march.alarm]).toEqual(['move 4,4 5,4', undefined]);
    expect([march.turn(), march.alarm]).toEqual(['move 5,4 6,4', 'done 6,4']);
    expect(march.orders).toEqual([]);
  });

  test('drives as far as the stock allows, in the turns and for the cost that were quoted', () => {
    const march = new March(battle('diesel-light 4,4').setStock(WEST, 'fuel', 7)).send('4,4', '11,4');
    expect(march.quotes).toMatchObject([{ cost: { fuel: 14 }, turns: 3 }]);
    expect([march.turn(), march.turn(), march.turn()]).toEqual([
      'move 4,4 7,4',
      'move 7,4 9,4',
      'move 9,4 11,4',
    ]);
  });

  test('takes steam through contamination, and diesel round it', () => {
    const stepsOf = (id: string) =>
      new March(battle(`${id} 6,4`, FAR, WALL)).send('6,4', '10,4').quotes[0].road.length - 1;
    expect([stepsOf('steam-car'), stepsOf('diesel-car')]).toEqual([4, 9]);
  });

  test('goes round a friend who stands still', () => {
    const march = new March(battle('infantry 4,4; builder 5,4')).send('4,4', '6,4');
    expect([march.advance(), march.field.at('6,4')]).toEqual([3, 'infantry 1']);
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
    expect([march.turn(), march.alarm, march.status]).toEqual(['', 'stuck 0,0', 'no-road']);
  });

  test('is not stuck for having had its move this turn', () => {
    const { field, orders } = new March(battle('infantry 4,4').play('move 4,4 5,4')).send('5,4', '9,4');
    expect(obstacleTo({ state: field.state, orders })).toBeUndefined();
  });

  test('waits for income without an alarm, and reports when there is none', () => {
    const march = new March(battle('steam-light 4,4').setStock(WEST, 'water', 0)).send('4,4', '12,4');
    expect([march.turn(), march.alarm]).toEqual(['', undefined]);
    march.field.state.siteOwners.fill(EAST);
    expect(march.quotes).toMatchObject([{ outcome: 'no-supply', cost: { water: 4 } }]);
    expect([march.turn(), march.alarm, march.status]).toEqual(['move 4,4 6,4', 'stuck 6,4', 'no-supply']);
  });
});

describe('friends in the way', () => {
  /** Diesel gets past columns 6 to 10 only along row 2. */
  const PASS = Object.fromEntries(
    [...Array(18).keys()]
      .filter((row) => row !== 2)
      .map((row) => [`Row-${row}`, row % 17 ? '6-10' : '6-8 10']),
  );
  const hemmedIn = 'infantry 5,4; infantry 4,5; infantry 3,5; infantry 3,4; infantry 3,3; infantry 4,3';

  test('an idle soldier steps out of a pass', () => {
    const march = new March(battle('diesel-car 5,2; infantry 8,2', FAR, PASS)).send('5,2', '11,2');
    expect(march.quotes).toMatchObject([{ turns: 1, displaced: new Set([march.field.unit('8,2')]) }]);
    expect([march.turn(), march.alarm]).toEqual([
      expect.stringMatching(/^move 8,2 \S+; move 5,2 11,2$/),
      'done 11,2',
    ]);
  });

  test('one of a ring lets a vehicle out', () => {
    const march = new March(battle(`steam-car 4,4; ${hemmedIn}`)).send('4,4', '12,4');
    expect([march.turn().split('; ').length, march.field.at('12,4')]).toEqual([2, 'steam-car 4']);
  });

  test('what a vehicle spends to make way is in the price', () => {
    const march = new March(battle('diesel-car 5,2; diesel-light 10,2', FAR, PASS)).send('5,2', '12,2');
    const [{ cost }] = march.quotes;
    march.turn();
    expect([cost.fuel, march.field.stock()[0], march.orders]).toEqual([7 + 4, 40 - 11 + 4, []]);
  });

  test('a guard stays at its post', () => {
    const march = new March(battle('diesel-car 5,2; infantry 8,2', FAR, PASS))
      .send('5,2', '11,2')
      .guard('8,2');
    expect([march.turn(), march.alarm, march.status]).toEqual(['', 'stuck 5,2', 'no-road']);
  });

  test('two columns that meet in a pass both get through, on the least fuel', () => {
    const field = battle(
      'diesel-light 6,2; diesel-light 7,2; diesel-light 9,2; diesel-light 10,2',
      FAR,
      PASS,
    );
    const march = new March(field.setStock(WEST, 'fuel', 4)).send('6,2 7,2', '14,2').send('9,2 10,2', '2,2');
    const { quotes } = march;
    let turns = 0;
    for (; march.orders.length > 0 && turns < 99; turns++) march.turn();
    expect(quotes.map(({ outcome }) => outcome)).toEqual(Array(4).fill('done'));
    expect(turns).toBe(Math.max(...quotes.map((quote) => quote.turns)));
  });

  test('a vehicle backs out of a dead end to let the one at its far end out', () => {
    const field = battle('diesel-car 8,2; diesel-car 10,2; block 11,2', FAR, {
      ...PASS,
      'Row-1': '6-11',
      'Row-3': '6-11',
    });
    const march = new March(field.play('move 10,2 9,2; end; end')).send('8,2', '10,2');
    march.advance();
    expect([march.alarm, field.unit('10,2')]).toEqual(['done 10,2', 0]);
  });

  test('an idle vehicle leaves a site to the soldier who is to capture it', () => {
    const march = new March(battle('infantry 6,0; steam-car 9,0')).send('6,0', '9,0');
    expect([march.advance(), march.field.owner('9,0')]).toEqual([3, 'west']);
  });

  describe('trenches', () => {
    test('are driven round', () => {
      const march = new March(battle('steam-car 4,4; trench 6,4; trench 6,3; trench 6,5')).send(
        '4,4',
        '20,4',
      );
      march.advance();
      expect([march.alarm, march.field.state.trenches.filter(Boolean).length]).toEqual(['done 20,4', 3]);
    });

    test('are in the quote where there is no other road', () => {
      const march = new March(battle('diesel-car 5,2; trench 8,2', FAR, PASS)).send('5,2', '11,2');
      expect(march.quotes).toMatchObject([{ outcome: 'done', crushed: [march.field.hex('8,2')] }]);
    });

    test('dug after the order halt it, until the player has it carry on', () => {
      const march = new March(battle('diesel-car 5,2', FAR, PASS)).send('5,2', '11,2');
      march.field.put(WEST, 'trench 8,2');
      expect([march.turn(), march.alarm]).toEqual(['', 'trench 5,2']);
      march.orders = [permit(march.field.state, march.orders, march.orders[0]).order];
      expect(march.turn()).toBe('move 5,2 11,2');
    });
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

  test('that wins the battle leaves no turn to end', () => {
    const { field, orders } = new March(battle('infantry 8,0')).send('8,0', '9,0');
    const scenario = { placements: [], deployers: [], objective: { kind: 'sites', seat: WEST, count: 3 } };
    Object.assign(field.state.setup, { scenario });
    const progress = carryOut(field.state, orders);
    expect([progress.state.winner, endingActions(progress)]).toEqual([WEST, progress.actions]);
  });

  test('stays a second turn on an enemy site', () => {
    const march = new March(battle('infantry 24,0')).send('24,0', '25,0');
    expect([march.quotes[0].turns, march.advance(), march.field.owner('25,0')]).toEqual([2, 2, 'west']);
  });
});

describe('a ferry', () => {
  test('fetches the soldier, drives, sets him down and has him capture', () => {
    const march = new March(battle('infantry 6,0; steam-car 3,0')).ferry('6,0', '13,0');
    expect(march.turn()).toBe('move 3,0 5,0; board 6,0 5,0');
    expect(march.quotes[0].cost.water).toBe(14);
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

  test('takes diesel as near as it can to a contaminated goal, and the soldier walks on', () => {
    const swamp = Object.fromEntries([2, 3, 4, 5, 6].map((row) => [`Row-${row}`, '10-14']));
    const march = new March(battle('infantry 4,4; diesel-car 5,4', FAR, swamp)).ferry('4,4', '12,4');
    expect([march.quotes[0].turns, march.advance(), march.field.at('12,4')]).toEqual([3, 3, 'infantry 1']);
  });

  test('sets the soldier down where a block closes the road, if he can walk the rest', () => {
    const swamp = { 'Row-3': '10-14', 'Row-4': '12-14', 'Row-5': '10-14' };
    const march = new March(battle('infantry 4,4; diesel-car 5,4; block 11,4', FAR, swamp)).ferry(
      '4,4',
      '12,4',
    );
    march.advance();
    expect([march.alarm, march.field.at('12,4')]).toEqual(['done 12,4', 'infantry 1']);
  });

  test.each([
    ['is walled in', 'steam-car 0,0; block 1,0; block 0,1', 40],
    ['has no water, and no well', 'steam-car 3,2', 0],
  ])('passes over a vehicle that %s', (_, unfit, water) => {
    const field = battle(`infantry 2,2; diesel-heavy 9,9; ${unfit}`).setStock(WEST, 'water', water);
    field.state.map.sites.forEach(({ resource }, site) => {
      if (resource === 'water') field.state.siteOwners[site] = EAST;
    });
    expect(new March(field).ferry('2,2', '13,0').orders).toMatchObject([{ unit: field.unit('9,9') }]);
  });

  test('sends every soldier who is selected, each to a hex of his own', () => {
    const march = new March(battle('infantry 4,4; builder 4,6; steam-car 3,4; diesel-car 3,6')).ferry(
      '4,4 4,6',
      '13,0',
    );
    const goals = march.orders.map(({ goal }) => goal);
    while (march.orders.length > 0) march.turn();
    expect([march.field.owner('13,0'), goals.map((goal) => march.field.at(march.field.name(goal)))]).toEqual([
      'west',
      ['infantry 1', 'builder 1'],
    ]);
  });

  test('needs a partner', () => {
    const field = battle('infantry 6,0; builder 7,0');
    expect(ferryOrders(field.state, [], [field.unit('6,0')], field.hex('13,0'))).toEqual({
      lacking: 'vehicle',
      needed: 1,
      free: 0,
    });
  });
});

describe('contact', () => {
  test('halts an order a hex outside the enemy’s reach, until it is acknowledged', () => {
    const march = new March(battle('steam-car 4,4', 'infantry 14,4')).send('4,4', '13,4');
    expect(march.quotes).toMatchObject([{ turns: 2, halt: march.field.hex('11,4') }]);
    expect([march.turn(), march.alarm, march.turn()]).toEqual(['move 4,4 11,4', 'contact 11,4', '']);
    march.orders = march.orders.map((order) => acknowledge(march.field.state, order));
    expect(march.turn()).toBe('move 11,4 13,4');
  });

  test('wakes a guard', () => {
    const march = new March(battle('infantry 4,4', 'infantry 8,4')).guard('4,4');
    expect([march.turn(), march.alarm]).toEqual(['', undefined]);
    expect([march.turn('move 8,4 7,4; end'), march.alarm]).toEqual(['', 'contact 4,4']);
  });

  test('with a known enemy raises an alarm once there is a shot at it', () => {
    const march = new March(battle('infantry 4,4', 'infantry 6,3')).send('4,4', '12,4');
    expect([march.advance(), march.alarm]).toEqual([2, 'shot 6,4']);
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

  test('of release 1 is read and carried out, in every kind', () => {
    const old = battle('infantry 4,4; steam-car 5,5; infantry 6,2; diesel-light 3,6; builder 3,9');
    const march = new March(old);
    march.orders = readNote(old.state, WEST, {
      version: 1,
      orders: [
        { kind: 'ferry', unit: 1, soldier: 0, goal: '13,0', known: [] },
        { kind: 'capture', unit: 2, soldier: -1, goal: '9,0', known: [] },
        { kind: 'march', unit: 3, soldier: -1, goal: '12,6', known: [-1] },
        { kind: 'hold', unit: 4, soldier: -1, goal: '3,9', known: [] },
      ],
    });
    for (let turn = 0; turn < 5; turn++) march.turn();
    expect([old.owner('13,0'), old.owner('9,0'), old.at('12,6')]).toEqual([
      'west',
      'west',
      'diesel-light 12',
    ]);
    expect(march.orders).toMatchObject([{ kind: 'hold' }]);
  });

  test('keeps the right of way, and leave to crush a trench', () => {
    const order = { ...orders[0], crushes: [field.hex('6,4')], hasRightOfWay: true };
    expect(readNote(field.state, WEST, writeNote(field.state, [order]))).toEqual([order]);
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
