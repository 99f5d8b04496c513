import { describe, expect, test } from 'vitest';
import { Random } from '#worker/core/random.ts';
import { targetsFrom, threatsOf } from '#worker/games/steam-diesel/rules/fire.ts';
import { distance, hexesWithin } from '#worker/games/steam-diesel/rules/hex.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { battle } from './field.ts';

describe('fire', () => {
  test('S16: infantry attacks a neighbour', () => {
    const field = battle('infantry 8,8', 'steam-car 9,8; infantry 6,8');
    expect(field.refusal('fire 8,8 6,8')).toBe('The target is 2 hexes away, and the range is 1.');
    expect(field.play('fire 8,8 9,8').at('9,8')).toBe('steam-car 3');
  });

  test.each(['8,8', '9,9', '0,2', '27,3', '5,0', '6,17'])(
    'S16: a vehicle on %s hits all within 2, and no more',
    (name) => {
      const field = battle(`steam-car ${name}`);
      const { grid } = field.state.map;
      const from = field.hex(name);
      for (const hex of hexesWithin(grid, from, 3).filter((other) => other !== from)) {
        const line = `fire ${name} ${field.name(hex)}`;
        const shot = battle(`steam-car ${name}`, `infantry ${field.name(hex)}`);
        expect(shot.refusal(line) === null, line).toBe(distance(grid, from, hex) <= 2);
      }
    },
  );

  test('S16: a vehicle of either side screens, and infantry does not', () => {
    const shot = (west: string, east: string) =>
      battle(`steam-light 8,8; ${west}`, `diesel-heavy 10,8; ${east}`).refusal('fire 8,8 10,8');
    expect(shot('steam-car 9,8', '')).toBe('The steam armoured car on 9,8 is in the way.');
    expect(shot('', 'diesel-car 9,8')).toBe('The diesel armoured car on 9,8 is in the way.');
    expect([shot('infantry 9,8', ''), shot('', 'builder 9,8')]).toEqual([null, null]);
  });

  test('S17: blocks, turrets and headquarters screen', () => {
    expect(battle('steam-light 8,8; block 9,8', 'infantry 10,8').refusal('fire 8,8 10,8')).toMatch(
      /block on 9,8/,
    );
    expect(battle('steam-light 23,9', 'infantry 0,0; turret 24,9').refusal('fire 23,9 25,9')).toMatch(
      /turret on 24,9/,
    );
    expect(battle('steam-light 1,8', 'infantry 3,8').refusal('fire 1,8 3,8')).toMatch(/headquarters on 2,8/);
  });

  test('S17: a diagonal shot is prevented only when both hexes screen', () => {
    const field = battle('steam-light 8,8; block 7,7', 'infantry 8,6');
    expect(field.refusal('fire 8,8 8,6')).toBeNull();
    field.put(WEST, 'steam-car 8,7');
    expect(field.refusal('fire 8,8 8,6')).toBe('The shot cannot pass between 7,7 and 8,7: both screen it.');
    const target = targetsFrom(field.state, field.hex('8,8')).find(({ hex }) => hex === field.hex('8,6'));
    expect(target).toMatchObject({
      damage: 8,
      destroys: true,
      screenedBy: [field.hex('7,7'), field.hex('8,7')],
    });
  });

  test('S17: damage is fixed, nothing fires back, and friends cannot be attacked', () => {
    const field = battle('steam-medium 3,8; infantry 3,9', 'diesel-heavy 4,8');
    expect(field.listed('fire 3,8')).toEqual(['fire 3,8 4,8']);
    expect(field.refusal('fire 3,8 2,8')).toBe('There is no enemy or block on 2,8.');
    field.play('fire 3,8 4,8');
    expect([field.at('3,8'), field.at('4,8')]).toEqual(['steam-medium 7', 'diesel-heavy 8']);
  });

  test('S18: infantry deals 10 to a headquarters, from a trench or not, and vehicles their own damage', () => {
    const field = battle('infantry 24,9; engineer 26,9; trench 26,9; steam-car 25,7');
    expect(field.play('fire 24,9 25,9').at('25,9')).toBe('headquarters 70');
    expect(field.play('fire 26,9 25,9').at('25,9')).toBe('headquarters 60');
    expect(field.play('fire 25,7 25,9').at('25,9')).toBe('headquarters 58');
  });
});

describe('what a side can hit next turn', () => {
  const threatOn = (field: ReturnType<typeof battle>, name: string) =>
    threatsOf(field.state, EAST)[field.hex(name)];

  test('a vehicle threatens as far as its stock and income pay, and two hexes more', () => {
    const field = battle('infantry 0,0', 'diesel-light 20,8');
    expect([threatOn(field, '11,8'), threatOn(field, '10,8')]).toEqual([8, 0]);
  });

  test('a ferried soldier and a turret count', () => {
    const field = battle('infantry 0,0', 'steam-car 20,8; infantry 21,8; turret 26,9').setStock(
      EAST,
      'water',
      0,
    );
    expect(['16,8', '15,8', '27,9'].map((name) => threatOn(field, name))).toEqual([3, 2, 2]);
  });

  test('no shot of a random turn lands beyond it', () => {
    const random = new Random(1);
    for (let game = 0; game < 30; game++) {
      const field = battle(
        'infantry 12,8; diesel-heavy 13,6; diesel-heavy 14,11',
        'steam-car 16,8; infantry 15,8; diesel-car 17,7',
      );
      const threats = threatsOf(field.state, EAST);
      field.play('end');
      for (const verb of ['board', 'move', 'move', 'unload', 'move']) {
        const lines = field.listed(verb);
        if (lines.length > 0 && random.below(4) > 0) field.play(random.pick(lines));
      }
      for (const line of field.listed('fire'))
        expect(threats[field.hex(line.split(' ')[2])]).toBeGreaterThan(0);
    }
  });
});
