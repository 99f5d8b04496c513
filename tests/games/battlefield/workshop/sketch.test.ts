import { expect, test } from 'vitest';
import type { Headers } from '#worker/core/headers.ts';
import { newOpening } from '#worker/core/opening.ts';
import { costOf } from '#worker/games/battlefield/rules/army.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { PRESETS } from '#worker/games/battlefield/rules/presets.ts';
import * as edit from '#worker/games/battlefield/workshop/edits.ts';
import { sceneFrom, sketchOf, type Sketch } from '#worker/games/battlefield/workshop/sketch.ts';
import { flawsIn, rules } from './scenes.ts';

const ruleset = rules();
const read = (headers: Headers) => sketchOf({ headers, seat: 0 }, ruleset);
const write = (sketch: Sketch) => sceneFrom(sketch, ruleset).headers;
const sketch = read({
  'Army-A': 'riders 5, archers 6, clubmen 7',
  'Army-B': 'spearmen 20, spearmen 20',
  'Start-A': '30, 31',
  'Chief-A': '2',
});
const [riders, archers, clubmen] = [0, 1, 2].map((index) => ({ side: 0, index }));

test('any spelling is read, and written back as the same battle', () => {
  const headers = {
    'army a': '5 Всадников; archers x6',
    ARMY_B: 'spearman 9',
    'start-a': 'RESERVE 34',
    'Chief B': '1',
    hold: 'b',
    Rounds: '7',
    Points: '3',
    Ambush: 'ON',
    Clock: '4',
    'Style-B': 'Wary',
    Seed: '77',
  };
  const [before, after] = [headers, write(read(headers))].map((each) => newOpening(battlefield, each, 0));
  expect(after.seed).toBe(77);
  expect({ ...after.setup, budget: 0 }).toEqual({ ...before.setup, budget: 0 });
});

test('an army left to chance keeps its budget, its cells and its chief until it gets a squad', () => {
  const headers = { 'Army-B': 'riders 5', Budget: '250', 'Start-A': '30', 'Chief-A': '2' };
  expect(write(read(headers))).toEqual(headers);
  const raised = write(edit.addSquad(read(headers), ruleset, 0, 'riders', null));
  expect(Object.keys(raised).sort()).toEqual(['Army-A', 'Army-B', 'Budget']);
});

test('no army and no change of prices meets a budget', () => {
  let large = sketch;
  for (let squad = 0; squad < 9; squad++) large = edit.addSquad(large, ruleset, 0, 'archers', null);
  expect(flawsIn({ ...write(large), House: 'archers.cost 20, squad.cost 500' })).toEqual([]);
});

test('the crown and the cells stay with their squads', () => {
  expect(write(edit.removeSquad(sketch, riders))).toMatchObject({ 'Start-A': '31, reserve', 'Chief-A': '1' });
  expect(write(edit.removeSquad(sketch, archers))).not.toHaveProperty('Chief-A');
  expect(write(edit.toggleChief(sketch, clubmen))['Chief-A']).toBe('3');
  expect(write(edit.toggleChief(sketch, archers))).not.toHaveProperty('Chief-A');
});

test('friends change places, and a side with nobody on the field has a round zero', () => {
  expect(write(edit.moveSquad(sketch, riders, 31))['Start-A']).toBe('31, 30, reserve');
  expect(write(edit.moveSquad(sketch, clubmen, 30))['Start-A']).toBe('reserve, 31, 30');
  const lifted = edit.moveSquad(edit.moveSquad(sketch, riders, null), archers, null);
  expect(write(lifted)).not.toHaveProperty('Start-A');
  expect(write(edit.setOut(sketch, ruleset, 1))['Start-B']).toMatch(/^39, \d\d$/);
});

test('a ready army matches the enemy’s cost, and stands on the field if the old one did', () => {
  const mustered = edit.takePreset(sketch, ruleset, 0, PRESETS[0]);
  const [own, enemy] = mustered.forces.map(({ squads }) => costOf(ruleset, squads));
  expect(own).toBeLessThanOrEqual(enemy);
  expect(own).toBeGreaterThan(0.9 * enemy);
  expect(write(mustered)['Start-A']).not.toContain('reserve');
  expect(write(edit.takePreset(sketch, ruleset, 1, PRESETS[0]))).not.toHaveProperty('Start-B');
});

test('a new type keeps the men that it may, and fewer rounds bring the points down', () => {
  expect(write(edit.setType(sketch, ruleset, clubmen, 'riders'))['Army-A']).toMatch(/riders 7$/);
  expect(write(edit.setRounds({ ...sketch, pointsToWin: 9 }, ruleset, 4))).toMatchObject({
    Rounds: '4',
    Points: '4',
  });
});
