import { describe, expect, test } from 'vitest';
import { readAction } from '#worker/core/notation.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { destinationsOf } from '#worker/games/steam-diesel/rules/movement.ts';
import { STANDARD_RULES } from '#worker/games/steam-diesel/rules/ruleset.ts';
import { unitsOf } from '#worker/games/steam-diesel/rules/state.ts';
import { moveCost } from '#worker/games/steam-diesel/rules/units.ts';
import { battle, Field } from './field.ts';

describe('a turn', () => {
  test('S11: sites pay as their owner’s turn starts, the first included, and stocks keep', () => {
    const field = new Field().play('lots west; headquarters 2,8; deploy infantry 3,8; end');
    field.play('headquarters 25,9; deploy infantry 24,9; end');
    expect(field.events.at(-1)).toEqual({ kind: 'turn', seat: WEST, turn: 1, fuel: 4, water: 4 });
    expect([field.stock(WEST), field.stock(EAST)]).toEqual([
      [4, 4],
      [10, 10],
    ]);
    field.play('end; end');
    expect([field.stock(WEST), field.stock(EAST)]).toEqual([
      [8, 8],
      [14, 14],
    ]);
  });

  test('S11: a second mine doubles the fuel', () => {
    expect(battle('infantry 9,0').play('capture 9,0; end; end').stock()).toEqual([48, 44]);
  });

  test('S12: a unit moves once and then may fire once', () => {
    const field = battle('diesel-car 5,8', 'diesel-heavy 10,8').play('move 5,8 8,8');
    expect(field.refusal('move 8,8 7,8')).toBe('This unit has already moved this turn.');
    expect(field.play('fire 8,8 10,8').refusal('fire 8,8 10,8')).toBe(
      'It has already fired or worked this turn.',
    );
    expect(field.play('end; end').refusal('move 8,8 7,8')).toBeNull();
  });

  test('S12: a unit that has fired or worked cannot move', () => {
    const field = battle('diesel-car 8,8; engineer 5,5', 'diesel-heavy 10,8').play('fire 8,8 10,8; dig 5,5');
    expect(field.refusal('move 8,8 7,8')).toBe('A unit cannot move after firing or working.');
    expect(field.listed('')).toEqual(['end']);
  });

  test('S12: only one’s own units take orders', () => {
    expect(battle('infantry 5,8').refusal('move 27,17 26,17')).toBe('You have no unit on 27,17.');
  });
});

describe('moving', () => {
  test('S13: infantry walks to a free neighbour, for nothing', () => {
    const field = battle('infantry 3,8');
    expect(field.listed('move')).toHaveLength(5);
    expect(field.refusal('move 3,8 5,8')).toBe('Infantry walks one hex a turn.');
    expect(field.refusal('move 3,8 2,8')).toBe('2,8 is not free.');
    expect(field.play('move 3,8 4,8').stock()).toEqual([40, 40]);
  });

  test('S13: a vehicle goes up to 10 hexes, and pays its use for each in its own resource', () => {
    const field = battle('diesel-light 5,8; steam-car 5,4');
    expect(field.refusal('move 5,8 16,8')).toBe('No open path of at most 10 steps leads to 16,8.');
    expect(field.play('move 5,8 15,8; move 5,4 5,6').stock()).toEqual([20, 38]);
  });

  test('S13: it goes only as far as the stock pays', () => {
    const field = battle('diesel-light 5,8').setStock(WEST, 'fuel', 8);
    expect(field.refusal('move 5,8 11,8')).toBe('Needs 12 fuel, you have 8.');
    const costs = destinationsOf(field.state, field.unit('5,8')).map(({ cost }) => cost);
    expect(new Set(costs)).toEqual(new Set([2, 4, 6, 8]));
  });

  test.each(['infantry 6,8', 'block 6,8'])('S13: the path bends round %s', (obstacle) => {
    const field = battle(`steam-car 5,8; ${obstacle}`).play('move 5,8 7,8');
    expect(field.stock()).toEqual([40, 37]);
  });

  test('S13: waypoints fix a longer path, which the record keeps by its bends', () => {
    const field = battle('steam-car 5,8');
    const action = readAction(steamDiesel, field.state, 'move 5,8 5,7 6,6 8,6 9,8');
    expect(steamDiesel.formatAction(field.state, action)).toBe('move 5,8 6,6 8,6 9,8');
    const [moved] = field.play('move 5,8 6,6 8,6 9,8').events;
    expect(moved).toMatchObject({
      cost: 6,
      path: '5,8 5,7 6,6 7,6 8,6 8,7 9,8'.split(' ').map((name) => field.hex(name)),
    });
  });

  test('S13: waypoints make no path longer than 10 steps, and none that passes its own start', () => {
    const field = battle('steam-car 5,8');
    expect(field.refusal('move 5,8 11,8 6,8')).toMatch(/No open path/);
    expect(field.refusal('move 5,8 6,8 5,8 4,8')).toBe('5,8 is not free.');
    expect(field.refusal('move 5,8 5,8')).toBe('5,8 is not free.');
  });

  test('S14: contamination stops diesel alone', () => {
    const field = battle('diesel-car 5,8; steam-car 5,4; infantry 5,12', undefined, {
      'Row-8': '6',
      'Row-4': '6',
      'Row-12': '6',
    });
    expect(field.refusal('move 5,8 6,8')).toBe('Diesel vehicles cannot enter contaminated ground.');
    expect(field.play('move 5,8 7,8; move 5,4 7,4; move 5,12 6,12').stock()).toEqual([37, 38]);
  });
});

