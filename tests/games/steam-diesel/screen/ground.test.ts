import { expect, test } from 'vitest';
import { PLACES } from '#worker/games/steam-diesel/campaign/places.ts';
import { gridOf, MAP_SIZES } from '#worker/games/steam-diesel/rules/map.ts';
import { boundsOf, contains, fieldOf, overlap } from '#renderer/games/steam-diesel/board/geometry.ts';
import { layOut } from '#renderer/games/steam-diesel/board/ground/layout.ts';
import { sceneryOf } from '#renderer/games/steam-diesel/board/ground/places.ts';
import { sheetAhead, windowOf } from '#renderer/games/steam-diesel/board/sheet.ts';

test.each(Object.keys(PLACES))(
  'the %s shows all its landmarks, and nothing of it stands on a hex',
  (name) => {
    const place = sceneryOf({ place: name })!;
    for (const grid of [gridOf(MAP_SIZES.skirmish), gridOf(MAP_SIZES['36x64'])]) {
      const all = layOut(grid, place, () => true);
      expect(all.filter((one) => overlap(one, fieldOf(grid)))).toEqual([]);
      const inView = all.filter((one) => contains(boundsOf(grid, true), one)).map(({ prop }) => prop);
      expect(place.landmarks.filter((prop) => !inView.includes(prop))).toEqual([]);
    }
  },
);

test('free play and an unknown place have no scenery', () => {
  expect([undefined, 'moon', 'toString'].map((place) => sceneryOf({ place }))).toEqual([null, null, null]);
});

test.each([0.89, 1, 1.25, 2.5])(
  'at a scale of %d a sheet is whole pixels, and lasts for 200 px of a pan',
  (ratio) => {
    const shownAt = (step: number) =>
      windowOf({ k: 32, x: 10.3 - step, y: step / 3 }, { width: 979.6, height: 576 }, ratio);
    const sheet = sheetAhead(shownAt(10), shownAt(0), ratio);
    expect(Object.values(sheet).every(Number.isInteger)).toBe(true);
    expect([10, 210, 300].map((step) => contains(sheet, shownAt(step)))).toEqual([true, true, false]);
  },
);
