import { expect, test } from 'vitest';
import { RUN_ENGINES, RUN_SHELLS, TEND_ROCKET } from '#worker/games/rocket-strike/standing-orders/errands.ts';
import {
  isBlocked,
  noteOf,
  readErrands,
  runErrands,
  type Errands,
} from '#worker/games/rocket-strike/standing-orders/index.ts';
import { placeNamed, Scene } from '../rules/scene.ts';

/** Plays what squad 1's errand does now. */
function obeyed(scene: Scene, errand: number) {
  const start = scene.match.log.length;
  for (const action of runErrands(scene.match.view(0), [errand, null, null, null]).actions)
    scene.match.play(action);
  return scene.match.log
    .slice(start)
    .map(({ text }) => text)
    .join('; ');
}

test('a shell runner shuttles, and waits at the mortar until its shells are fired', () => {
  const scene = Scene.with({ r1: 'red-field' });
  expect(obeyed(scene, RUN_SHELLS)).toBe('walk 1 arsenal; take 1 shell');
  expect(obeyed(scene.pass(2), RUN_SHELLS)).toBe('take 1 shell; walk 1 mortar');
  expect(obeyed(scene.pass(2), RUN_SHELLS)).toBe('');
  expect(obeyed(scene.play('shell a1; shell a2'), RUN_SHELLS)).toBe('walk 1 arsenal; take 1 shell');
});

test('one squad can tend the rocket alone, from the warehouse to the search', () => {
  const scene = Scene.with({ r1: 'red-field' });
  const turns = Array.from({ length: 6 }, () => obeyed(scene.pass(2), TEND_ROCKET));
  expect(turns).toEqual([
    'walk 1 warehouse; pick 1 crate',
    'walk 1 red-field',
    'walk 1 arsenal',
    'walk 1 launcher; drop 1',
    'walk 1 arsenal; take 1 engine',
    'walk 1 launcher; assemble 1',
  ]);
  scene.play('rocket a1; fall blue-wood').pass(2);
  expect(obeyed(scene, TEND_ROCKET)).toBe('pick 1 crate; walk 1 blue-wood');
  expect(obeyed(scene.pass(2), TEND_ROCKET)).toBe('search 1');
});

test('an errand starts no fight, and keeps out of the gas', () => {
  const blocked = Scene.with({ r1: 'arsenal, 3 shells', b1: 'mortar' });
  expect(obeyed(blocked, RUN_SHELLS)).toBe('');
  expect(isBlocked(blocked.state, 0, RUN_SHELLS)).toBe(true);
  const gassed = (place: string) => Scene.with({ r1: place }).until(10).play('lot red; roll 1');
  expect(obeyed(gassed('red-field'), RUN_ENGINES)).toBe('');
  expect(obeyed(gassed('arsenal'), RUN_ENGINES)).toMatch(/^walk 1 red-(wood|field)$/);
});

test('an errand leaves the gas by a safe way when the direct ones are held', () => {
  const scene = Scene.with({ r1: 'arsenal, 1 shell', b1: 'mortar', b2: 'red-field', b3: 'blue-field' });
  expect(obeyed(scene.until(10).play('lot red; roll 1'), RUN_SHELLS)).toMatch(/^walk 1 (launcher|red-wood)$/);
});

test('a march ends on arrival', () => {
  const errands: Errands = [placeNamed('radar'), placeNamed('radar'), null, null];
  const { errands: left } = runErrands(Scene.with({ r1: 'red-wood' }).match.view(0), errands);
  expect(left).toEqual([null, placeNamed('radar'), null, null]);
});

test('a note survives storage, and a damaged one means no orders', () => {
  const errands: Errands = [RUN_SHELLS, null, placeNamed('radar'), TEND_ROCKET];
  expect(readErrands(JSON.parse(JSON.stringify(noteOf(errands))))).toEqual(errands);
  for (const note of [null, 'x', { version: 2, errands }, { version: 1, errands: [99, null, null, null] }]) {
    expect(readErrands(note)).toEqual([null, null, null, null]);
  }
});
