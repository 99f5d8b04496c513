import { describe, expect, test } from 'vitest';
import { CHANCE } from '#worker/core/game.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import { newOpening } from '#worker/core/opening.ts';
import { END, lotsAction } from '#worker/games/steam-diesel/rules/actions.ts';
import { PRESET_IDS, presetArmy } from '#worker/games/steam-diesel/rules/armies.ts';
import { pointsLeft } from '#worker/games/steam-diesel/rules/deployment.ts';
import { neighboursOf } from '#worker/games/steam-diesel/rules/hex.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import {
  distanceField,
  EAST,
  SEATS,
  SIZE_IDS,
  UNREACHABLE,
  WEST,
} from '#worker/games/steam-diesel/rules/map.ts';
import { isFree } from '#worker/games/steam-diesel/rules/pieces.ts';
import { autoPlace, firstSites } from '#worker/games/steam-diesel/rules/placement.ts';
import { STANDARD_RULES, STANDARD_RULESET } from '#worker/games/steam-diesel/rules/ruleset.ts';
import { createState, hexOf, typeOf, unitsOf } from '#worker/games/steam-diesel/rules/state.ts';
import { isVehicle, needsCleanGround } from '#worker/games/steam-diesel/rules/units.ts';
import { deployed } from '../standing-orders/play-out.ts';
import { Field } from './field.ts';

const deploying = (headers = {}) => new Field(headers).play('lots west; headquarters 2,8');

describe('armies', () => {
  test('S1, S2: the unit table', () => {
    const rows = STANDARD_RULES.unitTypes.map((type) =>
      [type.id, type.health, type.damage, type.use, type.resource, type.points].join(' '),
    );
    expect(rows).toEqual([
      'infantry 1 1 0  1',
      'engineer 1 1 0  5',
      'builder 1 1 0  5',
      'diesel-mechanic 1 1 0  5',
      'steam-mechanic 1 1 0  5',
      'diesel-car 8 2 1 fuel 10',
      'diesel-light 12 8 2 fuel 15',
      'diesel-medium 14 10 2 fuel 20',
      'diesel-heavy 18 12 2 fuel 30',
      'steam-car 4 2 1 water 10',
      'steam-light 6 8 2 water 15',
      'steam-medium 7 10 2 water 20',
      'steam-heavy 9 12 2 water 30',
    ]);
  });

  test('S3: each map has its budget and cap', () => {
    const setups = SIZE_IDS.map((id) => newOpening(steamDiesel, { Map: id }, 1).setup);
    expect(setups.map(({ budget, infantryCap }) => [budget, infantryCap])).toEqual([
      [100, 10],
      [150, 15],
      [200, 20],
      [300, 30],
    ]);
  });

  test('S3: steam and diesel mix, within the budget', () => {
    const field = deploying({ Budget: '50' }).play('deploy diesel-heavy 3,8; deploy steam light 4,8');
    expect(field.refusal('deploy steam-car 5,8')).toBe('Costs 10 points, you have 5.');
    expect(field.refusal('deploy builder 5,8')).toBeNull();
  });

  test('S2, S3: specialists count as infantry', () => {
    const field = deploying({ Infantry: '2' }).play('deploy engineer 3,8; deploy infantry 4,8');
    expect(field.refusal('deploy builder 5,8')).toBe('Infantry, specialists included, is limited to 2.');
    expect(field.listed('deploy infantry')).toEqual([]);
  });

  test('S3: an army has at least one unit', () => {
    expect(deploying().refusal('end')).toBe('An army needs at least one unit.');
  });

  test('every preset is legal, whatever the budget and cap', () => {
    for (const preset of PRESET_IDS) {
      for (const budget of [10, 14, 37, 100, 150, 200, 300, 600]) {
        for (const infantryCap of [0, 1, Math.floor(budget / 10), 60]) {
          const army = presetArmy(preset, { ruleset: STANDARD_RULESET, budget, infantryCap });
          const points = army.reduce((sum, type) => sum + type.points, 0);
          expect(army.length).toBeGreaterThan(0);
          expect(points).toBeLessThanOrEqual(budget);
          expect(points).toBeGreaterThan(budget - 15);
          expect(army.filter((type) => !isVehicle(type)).length).toBeLessThanOrEqual(infantryCap);
        }
      }
    }
  });
});

