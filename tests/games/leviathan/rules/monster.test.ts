import { describe, expect, test } from 'vitest';
import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
import { Position } from './position.ts';

describe('the walk', () => {
  test('L12: three cells a turn along a clockwise spiral, each one slimed', () => {
    const game = new Position('', { size: 7, base: 'd4' }).play('end, roll 1');
    const { spiral, cells } = gridOf(game.state);
    expect(game.names(cells.filter((cell) => game.state.slimed[cell]))).toBe('a1 b1 c1');
    expect(game.names(spiral.slice(5, 9))).toBe('f1 g1 g2 g3');
    expect(game.names(spiral.slice(22, 26))).toBe('a3 a2 b2 c2');
    expect(game.names(spiral.slice(47))).toBe('c4 d4');
  });

  test('L13: a building or its own spawn stops it, and a cub does not', () => {
    const game = new Position('silo b1', { materials: 1 }).play('build fort b1, end');
    expect([game.monster, game.at('b1'), game.state.turn]).toEqual(['b1', 'empty', 2]);
    expect(new Position('nest b1').play('end').monster).toBe('b1');
    const crushed = new Position('cub e1', { base: 'a1', walked: 1 }).play('end');
    expect([crushed.monster, crushed.at('c1')]).toEqual(['d1', 'empty']);
  });

  test('L14: it is a target once on the map, and 24 hits are too few', () => {
    const game = new Position('gun c2 c3 b2 d2', { energy: 1 });
    expect(() => game.play('fire c2 leviathan')).toThrow('not on the map yet');
    game.play('end, roll 1').state.energy = 12;
    for (const gun of ['c2', 'c3', 'b2', 'd2']) game.play(`fire ${gun} c1, fire ${gun} c1, fire ${gun} c1`);
    expect(game.state).toMatchObject({ leviathanHits: 24, ending: null });
  });

  test('L15: the die spawns on the third cell, even one that was built on', () => {
    const spawned = [3, 4, 5, 6, 7, 8, 9].map((face) =>
      new Position('gun c1').play(`end, roll ${face}`).at('c1'),
    );
    expect(spawned.join(' ')).toBe('hive hive nest nest accelerator accelerator metaboliser');
  });

  test('L15: accelerators add cells and metabolisers rolls, from the next walk on', () => {
    const game = new Position().play('end, roll 7, end, roll 9');
    expect(game.monster).toBe('g1');
    expect(game.play('end, roll 9, roll 5').at('i1 i3')).toBe('metaboliser nest');
    expect(game.play('end, roll 5, roll 5').at('i4 i5 i6 i7')).toBe('empty nest empty nest');
  });

  test('L16: each spawn gets an amplifier on its first slimed, empty neighbour', () => {
    const game = new Position('nest b1 i2, hive h1', { walked: 10 }).play('end, roll 2');
    expect(game.at('c1 i1 g1')).toBe('enemy-amplifier enemy-amplifier enemy-amplifier');
    expect(game.state.spawnCount).toBe(6);
  });

  test('L16: the Leviathan’s cell is not empty', () => {
    const game = new Position('nest c2').play('end, roll 1');
    expect(game.state.spawnCount).toBe(1);
  });

  test('L20: cubs move, then hives and nests attack, then it walks', () => {
    const game = new Position('generator a7, hive a9, cub i5').play('end');
    const order = [...new Set(game.events.map((event) => event.type))];
    expect(order).toEqual(['stirred', 'crawled', 'strike', 'destroyed', 'walked']);
  });
});

describe('spawn', () => {
  test('L17: new spawn sleeps through the player’s turn', () => {
    const game = new Position('generator c4', { materials: 5 }).play('end, roll 3, build gun c3');
    expect(game.at('c3')).toBe('gun');
    expect(game.play('end').at('c3')).toBe('empty');
  });

  test('L17: the player may run a working enemy amplifier', () => {
    const game = new Position('accelerator a1, generator b2', { walked: 3 }).play('end, roll 1');
    expect(() => game.play('run b1')).toThrow('next turn');
    expect(game.play('end, roll 1, run b1, run b2').state.energy).toBe(2);
  });

  test('L17: enemy amplifiers raise every run of spawn, and the player’s do not', () => {
    const game = new Position('hive a9, enemy-amplifier b9, fort a8 a7');
    expect(game.play('end').strikes).toEqual(['a8', 'a8', 'a7', 'a7']);
    const fast = new Position('accelerator a9, enemy-amplifier b9, amplifier a8');
    expect(fast.play('run a8, end, roll 9').monster).toBe('e1');
  });

  test('L18: each creature picks the nearest building, then the first in reading order', () => {
    const game = new Position('generator c9 a7 b9, hive a9').play('end');
    expect(game.strikes).toEqual(['b9', 'a7']);
  });

  test('L18: leftover capacity falls on new buildings, and never piles up', () => {
    const game = new Position('hive e2').play('end, roll 1, end, roll 1');
    Object.assign(game.state, { materials: 9, builds: 3 });
    expect(game.play('build gun e4, build gun e4').strikes).toEqual(['e4', 'e4']);
    expect(game.play('build gun e4').at('e4')).toBe('gun');
  });

  test('L19: a cub sets off at once along the longer axis, horizontally on a tie, and slimes its way', () => {
    const game = new Position().play('end, roll 10');
    expect(game.at('c3')).toBe('cub');
    expect(game.play('end, roll 1').at('d4')).toBe('cub');
    expect(['c2', 'd3', 'd4'].map((name) => game.state.slimed[game.cell(name)])).toEqual([1, 1, 1]);
  });

  test('L19: blocked, it destroys all beside it, and other cubs do not explode', () => {
    const game = new Position('cub e8 d8, silo e7, nest f8, generator c8 d7').play('build fort e7, end');
    expect(game.at('e8 e7 d8 f8 c8 d7')).toBe('empty empty empty empty generator generator');
  });

  test('L19: the Leviathan blocks it and is unharmed; killed first, it does not explode', () => {
    const blocked = new Position('cub b1', { base: 'i1', walked: 3 }).play('end');
    expect(blocked.events.filter((event) => event.type === 'exploded')).toHaveLength(1);
    expect(blocked.state.ending).toBeNull();
    const shot = new Position('gun e6, cub e7', { energy: 2 }).play('fire e6 e7, fire e6 e7');
    expect(shot.at('e6 e7')).toBe('gun empty');
  });
});

