import { expect, test } from 'vitest';
import { Random } from '#worker/core/random.ts';
import { aim, cellToAsk } from '#worker/games/rocket-strike/ai/aim.ts';
import { PlacementCounter } from '#worker/games/rocket-strike/ai/counting.ts';
import type { Weapon } from '#worker/games/rocket-strike/rules/range/events.ts';
import { cellName, parseCell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { cellsRuledOut } from '#worker/games/rocket-strike/rules/range/knowledge.ts';
import { askRadar } from '#worker/games/rocket-strike/rules/range/radar.ts';
import { addMark, BLUE, RED, SCOUTED } from '#worker/games/rocket-strike/rules/range/range.ts';
import { fireAtGrid } from '#worker/games/rocket-strike/rules/range/shots.ts';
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
