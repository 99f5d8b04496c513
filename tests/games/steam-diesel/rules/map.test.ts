import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newOpening, publicHeaders } from '#worker/core/opening.ts';
import { generateMap, LEAST_SHORT_CUT } from '#worker/games/steam-diesel/rules/generator.ts';
import {
  centreOf,
  columnOf,
  createGrid,
  distance,
  neighboursOf,
  opposite,
} from '#worker/games/steam-diesel/rules/hex.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import {
  distanceField,
  EAST,
  isInPart,
  NEUTRAL,
  SIZE_IDS,
  UNREACHABLE,
  WEST,
  type GameMap,
} from '#worker/games/steam-diesel/rules/map.ts';
import { RESOURCES } from '#worker/games/steam-diesel/rules/units.ts';
import { parseRecord } from '#worker/records/record.ts';
import { Field, PLAIN } from './field.ts';

describe('the grid', () => {
  test.each([
    ['skirmish', 18, 28, 7],
    ['36x64', 36, 64, 16],
    ['36x128', 36, 128, 48],
    ['72x128', 72, 128, 48],
  ])('S4: %s has %i rows and %i columns, and a part is %i wide', (id, rows, columns, width) => {
    const { map } = newOpening(steamDiesel, { Map: id }, 1).setup;
    expect(map.grid).toMatchObject({ rows, columns });
    expect([width - 1, width].map((column) => isInPart(map, WEST, column))).toEqual([true, false]);
    expect([width, width + 1].map((gap) => isInPart(map, EAST, columns - gap))).toEqual([true, false]);
  });

  test('S4: odd rows are shifted right', () => {
    const field = new Field();
    const around = (name: string) =>
      neighboursOf(field.state.map.grid, field.hex(name)).map((hex) => field.name(hex));
    expect(around('5,4')).toEqual(['6,4', '5,5', '4,5', '4,4', '4,3', '5,3']);
    expect(around('5,5')).toEqual(['6,5', '6,6', '5,6', '4,5', '5,4', '6,4']);
    expect(around('0,0')).toEqual(['1,0', '0,1']);
  });

  test('the distance is the length of the shortest walk', () => {
    const map = { ...new Field().state.map, grid: createGrid(28, 18) };
    for (const from of [0, 27, 250, 503]) {
      const walks = distanceField(map, [from], false);
      expect(walks.map((_, to) => distance(map.grid, from, to))).toEqual(walks);
    }
  });
});

describe.each([
  ['skirmish', 200, 200],
  ['36x64', 920, 60],
  ['36x128', 1840, 30],
  ['72x128', 3690, 20],
] as const)('generated %s maps', (id, contaminatedHexes, numRuns) => {
  let maps: GameMap[] | undefined;
  const seeds = fc.sample(fc.nat(0xffff_ffff), { seed: 1, numRuns });
  const generated = () => (maps ??= seeds.map((seed) => generateMap(id, seed)));

  test(`S5: ${contaminatedHexes} hexes are contaminated`, () => {
    for (const map of generated())
      expect(map.contaminated.reduce((sum, one) => sum + one, 0)).toBe(contaminatedHexes);
  });

  test('S6: each resource has a site for each side, one near each, and one in the centre, all clean', () => {
    for (const map of generated()) {
      const { grid, sites } = map;
      expect(new Set(sites.map((site) => site.hex)).size).toBe(10);
      expect(sites.filter((site) => map.contaminated[site.hex])).toEqual([]);
      for (const resource of RESOURCES) {
        const row = sites.filter((site) => site.resource === resource);
        row.sort((one, other) => columnOf(grid, one.hex) - columnOf(grid, other.hex));
        expect(row.map((site) => site.firstOwner)).toEqual([WEST, NEUTRAL, NEUTRAL, NEUTRAL, EAST]);
        expect(isInPart(map, WEST, row[0].hex) && isInPart(map, EAST, row[4].hex)).toBe(true);
        expect(Math.abs(centreOf(grid, row[2].hex).x - (grid.columns - 0.5) / 2)).toBeLessThan(1);
      }
    }
  });

  test('S7: the map is the same when turned, but for the central pair trading places', () => {
    for (const { grid, sites, contaminated } of generated()) {
      expect(contaminated.toReversed().join('')).toBe(contaminated.join(''));
      const twins = sites.map((site) => sites.find((twin) => twin.hex === opposite(grid, site.hex))!);
      expect(sites.filter((site, index) => site.resource !== twins[index].resource)).toHaveLength(2);
    }
  });

  test('S7: clean ground is connected, contamination lies in patches, and steam has a short cut', () => {
    for (const map of generated()) {
      const { grid, contaminated } = map;
      const [west, east] = map.sites;
      const roads = distanceField(map, [west.hex], true);
      expect(roads.filter((steps) => steps === UNREACHABLE)).toHaveLength(contaminatedHexes);
      expect(roads[east.hex] - distance(grid, west.hex, east.hex)).toBeGreaterThanOrEqual(LEAST_SHORT_CUT);
      const specks = contaminated.filter(
        (one, hex) => one && neighboursOf(grid, hex).every((next) => !contaminated[next]),
      );
      expect(specks.length).toBeLessThan(contaminatedHexes / 10);
    }
  });
});

