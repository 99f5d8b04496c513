import { describe, expect, test } from 'vitest';
import { pointsLeft } from '#worker/games/steam-diesel/rules/deployment.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import {
  headquartersHealth,
  hexOf,
  setHeadquartersHealth,
  unitsOf,
} from '#worker/games/steam-diesel/rules/state.ts';
import { battle, Field } from '../rules/field.ts';
import { PLANNERS, playAlone, playTurn } from './play.ts';

/** An enemy that is too strong to charge, and too far off to matter. */
const DISTANT = 'diesel-heavy 27,16; diesel-heavy 27,17; diesel-heavy 26,17';

describe('the script', () => {
  test('buys an army for its whole budget, places it and ends its deployment', () => {
    const field = new Field().play('lots east');
    const lines = playTurn(field);
    expect(lines[0]).toMatch(/^headquarters/);
    expect(pointsLeft(field.state, EAST)).toBeLessThan(5);
    expect(field.state.actor).toBe(WEST);
  });

  test('finishes a deployment that a person began', () => {
    const field = new Field().play(
      'lots west; headquarters 0,0; deploy diesel-heavy 1,0; deploy builder 1,1',
    );
    playTurn(field);
    expect(pointsLeft(field.state, WEST)).toBeLessThan(10);
  });

  test('spreads its soldiers over the sites, and takes them', () => {
    const field = battle('infantry 6,3; infantry 6,14', DISTANT);
    playAlone(field, 5);
    expect([field.owner('9,0'), field.owner('9,17')]).toEqual(['west', 'west']);
  });

  test('ferries a soldier to a far site', () => {
    const field = battle('infantry 1,1; steam-car 2,1', DISTANT);
    expect(playTurn(field).join('; ')).toMatch(/^board 1,1 2,1; move 2,1 .*; unload \S+ 9,0; capture 9,0/);
  });

  test('sends steam through contamination, and diesel round it', () => {
    const wall = Object.fromEntries(Array.from({ length: 13 }, (_, row) => [`Row-${row + 3}`, '8-10']));
    const field = battle('steam-light 7,9; diesel-light 6,9', 'infantry 27,17', wall);
    const [steam, diesel] = [field.unit('7,9'), field.unit('6,9')];
    playTurn(field);
    expect(field.name(hexOf(field.state, steam))).toBe('17,9');
    expect(field.name(hexOf(field.state, diesel))).toMatch(/^1[01],(1|2|16|17)$/);
  });

  test('repairs the vehicle that is hurt most', () => {
    const field = battle('diesel-mechanic 8,8; diesel-heavy 9,8 4; diesel-light 7,8 11', DISTANT);
    expect(playTurn(field)).toContainEqual(expect.stringMatching(/^repair \S+ 9,8/));
  });

  test('digs in on a site that is under threat', () => {
    expect(
      playTurn(
        battle('engineer 13,0', `infantry 19,0; ${DISTANT}`).play(
          'capture 13,0; end; move 19,0 18,0; end; end; move 18,0 17,0; end',
        ),
      ),
    ).toContain('dig 13,0');
  });

  test('rings its headquarters with turrets, and lays blocks when the enemy is near', () => {
    const field = battle('builder 4,8', DISTANT);
    expect(playAlone(field, 16).filter((line) => line.startsWith('turret'))).toHaveLength(6);
    expect(playAlone(field.put(EAST, 'infantry 8,8'), 1)).toContainEqual(expect.stringMatching(/^block/));
  });

  test('fires its turrets', () => {
    expect(playTurn(battle('infantry 0,0; turret 3,8', `infantry 4,8; ${DISTANT}`))).toContain(
      'fire 3,8 4,8',
    );
  });

  test('shoots its way through a wall of blocks and a ring of turrets', () => {
    const wall = Array.from({ length: 18 }, (_, row) => `block 20,${row}`).join('; ');
    const ring = ['24,9', '26,9', '25,8', '26,8', '25,10', '26,10'].map((hex) => `turret ${hex}`).join('; ');
    const field = battle(`diesel-heavy 15,9; steam-heavy 15,8; ${wall}`, `infantry 27,0; ${ring}`);
    playAlone(field, 15);
    expect(field.state.winner).toBe(WEST);
  });

  test('sets down a passenger that a person left aboard', () => {
    const field = battle('infantry 4,8; steam-car 5,8', DISTANT).play('board 4,8 5,8; end; end');
    expect(playTurn(field)).toContainEqual(expect.stringMatching(/^unload/));
  });
});

describe.each(PLANNERS)('%s', (planner) => {
  test('concentrates fire to destroy one tank, rather than dent two', () => {
    const field = battle('diesel-light 10,7; diesel-light 10,9', 'diesel-medium 13,6; diesel-medium 13,10');
    playTurn(field, planner);
    expect(unitsOf(field.state, EAST)).toHaveLength(1);
  });

  test('razes the headquarters when it can, whatever else is on offer', () => {
    const field = battle('infantry 23,9; steam-light 18,9', 'steam-heavy 19,10 1; diesel-heavy 22,10');
    setHeadquartersHealth(field.state, EAST, 18);
    playTurn(field, planner);
    expect(field.state).toMatchObject({ winner: WEST, cause: 'headquarters' });
  });

  test('kills the soldier who would raze its headquarters, rather than a richer target', () => {
    const field = battle('diesel-medium 9,8; infantry 0,17', 'infantry 3,8; steam-heavy 11,8 2');
    setHeadquartersHealth(field.state, WEST, 10);
    field.setStock(EAST, 'water', 0);
    playTurn(field, planner);
    expect(field.at('3,8')).toBe('free');
  });

  test('brings its vehicles home to defend the headquarters', () => {
    const field = battle('diesel-light 19,3; steam-light 19,15', 'infantry 7,7; infantry 7,8; infantry 7,9');
    setHeadquartersHealth(field.state, WEST, 30);
    field.play('end; move 7,7 6,7; move 7,8 6,8; move 7,9 6,9; end');
    for (let turn = 0; turn < 12 && field.state.phase !== 'over'; turn++) {
      playTurn(field, field.state.actor === WEST ? planner : 'script');
    }
    expect(headquartersHealth(field.state, WEST)).toBeGreaterThan(0);
    expect(field.state.winner).toBe(WEST);
  });
});

describe.each(PLANNERS)('%s, given an objective,', (planner) => {
  const begin = (Objective: string, west: string, east: string) =>
    new Field({
      Objective,
      First: 'west',
      Deploys: 'none',
      'West-Stock': '30 30',
      'West-Start': `headquarters 2,8 ${west}`,
      'East-Start': `headquarters 25,9 infantry 27,17 ${east}`,
    }).play('lots west');

  test.each([
    ['west deliver engineer 16,15', 'engineer 4,8 steam-car 5,8', ''],
    ['west destroy diesel-light', 'steam-heavy 5,8', 'diesel-light 18,2'],
    ['west sites 4', 'infantry 6,3 6,14', ''],
  ])('achieves “%s”', (objective, west, east) => {
    const field = begin(objective, west, east);
    playAlone(field, 6, planner);
    expect(field.state).toMatchObject({ winner: WEST, cause: 'objective' });
  });

  test('stops the enemy’s courier before a richer target', () => {
    const field = begin('east deliver engineer 9,2', 'diesel-medium 9,8', 'engineer 11,2 steam-heavy 11,8');
    playTurn(field, planner);
    expect(field.state).toMatchObject({ winner: WEST, cause: 'objective-failed' });
  });
});
