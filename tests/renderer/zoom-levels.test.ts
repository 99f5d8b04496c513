import { expect, test } from 'vitest';
import { sizeAfter, SIZES, zoomFor } from '#renderer/app/zoom-levels.ts';

test.each([
  ['1280×720', 1280, 720, 1],
  ['a window that a scaled display leaves a pixel short', 1279, 719, 1],
  ['a 1366×768 laptop', 1366, 680, 0.94],
  ['1920×1080 at 150%', 1280, 625, 0.87],
  ['1920×1080', 1920, 1080, 1.3],
  ['2560×1440', 2560, 1440, 1.74],
  ['3840×2160', 3840, 2160, 2.61],
  ['a very wide screen', 3440, 1440, 1.74],
])('the whole page fits %s', (_name, width, height, zoom) => {
  const found = zoomFor({ width, height }, 1);
  expect(found).toBeCloseTo(zoom, 2);
  expect(Math.min(width / found - 1280, height / found - 720)).toBeGreaterThan(-1.5);
});

test('the size keys step through the sizes, from one set by hand too, and stop at the ends', () => {
  expect([sizeAfter(1, 1), sizeAfter(1, -1), sizeAfter(0.9, 1)]).toEqual([1.15, 0.85, 1]);
  expect([sizeAfter(SIZES[0], -1), sizeAfter(2, 1)]).toEqual([SIZES[0], 2]);
});
