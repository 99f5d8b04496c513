import { describe, expect, test } from 'vitest';
import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { isBuilding, KIND_NAMES } from '#worker/games/leviathan/rules/kinds.ts';
import { armourAt } from '#worker/games/leviathan/rules/state.ts';
import { parseRecord } from '#worker/records/record.ts';
import { Position } from './position.ts';

const replay = (text: string) => parseRecord(`Game: leviathan\nRules: 1\n${text}`, 1).match;
const rich = { energy: 30, materials: 30, builds: 9 };

describe('map and turn', () => {
  test('L1: the side is odd, from 7 to 21, and a1 is at the top left', () => {
    expect(replay('').state).toMatchObject({ side: 9 });
    expect(replay('Size: 21\nbase u21').turn).toBe(1);
    expect(() => replay('Size: 8')).toThrow('must be odd');
    expect(() => replay('Size: 5')).toThrow('from 7 to 21');
    expect(() => replay('Size: 23')).toThrow('from 7 to 21');
    expect(() => replay('Size: 7\nbase h1')).toThrow('off the map, which is 7 by 7');
    expect([0, 1, 7].map((cell) => gridOf({ side: 7 }).name(cell))).toEqual(['a1', 'b1', 'a2']);
  });

  test('L2: distance counts no diagonals', () => {
    const game = new Position('gun e4, accelerator d3 c3', rich);
    expect(() => game.play('build gun f6')).toThrow('next to one of your buildings');
    expect(() => game.play('fire e4 c3')).toThrow('3 cells away, and the range is 2');
    expect(game.play('fire e4 d3').at('d3')).toBe('empty');
  });

  test('L3: one base goes anywhere, and the player moves first', () => {
    expect(() => replay('end')).toThrow('Place the base first');
    expect(replay('base a9').actor).toBe(0);
    expect(() => replay('base a9\nbase b9')).toThrow('only one base');
    expect(() => replay('base a9\nbuild base b9')).toThrow('only one base');
    expect(() => replay('base a9\nroll 3')).toThrow('No die is due');
    expect(() => replay('base a9\nend\nend')).toThrow('A die must be rolled');
  });

  test('L4: materials keep; energy, builds and marks do not', () => {
    const game = new Position('amplifier e4, generator e3', { energy: 5, materials: 4, builds: 3 });
    game.play('run e4, end, roll 1');
    expect(game.state).toMatchObject({ turn: 2, energy: 1, materials: 5, builds: 1 });
    expect(game.play('run e3').state.energy).toBe(2);
  });
});

describe('buildings', () => {
  test('L5: a run costs its power, up to the capacity', () => {
    const game = new Position('factory e4', { energy: 7, materials: 0 }).play('run e4, run e4');
    expect(game.state).toMatchObject({ energy: 3, materials: 2 });
    expect(() => game.play('run e4')).toThrow('only 2 times a turn');
    expect(() => game.play('end, roll 1, run e4')).toThrow('Needs 2 energy, you have 1');
  });

  test('L6: hits add up within a turn, and are forgotten after it', () => {
    const game = new Position('launcher e4, metaboliser e2', rich).play('fire e4 e2, end, roll 1');
    game.state.energy = 4;
    expect(game.play('fire e4 e2').at('e2')).toBe('metaboliser');
    expect(game.play('fire e4 e2').at('e2')).toBe('empty');
  });

  test('L7: a building needs an empty, clean cell beside the colony, and runs at once', () => {
    const game = new Position('', { ...rich, energy: 0, slime: 'd5' });
    expect(() => game.play('build gun d5')).toThrow('slime');
    expect(() => game.play('build gun e5')).toThrow('taken');
    expect(game.play('build generator e4, build generator e3, run e3').state.energy).toBe(1);
  });

  test('L8: cost, power, armour and capacity', () => {
    const rows = new Position().state.rules.specs.flatMap(({ cost, power, armour, capacity }, kind) =>
      isBuilding(kind) ? `${KIND_NAMES[kind]} ${cost} ${power} ${armour} ${capacity}` : [],
    );
    expect(rows).toEqual([
      ...['base 0 0 1 1', 'gun 1 1 1 3', 'launcher 2 2 2 3', 'silo 2 4 3 1', 'generator 1 0 1 1'],
      ...['factory 1 2 1 2', 'amplifier 2 1 1 Infinity', 'cryo 3 2 1 1', 'fort 1 0 2 0'],
      'module 1 0 1 Infinity',
    ]);
    expect(() => new Position().play('build cryo e4')).toThrow('Needs 3 materials, you have 1');
  });

  test('L8: a gun hits twice, a launcher once, and a silo five times from anywhere and is gone', () => {
    const game = new Position('gun e3, launcher d2, silo i9', { ...rich, walked: 5 });
    const hitsAfter = (line: string) => game.play(line).state.leviathanHits;
    expect(['fire e3 e1', 'fire d2 leviathan', 'fire i9 e1'].map(hitsAfter)).toEqual([2, 3, 8]);
    expect(game.at('i9')).toBe('empty');
  });

  test('L8: a cryo chamber gives a build, and a module lets one build within 3', () => {
    const game = new Position('cryo e4, module e6', { ...rich, builds: 0 });
    expect(() => game.play('build gun e9')).toThrow('No builds');
    expect(() => game.play('run e4, build gun f9')).toThrow('module’s reach');
    expect(game.play('build gun e9').at('e9')).toBe('gun');
    expect(() => game.play('run e6')).toThrow('works by itself');
    expect(() => game.play('run e5')).toThrow('works by itself');
  });

  test('L9: a fort uses a build, goes on a building once, and falls with it', () => {
    const game = new Position('silo e4, accelerator a1', rich).play('build fort e5, build fort e4');
    expect(game.state.builds).toBe(7);
    expect(['e5', 'e4'].map((name) => armourAt(game.state, game.cell(name)))).toEqual([3, 5]);
    expect(() => game.play('build fort e5')).toThrow('a fort there already');
    expect(() => game.play('build fort d5, build fort d5')).toThrow('a fort there already');
    expect(() => game.play('build gun d5')).toThrow('taken');
    expect(() => game.play('fire e4 d5')).toThrow('no enemy');
    expect(armourAt(game.play('fire e4 a1, build gun e4').state, game.cell('e4'))).toBe(1);
  });

  test('L10: one mark from each amplifier, used up by the next run and restored by running again', () => {
    const game = new Position('factory e3, amplifier e4 d3', { energy: 20, materials: 0 });
    expect(game.play('run e4, run e4, run d3, run e3').state.materials).toBe(3);
    expect(game.play('run e4, run e3').state.materials).toBe(5);
  });

  test('L10: amplifiers do not raise each other, and a module keeps its marks', () => {
    const game = new Position('amplifier e4 e3, generator e2, module d4', { ...rich, energy: 2 });
    expect(game.play('run e4, run e3, run e2').state.energy).toBe(2);
    expect(game.play('build gun a5, build gun d8').at('a5 d8')).toBe('gun gun');
  });

  test('L11: four amplifiers around one generator gain nothing', () => {
    const game = new Position('generator c3, amplifier c2 d3 c4 b3', { energy: 4 });
    expect(game.play('run c2, run d3, run c4, run b3, run c3').state.energy).toBe(4 + 1);
  });

  test('L11: one amplifier amid four generators gains 3', () => {
    const game = new Position('amplifier c3, generator c2 d3 c4 b3', { energy: 1 });
    expect(game.play('run c3, run c2, run d3, run c4, run b3').state.energy).toBe(1 + 4 + 3);
  });
});

