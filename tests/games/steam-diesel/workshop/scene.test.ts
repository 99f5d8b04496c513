import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SPECTATOR } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { EAST } from '#worker/games/steam-diesel/rules/map.ts';
import { workshop } from '#worker/games/steam-diesel/workshop/index.ts';
import { parseDesign } from '#worker/records/design-file.ts';
import { battle, Field } from '../rules/field.ts';
import { DUEL, fatalLines, flawLines } from './sketches.ts';

const sceneIn = ({ state }: Field) => workshop.sceneOf(state, state.setup, SPECTATOR);

test('a battle goes on with the side to move, its stocks, its sites and its passengers', () => {
  const field = battle('steam-car 5,5; infantry 4,5; engineer 9,0', 'diesel-light 20,9').setStock(
    EAST,
    'fuel',
    30,
  );
  field.play('board 4,5 5,5; capture 9,0; end; end; dig 9,0; end');
  const { headers, seat } = sceneIn(field);
  expect(headers).toMatchObject({ First: 'east', Deploys: 'none', Turns: '59', Works: 'trench 9,0' });
  const again = new Field(headers).play('lots east');
  expect([seat, again.owner('9,0'), again.at('5,4')]).toEqual([EAST, 'west', 'infantry 1']);
  expect([again.stock(), again.stock(EAST)]).toEqual([field.stock(), field.stock(EAST)]);
});

test('a side in the middle of its deployment keeps its headquarters and buys anew', () => {
  const field = new Field().play(
    'lots west; headquarters 2,8; deploy infantry 3,8; end; headquarters 25,9; deploy builder 24,9',
  );
  expect(sceneIn(field).headers).toMatchObject({
    Deploys: 'east',
    'West-Start': 'headquarters 2,8 infantry 3,8',
    'East-Start': 'headquarters 25,9',
  });
  expect(fatalLines(sceneIn(new Field().play('lots east; resign')).headers)).toEqual([]);
});

test('a finished game gives the beaten side a soldier, and drops an objective that is settled', () => {
  const headers = {
    ...DUEL,
    'East-Start': 'headquarters 25,9 builder 4,8',
    Objective: 'west destroy builder',
  };
  const scene = sceneIn(new Field(headers).play('lots west; fire 3,8 4,8'));
  expect(scene.headers['East-Start']).toMatch(/^headquarters 25,9 infantry \S+$/);
  expect(scene.headers).not.toHaveProperty('Objective');
  expect(fatalLines(scene.headers)).toEqual([]);
});

test('pieces earn the worth of their damage, captures and repairs', () => {
  const match = new Match(
    newOpening(
      steamDiesel,
      {
        ...DUEL,
        First: 'west',
        'West-Start': 'headquarters 2,8 diesel-light 10,8 infantry 9,0 24,9',
        'East-Start': 'headquarters 25,9 diesel-heavy 12,8 diesel-mechanic 13,8',
      },
      1,
    ),
  );
  const lines = ['lots west', 'fire 10,8 12,8', 'capture 9,0', 'fire 24,9 25,9', 'end', 'repair 13,8 12,8'];
  const { events } = new Field(steamDiesel.writeSetup(match.opening.setup)).play(lines.join(';'));
  expect(workshop.usesIn(match, events)).toEqual([
    [
      { piece: 'infantry', count: 2, merit: 20 },
      { piece: 'diesel-light', count: 1, merit: (30 * 8) / 18 },
    ],
    [
      { piece: 'diesel-mechanic', count: 1, merit: (30 * 8) / 18 },
      { piece: 'diesel-heavy', count: 1, merit: 0 },
    ],
  ]);
});

test('the manual’s example has no flaw', () => {
  const { missions } = parseDesign(readFileSync('docs/manual/examples/steam-diesel.ffw', 'utf8'));
  expect(flawLines(missions[0].headers)).toEqual([]);
});