describe('the map in a record', () => {
  const record = (headers: Record<string, string>) =>
    Object.entries({ Game: 'steam-diesel', Rules: '1', ...headers })
      .map(([key, value]) => `${key}: ${value}`)
      .join('\n');

  test.each(SIZE_IDS)('S7: %s is stored whole, in lines that mail does not wrap', (id) => {
    const opening = newOpening(steamDiesel, { Map: id, 'Map-Seed': '7' }, 1);
    const text = record({ ...publicHeaders(opening), 'Map-Seed': '8' });
    const { map } = parseRecord(text, 0).match.opening.setup as typeof opening.setup;
    expect(map.contaminated.join('')).toBe(generateMap(id, 7).contaminated.join(''));
    expect(map.sites).toEqual(opening.setup.map.sites);
    expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(72);
  });

  test('a typed row lists columns and runs, and may go on in a second line', () => {
    const { map } = new Field({ Map: 'Skirmish', 'Row-3': '1, 4 - 6', 'Row-3-2': '27' }).state;
    const columns = [...map.contaminated.keys()]
      .filter((hex) => map.contaminated[hex])
      .map((hex) => hex - 3 * 28);
    expect(columns).toEqual([1, 4, 5, 6, 27]);
  });

  test('a size may be written with a multiplication sign', () => {
    expect(newOpening(steamDiesel, { Map: '36 × 64' }, 1).setup.map.size.id).toBe('36x64');
  });

  test.each([
    [{ Map: '10x10' }, /must be one of skirmish, 36x64/],
    [{ 'Row-3': '5-28' }, /from 0 to 27.*“5-28”/],
    [{ 'Row-3': '6-5' }, /“6-5”/],
    [{ 'Row-3': 'all' }, /“all”/],
    [{ 'Row-18': '1' }, /no header “Row-18”/],
    [{ 'Row-0': '2' }, /contaminated ground, as at 2,0/],
    [{ Mines: 'west 2,0 east 25,17' }, /needs five hexes/],
    [{ Mines: 'west 2,0 east 25,17 neutral 9,0 18,17 99,0' }, /“99,0” is neither/],
    [{ Mines: 'west 2,0 east 25,17 neutral 9,0 18,17 2,17' }, /share the hex 2,17/],
    [{ Budget: '5' }, /from 10 to 600/],
  ])('refuses %j', (headers, reason) => {
    expect(() => parseRecord(record({ ...PLAIN, ...headers }), 0)).toThrow(reason);
  });

  test('refuses a record with a seed but no map, which another generator would draw otherwise', () => {
    expect(() => parseRecord(record({ 'Map-Seed': '7' }), 0)).toThrow(/“Mines” is missing/);
  });
});