describe('the end', () => {
  const cryos = 'cryo a9 b9 c9 d9 e9';
  const fiveCryos = 'run a9, run b9, run c9, run d9, run e9';
  const silos = 'silo a8 b8 c8 d8 e8';
  const fiveSilos = 'fire a8 c1, fire b8 c1, fire c8 c1, fire d8 c1, fire e8 c1';

  test('L24: five cryo chambers run in one turn win', () => {
    expect(leviathan.outcome(new Position(cryos, rich).play(fiveCryos).state)).toEqual({
      winner: 0,
      cause: 'cryo',
    });
    const slow = new Position(cryos, rich).play('run a9, run b9, run c9, run d9, end, roll 1');
    slow.state.energy = 2;
    expect(slow.play('run e9').state.ending).toBeNull();
  });

  test('L24: 25 hits in one turn win', () => {
    const game = new Position(silos, { ...rich, walked: 3 }).play(fiveSilos);
    expect(leviathan.outcome(game.state)).toEqual({ winner: 0, cause: 'slain' });
  });

  test('L25: the game is lost when the base is destroyed or reached', () => {
    expect(replay('base c1\nend').outcome).toEqual({ winner: null, cause: 'base-reached' });
    expect(new Position('hive e3').play('end').state.ending).toBe('base-destroyed');
  });

  test('L26: in a siege neither victory counts before its turn', () => {
    const at = (turn: number) => new Position(`${cryos}, ${silos}`, { ...rich, walked: 3, siege: 20, turn });
    expect(at(19).play(`${fiveCryos}, ${fiveSilos}`).state.ending).toBeNull();
    expect(at(20).play(fiveCryos).state.ending).toBe('cryo');
    expect(at(20).play(fiveSilos).state.ending).toBe('slain');
    expect(replay('Siege: 20').state).toMatchObject({ side: 11 });
  });
});

describe('the record', () => {
  test('replays as a person types it', () => {
    const match = replay('Size: 9\n\nbase e5\nbuild generator e4\nrun e4\nend\nroll 7   # a die');
    expect([match.turn, match.log.length]).toEqual([2, 5]);
  });

  test('a roll bars undo unless the set-up allows it', () => {
    const barred = (header: string) =>
      replay(`${header}\nbase e5\nend\nroll 7`).log.map((entry) => entry.irreversible);
    expect(barred('')).toEqual([false, false, true]);
    expect(barred('Undo-Rolls: on')).toEqual([false, false, false]);
  });

  test('a shared cell names the spawn, and “leviathan” the monster', () => {
    const game = new Position('gun c3').play('end, roll 7');
    game.state.energy = 3;
    expect(game.play('fire c3 leviathan').at('c1')).toBe('accelerator');
    expect(game.play('fire c3 c1').at('c1')).toBe('empty');
    expect(game.play('fire c3 c1').state.leviathanHits).toBe(4);
  });
});
