import { describe, expect, test } from 'vitest';
import { chanceToTake } from '#worker/games/rocket-strike/rules/duels.ts';
import { BLUE, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
import { STANDARD_RULES } from '#worker/games/rocket-strike/rules/ruleset.ts';
import { ASSEMBLED, crateDownAt, hullOf } from '#worker/games/rocket-strike/rules/state.ts';
import { EXITS, PLACE_WORDS } from '#worker/games/rocket-strike/rules/terrain.ts';
import { placeNamed, Scene } from './scene.ts';

describe('the terrain', () => {
  test('K4, K17: five sites in a chain, with a wood, a field and a respawn on each side', () => {
    const exits = PLACE_WORDS.map((word, place) => [
      word,
      EXITS[RED][place].map((to) => PLACE_WORDS[to]).join(' '),
    ]);
    expect(Object.fromEntries(exits)).toMatchObject({
      radar: 'launcher red-wood blue-wood',
      launcher: 'radar arsenal red-wood blue-wood',
      arsenal: 'launcher mortar red-wood blue-wood red-field blue-field',
      mortar: 'arsenal warehouse red-field blue-field',
      warehouse: 'mortar red-field blue-field',
      'red-wood': 'radar launcher arsenal red-respawn',
      'blue-field': 'arsenal mortar warehouse',
      'red-respawn': 'red-wood red-field',
    });
    const scene = Scene.with({ r1: 'blue-wood' });
    expect(scene.refusal('walk 1 blue-respawn')).toBe('closed');
    expect(scene.refusal('walk 1 mortar')).toBe('no-path');
  });

  test('K18: one walk and one task, in either order; firing and setting down are free', () => {
    const scene = Scene.with({ r1: 'arsenal', r2: 'red-wood' });
    scene.play('take 1 shell; walk 1 mortar; shell a1; walk 2 arsenal; take 2 engine; drop 2');
    expect(scene.refusal('walk 1 arsenal')).toBe('walked');
    expect(scene.refusal('pick 2 engine')).toBe('worked');
    expect(scene.pass(2).refusal('pick 2 engine')).toBeNull();
  });

  test('K18: all but taking at the arsenal needs the place held', () => {
    const scene = Scene.with({ r1: 'red-field', r2: 'red-field, 1 shell', r3: 'red-wood', r4: 'red-wood' });
    scene.put({ b1: 'warehouse', b2: 'mortar', b3: 'radar', b4: 'arsenal' });
    scene.play('walk 1 warehouse; walk 2 mortar; walk 3 radar; walk 4 arsenal');
    for (const text of ['pick 1 crate', 'shell a1', 'ask a1']) expect(scene.refusal(text)).toBe('not-held');
    expect(scene.refusal('take 4 shell')).toBeNull();
  });
});

describe('loads', () => {
  test('K5: each side has its own crate, at the warehouse', () => {
    const scene = Scene.with({ r1: 'warehouse', r2: 'warehouse' }).play('pick 1 crate');
    expect(scene.squad('r1')).toBe('warehouse, crate');
    expect(scene.refusal('pick 2 crate')).toBe('not-lying');
    expect(crateDownAt(scene.state, BLUE)).toBe(placeNamed('warehouse'));
  });

  test('K7: the arsenal never runs out, and the enemy cannot take what is set down', () => {
    const scene = Scene.with({ r1: 'arsenal', b1: 'blue-wood' });
    for (let turn = 0; turn < 10; turn++) scene.play('take 1 engine; drop 1').pass(2);
    scene.play('walk 1 red-wood').pass().play('walk 1 arsenal');
    expect(scene.refusal('pick 1 engine')).toBe('not-lying');
  });

  test('K19: one load a squad, with up to three shells', () => {
    const scene = Scene.with({ r1: 'arsenal, 2 shells', r2: 'arsenal, engine', r3: 'arsenal, 3 shells' });
    for (const text of ['take 1 engine', 'take 2 shell', 'take 2 engine', 'take 3 shell']) {
      expect(scene.refusal(text)).toBe('laden');
    }
    expect(scene.play('drop 3; pick 1 shells; pick 3 shells').squad('r1')).toBe('arsenal, 3 shells');
    expect(scene.squad('r3')).toBe('arsenal, 2 shells');
  });

  test('K19: the mortar fires carried shells and those set down', () => {
    const scene = Scene.with({ r1: 'mortar, 1 shell', r2: 'mortar, 1 shell', r3: 'mortar, engine' });
    expect(scene.play('drop 1; shell a1').squad('r2')).toBe('mortar');
    expect(scene.play('shell a2').refusal('shell a3')).toBe('no-shell');
    expect(scene.squad('r3')).toBe('mortar, engine');
  });

  test('K20: a side takes one shell a turn, and any number of engines', () => {
    const scene = Scene.with({ r1: 'arsenal', r2: 'arsenal', r3: 'arsenal', r4: 'arsenal' });
    scene.play('take 1 shell; take 2 engine; take 3 engine');
    expect(scene.refusal('take 4 shell')).toBe('shell-taken');
    expect(scene.pass(2).refusal('take 4 shell')).toBeNull();
  });
});

describe('the rocket', () => {
  test('K6: it is assembled at the launcher from the hull and an engine, carried or set down', () => {
    const scene = Scene.with({ r1: 'launcher', r2: 'red-wood, crate', r3: 'red-wood, engine' });
    expect(scene.refusal('rocket a1')).toBe('no-rocket');
    expect(scene.refusal('assemble 2')).toBe('not-there');
    expect(scene.refusal('assemble 1')).toBe('no-hull');
    expect(scene.play('walk 2 launcher').refusal('assemble 1')).toBe('no-engine');
    scene.play('walk 3 launcher; drop 3; assemble 1');
    expect([scene.squad('r2'), hullOf(scene.state, RED)]).toEqual(['launcher', ASSEMBLED]);
    expect(scene.refusal('pick 3 engine')).toBe('not-lying');
  });

  test('K21: the hull falls in a wood, where the crate’s carrier finds it on 3–6', () => {
    const scene = Scene.with({ r1: 'launcher, crate', r2: 'launcher, engine', r3: 'blue-wood' });
    expect(scene.play('assemble 1; rocket a1').refusal('fall red-field')).toBe('impossible-draw');
    scene.play('fall blue-wood; pick 2 crate; walk 2 blue-wood');
    expect(scene.refusal('search 3')).toBe('no-crate');
    scene.pass(2).play('search 2; roll 2');
    expect(hullOf(scene.state, RED)).toBe(placeNamed('blue-wood'));
    scene.pass(2).play('search 2; roll 3; walk 2 launcher').put({ r1: 'launcher, engine' });
    expect(scene.refusal('assemble 1')).toBeNull();
  });
});

describe('duels', () => {
  const attack = () =>
    Scene.with({ r1: 'red-field, 2 shells', b1: 'mortar, crate' }).play('walk 1 mortar; end');

  test('K22: the side to move wins on 1–4; the loser keeps a container and drops the crate', () => {
    const won = attack().play('roll 4');
    expect(won.squad('b1')).toBe('blue-respawn');
    expect(crateDownAt(won.state, BLUE)).toBe(placeNamed('mortar'));
    expect(attack().play('roll 5').squad('r1')).toBe('red-respawn, 2 shells');
    expect([chanceToTake(STANDARD_RULES, 1, 1), chanceToTake(STANDARD_RULES, 2, 1)]).toEqual([0.4, 0.64]);
  });

  test('K22: a beaten squad misses exactly its next turn', () => {
    const defender = attack().play('roll 1');
    expect(defender.refusal('walk 1 blue-wood')).toBe('resting');
    expect(defender.pass(2).refusal('walk 1 blue-wood')).toBeNull();
    const attacker = attack().play('roll 10').pass();
    expect(attacker.refusal('walk 1 red-wood')).toBe('resting');
    expect(attacker.pass(2).refusal('walk 1 red-wood')).toBeNull();
  });

  test('K22: the least laden falls first, and places are fought over in order', () => {
    const scene = Scene.with({
      r1: 'mortar, engine',
      r2: 'mortar, 2 shells',
      r3: 'mortar, 2 shells',
      r4: 'arsenal',
    });
    scene.put({ b1: 'mortar', b2: 'arsenal' }).play('end; roll 9; roll 9; roll 9; roll 9');
    expect(scene.events.flatMap((event) => (event.kind === 'duel' ? event.loser + 1 : []))).toEqual([
      4, 2, 3, 1,
    ]);
  });

  test('K22: an assembled rocket waits on the launcher for its own side', () => {
    const scene = Scene.with({ r1: 'launcher, crate', r2: 'launcher, engine', b1: 'blue-wood' });
    scene.play('assemble 1; walk 1 red-wood; walk 2 red-wood').pass().play('walk 1 launcher');
    expect(scene.refusal('rocket a1')).toBe('no-rocket');
    scene.pass().play('walk 1 launcher; end; roll 1').pass();
    expect(scene.refusal('rocket a1')).toBeNull();
  });
});
