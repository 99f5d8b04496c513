import { describe, expect, test } from 'vitest';
import { SPECTATOR } from '#worker/core/game.ts';
import { viewEvent } from '#worker/games/rocket-strike/rules/events.ts';
import { cellName, parseCell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { BLUE, isDisabled, LAUNCHER, RADAR, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
import { ASSEMBLED, setHull } from '#worker/games/rocket-strike/rules/state.ts';
import { Scene } from './scene.ts';

const ROCKET_CREW = { r1: 'launcher, crate', r2: 'launcher, engine' };
const GUNNERS = { r3: 'mortar, 3 shells', r4: 'mortar, 3 shells' };
const VOLLEY = 'shell launcher; shell launcher; shell launcher';

function impacts(scene: Scene) {
  const shot = scene.events.findLast((event) => event.kind === 'grid-shot')!;
  return shot.impacts.map(({ cell, hit }) => cellName(cell) + (hit ? '!' : '')).join(' ');
}

describe('shots and points', () => {
  test('K10: a shell strikes one cell, as often as there are shells', () => {
    const scene = Scene.with({ r1: 'mortar, 2 shells' });
    expect(impacts(scene.play('shell h5'))).toBe('H5!');
    expect(impacts(scene.play('shell h6'))).toBe('H6');
    expect(scene.refusal('shell h7')).toBe('no-shell');
    for (const shot of scene.seen('grid-shot')) expect(viewEvent(shot, BLUE)).toEqual(shot);
  });

  test('K10: a rocket strikes a cross, cut off at the edge', () => {
    expect(impacts(Scene.with(ROCKET_CREW).play('assemble 1; rocket i5'))).toBe('I4 H5! I5! J5! I6');
    expect(impacts(Scene.with(ROCKET_CREW).play('assemble 1; rocket o1'))).toBe('N1 O1! O2!');
  });

  test('K11: each hit cell scores 10, once', () => {
    const scene = Scene.with({ ...ROCKET_CREW, ...GUNNERS });
    expect(scene.play('shell h5; shell h5; shell b7').points).toEqual([10, 0]);
    expect(scene.play('assemble 1; rocket i5').points).toEqual([30, 0]);
  });

  test('K12: three shells in a row disable a site for 30 minutes, for assembly too, and harm nobody', () => {
    const scene = Scene.with({ ...GUNNERS, b1: 'launcher, crate', b2: 'launcher, engine' });
    expect(scene.refusal('shell mortar')).toBe('own-site');
    scene.play('shell launcher; shell launcher').pass(2).play('shell launcher');
    expect(scene.refusal('shell launcher')).toBe('already-disabled');
    expect(scene.pass(5).refusal('assemble 1')).toBe('disabled');
    expect(scene.pass().seen('repaired')).toEqual([{ kind: 'repaired', site: LAUNCHER }]);
    expect(scene.pass().refusal('assemble 1')).toBeNull();
  });

  test('K12: a shell fired elsewhere breaks the row, and a rocket does not', () => {
    const broken = Scene.with(GUNNERS).play(
      'shell radar; shell radar; shell a5; shell radar; shell launcher; shell radar',
    );
    expect(isDisabled(broken.state.range, RADAR)).toBe(false);
    const whole = Scene.with({ ...ROCKET_CREW, ...GUNNERS });
    whole.play('shell radar; shell radar; assemble 1; rocket a5; fall red-wood; shell radar');
    expect(isDisabled(whole.state.range, RADAR)).toBe(true);
  });

  test('K12: the count resets when anyone disables the site', () => {
    const scene = Scene.with({ ...GUNNERS, b1: 'launcher' }, { Immunity: 'off' });
    setHull(scene.state, BLUE, ASSEMBLED);
    scene.play('shell radar; shell radar').pass().play('rocket radar; fall red-wood').pass(7);
    expect(scene.play('shell radar').seen('site-shot').at(-1)).toMatchObject({ volley: 1, disabled: false });
  });

  test('K12: a repaired site is safe for 30 minutes, unless that option is off', () => {
    const scene = Scene.with(GUNNERS).play(VOLLEY);
    expect(scene.pass(10).refusal('shell launcher')).toBe('immune');
    expect(scene.pass(2).refusal('shell launcher')).toBeNull();
    expect(
      Scene.with(GUNNERS, { Immunity: 'off' }).play(VOLLEY).pass(6).refusal('shell launcher'),
    ).toBeNull();
  });

  test('K13: the launcher and the radar score 5, and the mortar nothing', () => {
    expect(Scene.with(GUNNERS).play(VOLLEY).points).toEqual([5, 0]);
    expect(Scene.with(ROCKET_CREW).play('assemble 1; rocket radar').points).toEqual([5, 0]);
    const scene = Scene.with({ ...ROCKET_CREW, ...GUNNERS }).play('assemble 1; rocket mortar; fall red-wood');
    expect(scene.points).toEqual([0, 0]);
    expect(scene.refusal('shell a1')).toBe('disabled');
  });

  test('K15: more points win, and equal points draw', () => {
    const won = Scene.with(GUNNERS, { Hours: '3' }).play('shell h5').pass(36);
    expect(won.match.outcome).toEqual({ winner: RED, cause: 'points' });
    expect(Scene.with({}, { Hours: '3' }).pass(36).match.outcome).toEqual({
      winner: null,
      cause: 'equal-points',
    });
  });
});

describe('the radar', () => {
  test('K14: two requests are answered after 20 minutes, and damage nothing', () => {
    const scene = Scene.with({ r1: 'radar' }).play('ask h5; ask b7');
    expect(scene.refusal('ask c1')).toBe('radar-busy');
    expect(scene.pass(3).seen('answered')).toEqual([]);
    expect(scene.pass().seen('answered')).toEqual([
      { kind: 'answered', side: RED, cell: parseCell('h5'), occupied: true },
      { kind: 'answered', side: RED, cell: parseCell('b7'), occupied: false },
    ]);
    expect(scene.points).toEqual([0, 0]);
    expect(scene.refusal('ask c1')).toBeNull();
  });

  test('K14: the cell and the answer are secret', () => {
    const [one, other] = ['h5', 'b7'].map((cell) => Scene.with({ r1: 'radar' }).play(`ask ${cell}`));
    for (let turn = 0; turn < 6; turn++) {
      for (const viewer of [BLUE, SPECTATOR]) {
        expect(one.match.view(viewer)).toEqual(other.match.view(viewer));
        expect(one.events.map((event) => viewEvent(event, viewer))).toEqual(
          other.events.map((event) => viewEvent(event, viewer)),
        );
      }
      one.pass();
      other.pass();
    }
  });

  test('K14: leaving, being beaten or a strike cancels the requests, and a failed attack does not', () => {
    const asked = () => Scene.with({ r1: 'radar', b1: 'blue-wood', ...GUNNERS }).play('ask h5');
    const cancelled = [{ kind: 'cancelled', side: RED, count: 1 }];
    expect(asked().play('walk 1 launcher; end').seen('cancelled')).toEqual(cancelled);
    expect(asked().play('end; walk 1 radar; end; roll 1').seen('cancelled')).toEqual(cancelled);
    expect(asked().play('shell radar; shell radar; shell radar').seen('cancelled')).toEqual(cancelled);
    expect(asked().play('end; walk 1 radar; end; roll 9').pass(2).seen('answered')).toHaveLength(1);
  });
});

test('undo is barred by shots, rolls and radar answers, and by no other order', () => {
  const scene = Scene.with({ r1: 'radar', r2: 'mortar, 1 shell' })
    .play('ask h5; walk 3 red-wood; shell a1')
    .pass(4);
  const played = scene.match.log.slice(13).map(({ text, irreversible }) => text + (irreversible ? '!' : ''));
  expect(played.join('; ')).toBe(
    'ask h5; walk 3 red-wood; shell a1!; end; end; lot red!; roll 6!; end; end!; lot red!; roll 6!',
  );
});
