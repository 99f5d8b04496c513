import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centreOf, createGrid, hexName, NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
import { cornerOf, hexesIn, hexUnder, toMap, toScreen } from '#renderer/games/steam-diesel/board/geometry.ts';
import { between } from '#renderer/play/drawing/points.ts';

const grid = createGrid(128, 72);

test('a point just inside any corner of a hex picks that hex, at any pan and zoom', () => {
  const offset = fc.integer({ min: -9000, max: 500 });
  const transforms = fc.record({ x: offset, y: offset, k: fc.double({ min: 15, max: 110, noNaN: true }) });
  const property = fc.property(transforms, fc.nat(grid.size - 1), fc.nat(5), (transform, hex, corner) => {
    const centre = centreOf(grid, hex);
    const drawn = toScreen(transform, between(centre, cornerOf(centre, corner), 0.98));
    expect(hexUnder(grid, toMap(transform, drawn))).toBe(hex);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('the margin picks nothing', () => {
  const outside = [
    { x: -0.6, y: 0 },
    { x: -0.1, y: 0.87 },
    { x: 5, y: -0.7 },
    { x: 127.6, y: 0 },
  ];
  expect(outside.map((point) => hexUnder(grid, point))).toEqual(outside.map(() => NO_HEX));
});

test('only the hexes in view are drawn', () => {
  const hexes = hexesIn(grid, { x: -3, y: -3, width: 4.2, height: 4 }, 0);
  expect(hexes.map((hex) => hexName(grid, hex))).toEqual(['0,0', '1,0', '0,1']);
});
