import { describe, expect, test } from 'vitest';
import { ActionList } from '#worker/core/game.ts';
import { viewEvent } from '#worker/games/rocket-strike/rules/events.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { parseCell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { isKnownOccupied } from '#worker/games/rocket-strike/rules/range/knowledge.ts';
import { BLUE, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
import { isGassed } from '#worker/games/rocket-strike/rules/state.ts';
import { BLUE_LAYOUT, RED_LAYOUT, Scene } from './scene.ts';

function resultCount(scene: Scene) {
  const list = new ActionList();
  rocketStrike.listActions(scene.state, list);
  return list.length;
}

describe('rounds', () => {
  test('K16: lots pick the starter, two of whose squads sit out the first turn', () => {
    const scene = new Scene().play(`${RED_LAYOUT}; ${BLUE_LAYOUT}; lot blue`);
    expect([scene.match.actor, scene.match.turn]).toEqual([BLUE, 1]);
    const refusals = [1, 2, 3, 4].map((squad) => scene.refusal(`walk ${squad} blue-wood`));
    expect(refusals).toEqual([null, null, 'resting', 'resting']);
    expect(scene.pass().refusal('walk 4 red-wood')).toBeNull();
    expect(scene.pass().refusal('walk 4 blue-wood')).toBeNull();
  });

  test('K16: a match lasts 36 rounds, or from 3 to 8 hours by choice', () => {
    const scene = Scene.with().pass(71);
    expect([scene.match.turn, scene.match.outcome]).toEqual([36, null]);
    expect(scene.pass().match.outcome).not.toBeNull();
    expect(Scene.with({}, { Hours: '8' }).pass(96).match.turn).toBe(48);
    expect(() => new Scene({ Hours: '2' })).toThrow(/3 to 8/);
  });

  test('K16: an event is drawn only as the turn of the side that the lot names begins', () => {
    const scene = Scene.with().until(60).play('lot blue');
    expect([scene.match.actor, scene.seen('gunsmith')]).toEqual([RED, []]);
    expect(scene.play('end; roll 2; gunsmith red-wood').seen('gunsmith')).toMatchObject([{ until: 95 }]);
  });
});

describe('gas', () => {
  const gassed = () =>
    Scene.with({ r1: 'arsenal, crate', r2: 'arsenal', b1: 'blue-wood' }).until(10).play('lot red; roll 1');

  test('K8: gas kills those who stay, and leaves the place safe when it clears', () => {
    const scene = gassed().play('walk 2 mortar; end');
    expect([scene.squad('r1'), scene.squad('r2')]).toEqual(['red-respawn', 'mortar']);
    scene.pass().play('walk 2 arsenal; pick 2 crate').pass();
    expect(scene.squad('r2')).toBe('arsenal, crate');
  });

  test('K23: nothing can be taken, and gas kills before any duel', () => {
    expect(gassed().refusal('take 2 shell')).toBe('gas');
    const scene = Scene.with({ r1: 'arsenal', b1: 'blue-wood' }).until(10);
    scene.play('lot blue; end; roll 1; walk 1 arsenal; end');
    expect([scene.squad('b1'), scene.squad('r1'), scene.seen('duel')]).toEqual([
      'blue-respawn',
      'arsenal',
      [],
    ]);
  });

  test('K23: only a 1 brings gas, and only after a clear round', () => {
    expect(isGassed(Scene.with().until(10).play('lot red; roll 2').state)).toBe(false);
    const scene = gassed().play('end; end');
    expect(scene.refusal('lot red')).toBe('no-draw-due');
    expect(scene.play('end; end; lot red').refusal('roll 1')).toBeNull();
  });
});

describe('the Gunsmith', () => {
  const visit = () =>
    Scene.with({ r1: 'red-wood, 1 shell', r2: 'red-wood', r3: 'red-wood, engine' })
      .until(60)
      .play('lot red; roll 6; gunsmith red-wood');

  test('K9: he comes once an hour, and both sides learn where', () => {
    const visits = Scene.with().pass(72).seen('gunsmith');
    expect(visits).toMatchObject([90, 150, 210, 270, 330].map((until) => ({ until })));
    expect(viewEvent(visits[0], RED)).toEqual(viewEvent(visits[0], BLUE));
  });

  test('K24: he fills the first container and leaves, or leaves after 30 minutes', () => {
    const scene = visit();
    expect(scene.refusal('meet 3')).toBe('laden');
    expect(scene.play('meet 1').squad('r1')).toBe('red-wood, 3 shells');
    expect(scene.refusal('meet 2')).toBe('no-gunsmith');
    expect(visit().pass(4).refusal('meet 1')).toBeNull();
    expect(visit().pass(6).refusal('meet 1')).toBe('no-gunsmith');
  });
});

describe('extra tasks', () => {
  const drawn = (task: string) =>
    Scene.with({ r1: 'red-wood', r2: 'red-wood, 1 shell', r3: 'mortar, 1 shell' })
      .until(30)
      .play(`lot red; roll 6; task ${task} red-wood`);

  test('K25: kind and place are drawn evenly at half past, and the task lapses after an hour', () => {
    expect(resultCount(Scene.with().until(30).play('lot red; roll 6'))).toBe(12);
    expect(drawn('airdrop').pass(10).refusal('claim 1')).toBeNull();
    expect(drawn('airdrop').pass(12).refusal('claim 1')).toBe('no-task');
  });

  test('K25: a task keeps its full hour when the next is drawn a turn earlier', () => {
    const scene = Scene.with({ r1: 'red-wood' })
      .until(30)
      .play('lot blue; end; roll 6; task airdrop red-wood');
    expect(scene.until(90).calm().refusal('claim 1')).toBeNull();
  });

  test('K25: an outpost pays 5, once, for two turn ends in a row', () => {
    expect(drawn('outpost').pass(2).points).toEqual([0, 0]);
    expect(drawn('outpost').pass(7).points).toEqual([5, 0]);
    const left = drawn('outpost').pass(2).play('walk 1 radar; walk 2 radar').pass(2);
    expect(left.play('walk 1 red-wood').pass(2).points).toEqual([0, 0]);
  });

  test('K25: an airdrop gives an unladen squad an engine', () => {
    const scene = drawn('airdrop');
    expect(scene.refusal('claim 2')).toBe('laden');
    expect(scene.play('claim 1').squad('r1')).toBe('red-wood, engine');
    expect(scene.refusal('claim 2')).toBe('no-task');
  });

  test('K25: the Informer tells one side one unhit, occupied cell', () => {
    const scene = drawn('informer').play('shell h5; claim 2');
    expect(resultCount(scene)).toBe(15);
    for (const cell of ['h5', 'b7']) expect(scene.refusal(`informer ${cell}`)).toBe('impossible-draw');
    const before = scene.match.view(BLUE).range;
    const [told] = scene.play('informer d8').seen('informed');
    expect(isKnownOccupied(scene.match.view(RED).range, BLUE, parseCell('d8'))).toBe(true);
    expect(scene.match.view(BLUE).range).toEqual(before);
    expect(viewEvent(told, BLUE)).toEqual({ kind: 'informed', side: RED, cell: null });
  });
});
