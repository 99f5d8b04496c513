import { expect, test } from 'vitest';
import { newOpening } from '#worker/core/opening.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { EAST, SIZE_IDS, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { scoreSheet } from '#worker/games/steam-diesel/rules/score.ts';
import { setHeadquartersHealth } from '#worker/games/steam-diesel/rules/state.ts';
import { battle } from './field.ts';

test('S24: a side loses with its headquarters', () => {
  const field = battle('infantry 24,9');
  setHeadquartersHealth(field.state, EAST, 10);
  field.play('fire 24,9 25,9');
  expect(steamDiesel.outcome(field.state)).toEqual({ winner: WEST, cause: 'headquarters' });
  expect(field.events.map((event) => event.kind)).toEqual(['fired', 'destroyed', 'over']);
});

test('S24: a side loses with its last unit, whatever turrets it has', () => {
  const field = battle('infantry 8,8', 'infantry 9,8; turret 24,9').play('fire 8,8 9,8');
  expect(steamDiesel.outcome(field.state)).toEqual({ winner: WEST, cause: 'army' });
});

test('S25: each map has its turn limit', () => {
  expect(SIZE_IDS.map((id) => newOpening(steamDiesel, { Map: id }, 1).setup.turns)).toEqual([
    60, 120, 200, 200,
  ]);
});

test('S25: an equal score after 60 turns each is a draw', () => {
  const field = battle('infantry 8,8');
  for (let turn = 1; turn < 120; turn++) field.play('end');
  expect(field.state).toMatchObject({ turn: 60, actor: EAST });
  expect(steamDiesel.outcome(field.play('end').state)).toEqual({ winner: null, cause: 'turn-limit' });
});

test('S25: the score is units destroyed, damage to the headquarters and 10 a site', () => {
  const field = battle('steam-light 8,8; infantry 24,9; infantry 9,0', 'steam-car 10,8; infantry 0,0', {
    Turns: '1',
  });
  field.play('fire 8,8 10,8; fire 24,9 25,9; capture 9,0; end; end');
  expect(scoreSheet(field.state, WEST)).toEqual({ units: 10, headquarters: 10, sites: 30 });
  expect(scoreSheet(field.state, EAST)).toEqual({ units: 0, headquarters: 0, sites: 20 });
  expect(steamDiesel.outcome(field.state)).toEqual({ winner: WEST, cause: 'turn-limit' });
});