describe('interception', () => {
  const rich = { energy: 30, materials: 30, builds: 9 };

  test('L21: a nest stops ground shots at anything within its range, while its capacity lasts', () => {
    const game = new Position('gun c7, launcher b6, nest a8, accelerator a7', rich);
    expect(game.play('fire c7 a7, fire c7 a7').strikes).toEqual([...Array(3).fill('stopped by a8'), 'a7']);
    const air = new Position('launcher b6, nest a8, accelerator a7', rich);
    expect(air.play('fire b6 a7').strikes).toEqual(['a7']);
  });

  test('L21: defenders pool their hits, and spend nothing in vain', () => {
    const game = new Position('silo i9 h9, launcher c8, hive a9 a7, accelerator a8', rich);
    expect(game.play('fire c8 a8, fire i9 a8').strikes).toEqual(['stopped by a9', 'stopped by a9 a7']);
    expect(game.play('fire h9 a8').strikes).toEqual(['a8']);
    expect(game.state.runs[game.cell('a7')]).toBe(1);
  });

  test('L21: spare hits serve for the rest of the run, and are then lost', () => {
    const things = 'hive a9, enemy-amplifier b9, accelerator a7';
    const gun = new Position(`gun a5, ${things}`, rich);
    expect(gun.play('fire a5 a7, fire a5 a7').at('a7')).toBe('accelerator');
    const launcher = new Position(`launcher a5, ${things}`, rich);
    expect(launcher.play('fire a5 a7, fire a5 a7, fire a5 a7').at('a7')).toBe('empty');
  });

  test('L22: a hive stops air attacks too, a missile for two hits', () => {
    const game = new Position('silo i9, hive a9', rich).play('fire i9 a9');
    expect([game.strikes, game.at('i9 a9')]).toEqual([['stopped by a9'], 'empty hive']);
  });

  test('L23: a gun on guard stops a beetle but no flyer, and a launcher stops both', () => {
    expect(new Position('gun a8, nest a9', rich).play('guard a8, end').strikes).toEqual([
      'stopped by a8',
      'a8',
    ]);
    expect(new Position('gun a8, hive a9', rich).play('guard a8, end').strikes).toEqual(['a8']);
    const game = new Position('launcher a8, hive a9', rich).play('guard a8, guard a8, guard a8');
    expect(() => game.play('guard a8')).toThrow('only 3 times');
    expect(game.play('end').strikes).toEqual(['stopped by a8', 'stopped by a8']);
  });

  test('L23: a guard works at once, and ends with the Leviathan’s turn or with its building', () => {
    const game = new Position('gun e4, nest e2', rich).play('guard e4, guard e4, guard e4, build gun e3');
    expect(game.at('e3')).toBe('gun');
    const expired = new Position('gun e4, nest e2', rich).play('guard e4, end, roll 1, build gun e3');
    expect(expired.strikes).toEqual(['e3']);
    const lost = new Position('gun b8, generator b9, hive b6, nest a9', rich).play('guard b8, end');
    expect(lost.strikes).toEqual(['b8', 'b9']);
  });

  test('L23: guards keep their marks and fire at a cub before each step, a blocked one included', () => {
    const things = 'gun e6, amplifier d6, cub e8';
    expect(new Position(things, rich).play('guard e6, end').at('e6')).toBe('empty');
    const amplified = new Position(things, rich).play('run d6, guard e6, end');
    expect(amplified.at('e6 e7 e8')).toBe('gun empty empty');
    const blocked = new Position('gun e6, cub e7', rich).play('guard e6, guard e6, end');
    expect(blocked.at('e6 e7')).toBe('gun empty');
  });
});
