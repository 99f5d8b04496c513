import { expect, test } from 'vitest';
import { Random } from '#worker/core/random.ts';
import { aim, aimByEye, cellToAsk } from '#worker/games/rocket-strike/ai/aim.ts';
import { PlacementCounter } from '#worker/games/rocket-strike/ai/counting.ts';
import { depthOf } from '#worker/games/rocket-strike/ai/habits.ts';
import { evenLayout } from '#worker/games/rocket-strike/ai/hiding.ts';
import { anyLayout, HIDERS, meanPoints, ownAim } from '#worker/games/rocket-strike/ai/rivals.ts';
import type { Weapon } from '#worker/games/rocket-strike/rules/range/events.ts';
import { ALL_CELLS, cellName, columnOf, parseCell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { cellsRuledOut } from '#worker/games/rocket-strike/rules/range/knowledge.ts';
import { askRadar } from '#worker/games/rocket-strike/rules/range/radar.ts';
import { addMark, BLUE, RED, SCOUTED } from '#worker/games/rocket-strike/rules/range/range.ts';
import { fireAtGrid } from '#worker/games/rocket-strike/rules/range/shots.ts';
import { STANDARD_RULES } from '#worker/games/rocket-strike/rules/ruleset.ts';
import { Scene } from '../rules/scene.ts';

function after(shots: string, scouted = '') {
  const { state, match } = Scene.with();
  for (const cell of shots.split(' ').filter(Boolean)) fireAtGrid(state.range, RED, 'shell', parseCell(cell));
  if (scouted) addMark(state.range, BLUE, parseCell(scouted), SCOUTED);
  return match.view(RED).range;
}

const target = (weapon: Weapon, ...known: [string, string?]) =>
  cellName(aim(after(...known), RED, weapon, new Random(1)));

test('the chances add up to the 16 cells, and respect what is known', () => {
  const range = after('h5 i5 d8 a10 c3 o1');
  const chances = new PlacementCounter().count(range, BLUE);
  expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(16);
  expect(chances[parseCell('d8')]).toBeCloseTo(1);
  for (const cell of [parseCell('c3'), ...cellsRuledOut(range, BLUE)]) expect(chances[cell]).toBe(0);
});

test('it extends a line, fills a gap, and shells a cell that the radar has found', () => {
  expect(target('shell', 'g5 h5 i5')).toBe('J5');
  expect(target('shell', 'h5 j5 h4 h6 g5')).toBe('I5');
  expect(target('shell', 'h5', 'o2')).toBe('O2');
});

test('it knows that an object of four is finished', () => {
  const chances = new PlacementCounter().count(after('h5 i5 j5 k5'), BLUE);
  expect([chances[parseCell('g5')], chances[parseCell('l5')]]).toEqual([0, 0]);
});

test('a rocket covers a found cell', () => {
  expect(['O1', 'O2', 'O3', 'N2']).toContain(target('rocket', '', 'o2'));
});

test('the radar hunts, and leaves the cells next to a hit and its other request alone', () => {
  const range = after('h5 i5');
  const first = cellToAsk(range, RED, new Random(1));
  askRadar(range, RED, first);
  const asked = [first, cellToAsk(range, RED, new Random(1))].map((cell) => cellName(cell));
  expect(new Set([...asked, 'G5', 'H5', 'I5', 'J5']).size).toBe(6);
});

test('finds on the rim draw its fire to the rest of the rim', () => {
  const rimOverMiddle = (shots: string) => {
    const chances = new PlacementCounter().count(after(shots), BLUE);
    return chances[parseCell('f10')] / chances[parseCell('f4')];
  };
  expect(rimOverMiddle('o1 o2 o3 a1 a2 a3')).toBeGreaterThan(2 * rimOverMiddle(''));
  expect(rimOverMiddle('h5 i5 j5 k5 d8 e8')).toBeLessThan(rimOverMiddle(''));
});

test.each(['rim', 'one in from the rim', 'centre'])(
  'the first 20 shells score on a layout that is all %s',
  (name) => {
    const [points] = meanPoints(HIDERS[name], ownAim, [20], 40, new Random(1));
    expect(points).toBeGreaterThan(36);
  },
);

test('a beginner’s aim scores less', () => {
  const byEye = (range, random) => aimByEye(range, RED, 'shell', random);
  const [own, beginner] = [ownAim, byEye].map(
    (hunter) => meanPoints(anyLayout, hunter, [40], 40, new Random(1))[0],
  );
  expect(beginner / own).toBeGreaterThan(0.5);
  expect(beginner / own).toBeLessThan(0.85);
});

test.each([
  ['the rim', (cell: number) => depthOf(cell) === 0],
  ['the centre', (cell: number) => depthOf(cell) >= 3],
  ['the left third', (cell: number) => columnOf(cell) < 5],
])('its layouts give %s its share of the objects', (_, isInside) => {
  const random = new Random(1);
  const cells = Array.from({ length: 500 }, () => evenLayout(STANDARD_RULES, random))
    .flat()
    .flatMap((placement) => placement.cells);
  const share = (all: readonly number[]) => all.filter(isInside).length / all.length;
  expect(Math.abs(share(cells) / share(ALL_CELLS) - 1)).toBeLessThan(0.15);
});