describe('setting up', () => {
  test('S8: lots decide who is first, and the other side gets 10 of each resource', () => {
    const field = new Field();
    expect(field.state.actor).toBe(CHANCE);
    expect(field.listed('')).toEqual(['lots west', 'lots east']);
    field.play('lots east');
    expect([field.state.actor, field.stock(WEST), field.stock(EAST)]).toEqual([EAST, [10, 10], [0, 0]]);
  });

  test.each([
    ['36x64', 10],
    ['36x128', 16],
    ['72x128', 16],
  ])('S8: on %s the bonus is %i', (id, bonus) => {
    expect(new Field({ Map: id }).play('lots west').stock(EAST)).toEqual([bonus, bonus]);
  });

  test('S9: the headquarters has health 80, on a clean hex of its part that is no site', () => {
    const field = new Field({ 'Row-5': '3' }).play('lots west');
    expect(field.refusal('headquarters 7,8')).toBe('7,8 is outside your part of the map.');
    expect(field.refusal('headquarters 3,5')).toBe('A headquarters needs clean ground.');
    expect(field.refusal('headquarters 2,0')).toBe('Nothing can be built on a mine or a well.');
    expect(field.refusal('deploy infantry 2,8')).toBe('Place your headquarters first.');
    expect(field.play('headquarters 6,8').at('6,8')).toBe('headquarters 80');
    expect(field.refusal('headquarters 5,8')).toBe('Your headquarters is already placed.');
  });

  test('S9: the first player sets up, then the second, and the first begins', () => {
    const field = new Field().play('lots east; headquarters 25,9; deploy infantry 24,9');
    expect(field.refusal('move 24,9 23,9')).toBe('The battle has not begun yet.');
    expect(field.play('end').state).toMatchObject({ actor: WEST, turn: 0 });
    field.play('headquarters 2,8; deploy infantry 3,8; end');
    expect(field.state).toMatchObject({ actor: EAST, turn: 1, phase: 'battle' });
    expect(field.refusal('deploy infantry 24,8')).toBe('The armies are already placed.');
  });

  test('S10: units start on free hexes of their part within 5 of the headquarters, diesel on clean ones', () => {
    const field = deploying({ 'Row-8': '4' });
    expect(field.refusal('deploy infantry 2,13')).toBeNull();
    expect(field.refusal('deploy infantry 2,14')).toBe('Units start within 5 hexes of their headquarters.');
    expect(field.refusal('deploy infantry 7,8')).toBe('7,8 is outside your part of the map.');
    expect(field.refusal('deploy infantry 2,8')).toBe('2,8 is not free.');
    expect(field.refusal('deploy diesel-car 4,8')).toBe('Diesel vehicles cannot enter contaminated ground.');
    expect(field.refusal('deploy steam-car 4,8')).toBeNull();
  });

  test('S10: with no such hex left, the nearest one beyond will do', () => {
    const rows = Object.fromEntries(Array.from({ length: 15 }, (_, row) => [`Row-${row + 1}`, '0-6']));
    const field = deploying({ ...rows, 'Row-8': '0-1 3-6', 'Row-15': '0-1 3-6' });
    expect(field.listed('deploy diesel-car')).toEqual(['deploy diesel-car 2,15']);
    expect(field.refusal('deploy diesel-car 2,16')).toBe('Units start within 7 hexes of their headquarters.');
    expect(field.refusal('deploy steam-car 2,15')).toMatch(/within 5/);
    expect(field.play('deploy diesel-car 2,15').refusal('deploy diesel-car 2,16')).toBeNull();
  });

  test.each(SIZE_IDS)('Auto leaves every unit a lane to the centre on %s', (id) => {
    for (const [seed, preset] of (['balanced', 'diesel'] as const).entries()) {
      const state = deployed({ Map: id, 'Map-Seed': String(seed + 1) }, preset);
      for (const seat of SEATS) {
        const centre = firstSites(state.map, seat).slice(2);
        const [any, clean] = [false, true].map((cleanOnly) =>
          distanceField(state.map, centre, cleanOnly, (hex) => !isFree(state, hex)),
        );
        const hemmedIn = unitsOf(state, seat).filter((unit) => {
          const field = needsCleanGround(typeOf(state, unit)) ? clean : any;
          return neighboursOf(state.map.grid, hexOf(state, unit)).every((hex) => field[hex] === UNREACHABLE);
        });
        expect(hemmedIn, preset).toEqual([]);
      }
    }
  });

  test.each(SIZE_IDS)('Auto places each preset whole and legally on %s', (id) => {
    const { setup } = newOpening(steamDiesel, { Map: id }, 3);
    for (const preset of PRESET_IDS) {
      const state = createState(setup);
      const army = presetArmy(preset, setup);
      steamDiesel.apply(state, lotsAction(WEST));
      for (const seat of SEATS) {
        for (const action of [...autoPlace(state, army), END]) {
          expect(whyIllegal(steamDiesel, state, action)).toBeNull();
          steamDiesel.apply(state, action);
        }
        expect(unitsOf(state, seat)).toHaveLength(army.length);
        expect(pointsLeft(state, seat)).toBeLessThan(10);
      }
    }
  });
});
