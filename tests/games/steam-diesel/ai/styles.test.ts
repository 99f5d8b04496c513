import { describe, expect, test } from 'vitest';
import { newOpening } from '#worker/core/opening.ts';
import { distance } from '#worker/games/steam-diesel/rules/hex.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { sitesHeld } from '#worker/games/steam-diesel/rules/score.ts';
import { WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { hexOf } from '#worker/games/steam-diesel/rules/state.ts';
import { Field, PLAIN } from '../rules/field.ts';
import { playAlone, type Planner } from './play.ts';

const TANK = 0;

/** West's tank stands forward. East's foremost soldier is far to the south, and its headquarters to the north. */
const START = {
  First: 'west',
  Deploys: 'none',
  'West-Start': 'headquarters 2,8 diesel-light 9,8 infantry 9,3',
  'East-Start': 'headquarters 25,2 infantry 17,16 26,17',
  'West-Stock': '10 0',
};

function after(style: string, planner: Planner, turns = 4, headers = {}) {
  const field = new Field({ ...START, 'West-Style': style, ...headers }).play('lots west');
  const lines = playAlone(field, turns, planner);
  const { state } = field;
  const away = (name: string) => distance(state.map.grid, hexOf(state, TANK), field.hex(name));
  return { lines, away, sites: sitesHeld(state, WEST) };
}

describe.each<[string, Planner]>([
  ['the script', 'script'],
  ['the planner', { seconds: 0.01, lapseChance: 0 }],
])('%s', (_name, planner) => {
  test('when bold, hunts the foremost enemy', () => {
    expect(after('bold', planner).lines).toContainEqual(expect.stringMatching(/^fire \S+ 17,16$/));
  });

  test('when raiding, passes that enemy by for the headquarters', () => {
    const { away, lines } = after('raiding', planner);
    expect(away('25,2')).toBeLessThanOrEqual(6);
    expect(lines).not.toContainEqual(expect.stringMatching(/^fire \S+ 17,16$/));
  });

  test('when lurking, keeps its tank still while its soldier takes a site', () => {
    const { away, sites } = after('lurking', planner, 4, { 'West-Stock': '0 0' });
    expect(away('9,8')).toBe(0);
    expect(sites).toBe(3);
  });

  test('when guarding, brings its tank home', () => {
    expect(after('guarding', planner, 4, { 'West-Stock': '0 0' }).away('2,8')).toBeLessThanOrEqual(3);
  });

  test.each(['lurking', 'guarding'])('when %s, still strikes what comes to its door', (style) => {
    const { lines } = after(style, planner, 1, { 'East-Start': 'headquarters 25,2 infantry 5,9 26,17' });
    expect(lines).toContainEqual(expect.stringMatching(/^fire \S+ 5,9$/));
  });
});

test('not even a beginner’s lapses lure a lurking tank out', () => {
  const beginner = { seconds: 0.001, lapseChance: 1 };
  const far = { 'East-Start': 'headquarters 25,2 infantry 26,17', 'West-Stock': '0 0' };
  expect(after('lurking', beginner, 6, far).away('9,8')).toBe(0);
  expect(after('steady', beginner, 6, far).away('9,8')).toBeGreaterThan(0);
});

test('a side’s play does not depend on the other’s style', () => {
  expect(after('steady', 'mcts', 1, { 'East-Style': 'raiding' }).lines).toEqual(
    after('steady', 'mcts', 1).lines,
  );
});

test('a style is written back unless it is the usual one, and an unknown one is refused', () => {
  const written = (headers) =>
    steamDiesel.writeSetup(newOpening(steamDiesel, { ...PLAIN, ...headers }, 1).setup);
  const headers = written({ 'West-Style': 'steady', 'East-Style': 'bold' });
  expect(headers['East-Style']).toBe('bold');
  expect(headers).not.toHaveProperty('West-Style');
  expect(() => written({ 'East-Style': 'timid' })).toThrow(/East-Style.*lurking/);
});
