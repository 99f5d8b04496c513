import { expect, test } from 'vitest';
import { readDesign } from '#worker/campaign/read-design.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { EAST, NEUTRAL, SIZE_IDS, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { UNIT_IDS } from '#worker/games/steam-diesel/rules/units.ts';
import {
  erase,
  lay,
  move,
  paint,
  put,
  thingsAt,
  type Thing,
} from '#worker/games/steam-diesel/workshop/edits.ts';
import { workshop } from '#worker/games/steam-diesel/workshop/index.ts';
import { headersOf, sketchOf } from '#worker/games/steam-diesel/scenario/sketch.ts';
import { cleared, mirrored, redrawn, resized } from '#worker/games/steam-diesel/workshop/whole-map.ts';
import { flawsOfHeaders } from '#worker/workshop/flaws.ts';
import { newDesign, newMission } from '#worker/workshop/starts.ts';
import { at, DUEL, duel, fatalLines } from './sketches.ts';

const setupIn = (headers: Record<string, string>) =>
  steamDiesel.writeSetup(newOpening(steamDiesel, headers, 0).setup);

test('a sketch keeps every term, in any spelling, and a map that was left to chance', () => {
  const typed = {
    ...DUEL,
    MAP: '36 × 64',
    'row 3': '4 - 9, 12',
    objective: 'East  Survive',
    Seed: '7',
    turns: '9',
  };
  expect(setupIn(headersOf(sketchOf(typed)))).toEqual(setupIn(typed));
  expect(headersOf(sketchOf(typed)).Seed).toBe('7');
  for (const headers of [{ First: 'east' }, { First: 'east', Seed: '4' }] as Record<string, string>[])
    expect(setupIn(headersOf(sketchOf(headers)))).toEqual(setupIn(headers));
});

test('a map with no sites, or a speckled one of the largest size, is stored and read back', () => {
  const large = resized(duel(), '72x128');
  const bare = erase(
    large,
    large.map.sites.map(({ hex }) => hex),
  );
  const speckled = paint(
    bare,
    [...bare.map.contaminated.keys()].filter((hex) => hex % 2 === 0),
    true,
  );
  const mission = newMission(workshop, { headers: headersOf(speckled), seat: WEST });
  const design = readDesign(workshop.campaign, {
    ...newDesign(workshop, 'mission', ''),
    missions: [mission],
  });
  const { map } = sketchOf(design.missions[0].headers);
  expect(map.sites).toEqual([]);
  expect(map.contaminated.join('')).toBe(speckled.map.contaminated.join(''));
});

test('a soldier, a trench and a site share a hex, and are erased from the top', () => {
  const hex = at('9,0');
  const piled = put(lay(duel(), 'trench', [hex]), { thing: 'engineer', seat: WEST }, hex);
  const names = (sketch = piled) => thingsAt(sketch, hex).map(({ thing }) => thing);
  expect(names()).toEqual(['engineer', 'trench', 'fuel']);
  expect(names(erase(piled, [hex]))).toEqual(['trench', 'fuel']);
  expect(names(put(piled, { thing: 'steam-car', seat: EAST }, hex))).toEqual(['steam-car', 'fuel']);
  expect(lay(piled, 'block', [hex])).toBe(piled);
  expect(move(piled, at('3,8'), hex)).toBe(piled);
});

test('contamination goes round sites, headquarters and diesel', () => {
  const sketch = duel({ 'West-Start': 'headquarters 2,8 diesel-car 3,8 steam-car 4,8' });
  const hexes = ['9,0', '2,8', '3,8', '4,8'].map(at);
  expect(hexes.map((hex) => paint(sketch, hexes, true).map.contaminated[hex])).toEqual([0, 0, 0, 1]);
});

test('the mirror repeats a change half a turn away, for the other side', () => {
  const placed = put(duel(), { thing: 'headquarters', seat: WEST }, at('1,1'), true);
  expect(headersOf(move(placed, at('3,8'), at('5,5'), true))).toMatchObject({
    'West-Start': 'headquarters 1,1 infantry 5,5',
    'East-Start': 'headquarters 26,16 infantry 22,12',
  });
  const sparse = erase(duel(), [at('13,0'), at('14,17')]);
  expect(thingsAt(put(sparse, { thing: 'fuel', seat: NEUTRAL }, at('13,8'), true), at('14,9'))).toEqual([
    { thing: 'water', seat: NEUTRAL },
  ]);
});

test('clearing leaves clean ground, the sites and the headquarters', () => {
  expect(headersOf(cleared(duel({ 'Row-5': '3-9', Works: 'block 7,7' })))).toEqual(
    headersOf(duel({ 'West-Start': 'headquarters 2,8', 'East-Start': 'headquarters 25,9' })),
  );
});

test('mirroring either half of a generated map changes nothing', () => {
  const sketch = redrawn({ ...duel(), placements: [] }, 3);
  const sitesOf = ({ map }: typeof sketch) => map.sites.toSorted((one, other) => one.hex - other.hex);
  for (const seat of [WEST, EAST]) {
    expect(mirrored(sketch, seat).map.contaminated).toEqual(sketch.map.contaminated);
    expect(sitesOf(mirrored(sketch, seat))).toEqual(sitesOf(sketch));
  }
  expect(headersOf(mirrored(duel({ 'East-Start': 'headquarters 20,1' }), WEST))['East-Start']).toBe(
    DUEL['East-Start'],
  );
});

test.each(SIZE_IDS)('growing to %s and back loses nothing, and a map shrunk from it is playable', (size) => {
  const small = duel({ 'Row-5': '3-20', Objective: 'west deliver infantry 20,3' });
  expect(headersOf(resized(resized(small, size), 'skirmish'))).toEqual(headersOf(small));
  expect(fatalLines(headersOf(resized(redrawn(resized(small, size), 1), 'skirmish')))).toEqual([]);
});

test('whatever the edits make, its flaws are named before the rules have to refuse it', () => {
  const random = new Random(1);
  const things: Thing[] = ['headquarters', 'turret', 'fuel', 'water', ...UNIT_IDS];
  const hex = () => at(`${random.below(4)},${6 + random.below(4)}`);
  for (let run = 0; run < 60; run++) {
    let sketch = duel({ Deploys: random.pick(['none', 'both']) });
    for (let step = 0; step < 6; step++) {
      const isMirrored = random.below(2) === 0;
      sketch = random.pick([
        () => put(sketch, { thing: random.pick(things), seat: random.below(2) }, hex(), isMirrored),
        () => lay(sketch, random.pick(['block', 'trench'] as const), [hex(), hex()]),
        () => move(sketch, hex(), hex(), isMirrored),
        () => paint(sketch, [hex(), hex()], true),
        () => erase(sketch, [hex()]),
        () => mirrored(sketch, random.below(2)),
      ])();
    }
    expect(flawsOfHeaders(workshop, headersOf(sketch), WEST).filter(({ cells }) => !cells)).toEqual([]);
  }
});
