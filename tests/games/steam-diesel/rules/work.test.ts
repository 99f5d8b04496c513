import { describe, expect, test } from 'vitest';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { deedsAt } from '#worker/games/steam-diesel/rules/listing.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { hasTrench } from '#worker/games/steam-diesel/rules/pieces.ts';
import { totalScore } from '#worker/games/steam-diesel/rules/score.ts';
import { battle } from './field.ts';

describe('trenches', () => {
  test('S19: an engineer digs in its own hex, instead of firing', () => {
    const field = battle('engineer 8,8; infantry 5,5', 'diesel-car 9,8').play('dig 8,8');
    expect(field.refusal('fire 8,8 9,8')).toMatch(/already fired or worked/);
    expect(field.refusal('dig 5,5')).toBe('Only an engineer digs trenches.');
    expect(field.play('end; end').refusal('dig 8,8')).toBe('There is a trench here already.');
    expect(field.play('fire 8,8 9,8').at('9,8')).toBe('diesel-car 6');
  });

  test('S19: the enemy’s infantry deals 2 from it too', () => {
    const field = battle('diesel-car 7,8; trench 8,8', 'infantry 9,8').play(
      'end; move 9,8 8,8; fire 8,8 7,8',
    );
    expect(field.at('7,8')).toBe('diesel-car 6');
  });

  test('S19: a vehicle wipes out the trenches that it drives onto or through', () => {
    const field = battle('steam-car 5,8; trench 6,8; trench 8,8; trench 9,8').play('move 5,8 8,8');
    expect(['6,8', '8,8', '9,8'].map((name) => hasTrench(field.state, field.hex(name)))).toEqual([
      false,
      false,
      true,
    ]);
    expect(field.events.map((event) => event.kind)).toEqual(['moved', 'trench-lost', 'trench-lost']);
  });
});

describe('building', () => {
  test('S20: a builder places a block on a free neighbour that is no site, and a trench there is lost', () => {
    const field = battle('builder 8,0; infantry 7,0; trench 8,1');
    expect(field.listed('block')).toEqual(['block 8,0 8,1', 'block 8,0 7,1']);
    expect(field.refusal('block 7,0 6,0')).toBe('Only a builder can do that.');
    expect(field.play('block 8,0 8,1').at('8,1')).toBe('block 8');
    expect(hasTrench(field.state, field.hex('8,1'))).toBe(false);
  });

  test('S20: any builder removes a block', () => {
    const field = battle('builder 8,8', 'builder 10,8');
    expect(field.refusal('clear 8,8 9,8')).toBe('There is no block on 9,8.');
    expect(field.play('block 8,8 9,8; end; clear 10,8 9,8').at('9,8')).toBe('free');
  });

  test('S20: infantry deals a block 2, or 4 from a trench, and a vehicle its own damage', () => {
    const field = battle('infantry 8,8; infantry 10,8; trench 10,8; steam-car 9,6; block 9,8');
    expect(field.play('fire 8,8 9,8').at('9,8')).toBe('block 6');
    expect(field.play('fire 10,8 9,8').at('9,8')).toBe('block 2');
    expect(field.play('fire 9,6 9,8').at('9,8')).toBe('free');
  });

  test('S21: a turret goes beside both the builder and its own headquarters', () => {
    const field = battle('builder 4,8; builder 23,9');
    expect(field.listed('turret')).toEqual(['turret 4,8 3,8']);
    expect(field.refusal('turret 23,9 24,9')).toBe('A turret must stand next to your headquarters.');
    expect(field.play('turret 4,8 3,8').at('3,8')).toBe('turret 1');
  });

  test('S21: a turret deals 2 to a neighbour once a turn, from the turn it is built', () => {
    const field = battle('builder 4,8', 'diesel-car 3,9; infantry 5,8').play('turret 4,8 3,8');
    const deeds = deedsAt(field.state, field.hex('3,8'));
    expect(deeds.map((action) => steamDiesel.formatAction(field.state, action))).toEqual(['fire 3,8 3,9']);
    expect(field.refusal('fire 3,8 5,8')).toMatch(/the range is 1/);
    expect(field.play('fire 3,8 3,9').refusal('fire 3,8 3,9')).toMatch(/already fired/);
    expect(field.play('end; end; fire 3,8 3,9').at('3,9')).toBe('diesel-car 4');
  });

  test('S21: a turret is no unit, and scores nothing', () => {
    const field = battle('infantry 0,0; turret 3,8', 'infantry 4,8');
    expect(field.refusal('move 3,8 3,9')).toBe('You have no unit on 3,8.');
    expect(field.play('end; fire 4,8 3,8').at('3,8')).toBe('free');
    expect(totalScore(field.state, EAST)).toBe(totalScore(field.state, WEST));
  });
});

describe('repairs', () => {
  test('S22: a diesel mechanic restores 8 and a steam mechanic 6, never above full health', () => {
    const field = battle('diesel-mechanic 8,8; diesel-heavy 9,8 3; steam-mechanic 8,4; steam-heavy 9,4 1');
    field.play('repair 8,8 9,8; repair 8,4 9,4');
    expect([field.at('9,8'), field.at('9,4')]).toEqual(['diesel-heavy 11', 'steam-heavy 7']);
    field.play('end; end; repair 8,8 9,8; repair 8,4 9,4');
    expect([field.at('9,8'), field.at('9,4')]).toEqual(['diesel-heavy 18', 'steam-heavy 9']);
    expect(field.play('end; end').refusal('repair 8,8 9,8')).toBe('This vehicle is not damaged.');
  });

  test('S22: only friendly vehicles of the mechanic’s own kind', () => {
    const field = battle('diesel-mechanic 8,8; steam-car 9,8 1; infantry 10,8', 'diesel-car 7,8 1');
    expect(field.refusal('repair 8,8 9,8')).toBe('This mechanic repairs only diesel vehicles.');
    expect(field.refusal('repair 8,8 7,8')).toBe('You have no vehicle on 7,8.');
    expect(field.refusal('repair 10,8 9,8')).toBe('Only a mechanic repairs.');
  });
});

describe('capture', () => {
  test('S23: infantry takes a neutral site in a turn, and it stays owned when left', () => {
    const field = battle('builder 8,0; steam-car 13,0; infantry 5,5').play('move 8,0 9,0; capture 9,0');
    expect(field.refusal('capture 13,0')).toBe('Only infantry captures sites.');
    expect(field.refusal('capture 5,5')).toBe('There is no mine or well on 5,5.');
    expect(field.play('end; end').refusal('capture 9,0')).toBe('This site is already yours.');
    expect(field.play('move 9,0 10,0').owner('9,0')).toBe('west');
  });

  test('S23: an enemy site takes two turns, and nothing changes it twice in one', () => {
    const field = battle('infantry 25,0; infantry 24,0; steam-car 26,0').play('capture 25,0');
    expect(field.owner('25,0')).toBe('neutral');
    expect([...field.listed('capture'), ...field.listed('move 25,0'), ...field.listed('board 25,0')]).toEqual(
      [],
    );
    expect(field.play('end').stock(EAST)).toEqual([14, 10]);
    expect(field.play('end; capture 25,0').owner('25,0')).toBe('west');
  });
});