describe('carrying', () => {
  test('S15: a passenger doubles the use, and may fire once set down, but not move', () => {
    const field = battle('infantry 4,8; diesel-light 5,8', 'diesel-car 10,8');
    field.play('board 4,8 5,8; move 5,8 8,8; unload 8,8 9,8');
    expect(field.stock()).toEqual([28, 40]);
    expect(moveCost(STANDARD_RULES.units['diesel-light'], 3, true)).toBe(12);
    expect(field.refusal('move 9,8 9,9')).toMatch(/already moved/);
    expect(field.play('fire 9,8 10,8').at('10,8')).toBe('diesel-car 7');
  });

  test('S15: boarding is the infantry’s move, onto a friendly neighbour', () => {
    const field = battle('infantry 3,8; infantry 7,9; steam-car 5,8; steam-car 6,8', 'steam-car 8,9');
    expect(field.refusal('board 3,8 5,8')).toBe('5,8 is not a neighbouring hex.');
    expect(field.refusal('board 7,9 8,9')).toBe('You have no vehicle on 8,9.');
    expect(field.refusal('board 6,8 5,8')).toBe('Only infantry can be carried.');
    expect(field.play('move 3,8 4,8').refusal('board 4,8 5,8')).toMatch(/already moved/);
  });

  test('S15: a vehicle holds one unit, and takes one aboard a turn', () => {
    const field = battle('infantry 4,8; builder 6,8; steam-car 5,8').play('board 4,8 5,8');
    expect(field.refusal('board 6,8 5,8')).toBe('This vehicle already carries a unit.');
    expect(field.play('unload 5,8 5,9').refusal('board 6,8 5,8')).toBe(
      'A vehicle takes aboard only one unit a turn.',
    );
    expect(field.refusal('unload 5,8 4,8')).toBe('Nobody is aboard.');
  });

  test('S15: boarding and setting down are free, and may follow the move and the shot', () => {
    const field = battle('infantry 7,9; steam-car 5,8', 'diesel-heavy 9,8');
    field.play('move 5,8 7,8; fire 7,8 9,8; board 7,9 7,8');
    expect(field.refusal('unload 7,8 9,8')).toMatch(/not a neighbouring/);
    expect(field.play('unload 7,8 8,8').stock()).toEqual([40, 38]);
  });

  test('S15: a passenger set down in a later turn has moved', () => {
    const field = battle('infantry 4,8; steam-car 5,8').play('board 4,8 5,8; end; end; unload 5,8 6,8');
    expect(field.refusal('move 6,8 7,8')).toMatch(/already moved/);
  });

  test('S15: a passenger dies with its vehicle', () => {
    const field = battle('infantry 4,8; steam-car 5,8; infantry 0,0', 'steam-light 7,8');
    field.play('board 4,8 5,8; end').play('fire 7,8 5,8');
    expect(unitsOf(field.state, WEST)).toEqual([field.unit('0,0')]);
    expect(field.events).toMatchObject([
      { kind: 'fired', damage: 8, healthLeft: 0 },
      { kind: 'destroyed', piece: { id: 'steam-car' }, aboard: false },
      { kind: 'destroyed', piece: { id: 'infantry' }, aboard: true },
    ]);
  });
});
