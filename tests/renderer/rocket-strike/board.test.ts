import { describe, expect, test } from 'vitest';
import { PLACES } from '#worker/games/rocket-strike/campaign/places.ts';
import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
import { cellName } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { BLUE, LAUNCHER, MORTAR, RADAR, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
import { PLACE_WORDS } from '#worker/games/rocket-strike/rules/terrain.ts';
import { remainsOf } from '#renderer/games/rocket-strike/board/blows/remains.ts';
import { flashesOf } from '#renderer/games/rocket-strike/board/blows/numbers.ts';
import { trajectory } from '#renderer/games/rocket-strike/board/blows/trajectory.ts';
import { coloursOf } from '#renderer/games/rocket-strike/board/ending/finale.ts';
import { ruinsOn } from '#renderer/games/rocket-strike/board/grid/cell-states.ts';
import { propsOf } from '#renderer/games/rocket-strike/board/ground/layout.ts';
import { sceneryOf } from '#renderer/games/rocket-strike/board/ground/places/index.ts';
import { PLATE_RADIUS, SPOTS } from '#renderer/games/rocket-strike/board/map/geography.ts';
import { mission, type Scene } from '#tests/games/rocket-strike/rules/scene.ts';

const ARMED = { 'Squads-Red': 'mortar 3 shells' };

describe('the ground', () => {
  test.each(Object.keys(PLACES))('of %s keeps its props off the plates', (place) => {
    const props = propsOf(sceneryOf({ place })!);
    expect(props.length).toBeGreaterThan(100);
    const onPlates = props.filter(({ x, y }) =>
      SPOTS.some((spot) => Math.hypot(spot.x - x, spot.y - y) < PLATE_RADIUS),
    );
    expect(onPlates).toEqual([]);
  });

  test.each([undefined, 'moon', 'constructor'])('called %s is that of free play', (place) => {
    expect(sceneryOf({ place })).toBeNull();
  });
});

describe('blows', () => {
  const shot = (site: number, weapon: 'shell' | 'rocket' = 'shell'): GameEvent => ({
    kind: 'site-shot',
    side: RED,
    weapon,
    site,
    volley: 1,
    disabled: false,
    points: 0,
  });

  test('each shot at a site leaves a crater, and the earlier ones stay where they were', () => {
    const shots = [shot(RADAR), shot(RADAR, 'rocket'), shot(LAUNCHER)];
    const craters = remainsOf(shots);
    expect(new Set(craters.map(({ x, y }) => `${x} ${y}`)).size).toBe(3);
    expect(craters[1].radius).toBeGreaterThan(craters[0].radius);
    expect(remainsOf([...shots, ...Array(40).fill(shot(RADAR))])).toEqual(expect.arrayContaining(craters));
  });

  test('only the newest figure at a place is shown', () => {
    const duel = (place: number, roll: number): GameEvent => ({ kind: 'duel', place, roll, loser: 0 });
    const effects = [duel(RADAR, 7), duel(MORTAR, 8), duel(RADAR, 9)].map((event, id) => ({ id, event }));
    const flashes = flashesOf(effects, mission({}).match.state.rules);
    expect(flashes.map(({ figure, winner }) => [figure, winner])).toEqual([
      ['8', BLUE],
      ['9', BLUE],
    ]);
  });

  test('a shot straight up the map swings aside, and stays on the board', () => {
    const path = trajectory('shell', { x: 300, y: 400 }, { x: 300, y: 50 });
    const [, , firstX, firstY, secondX, secondY] = path.match(/-?\d+/g)!.map(Number);
    expect(Math.min(firstX, secondX)).toBeGreaterThan(400);
    expect(Math.min(firstY, secondY)).toBeGreaterThanOrEqual(0);
  });

  test('an object is a ruin once all its cells are hit', () => {
    const scene = mission(ARMED).play('shell d8; shell h5');
    expect(ruinsOn(scene.match.state.range, BLUE)).toEqual([]);
    scene.play('shell e8');
    expect(ruinsOn(scene.match.state.range, BLUE).map((cell) => cellName(cell))).toEqual(['D8', 'E8']);
  });
});

describe('the flags', () => {
  const flags = ({ match }: Scene) =>
    coloursOf(match.state).map(({ place, kind }) => `${PLACE_WORDS[place]} ${kind}`);
  const toTheEnd = (scene: Scene) =>
    scene
      .until(scene.match.state.endsAt - 10)
      .calm()
      .pass(2);

  test('wait for the end, where a side that resigns shows white', () => {
    const scene = mission({});
    expect(flags(scene)).toEqual([]);
    expect(flags(scene.play('resign'))).toEqual(['red-respawn white', 'blue-respawn victory']);
  });

  test.each([
    [{ 'Points-Red': '5' }, ['red-respawn victory', 'blue-respawn lowered']],
    [{}, ['red-respawn draw', 'blue-respawn draw']],
    [{ ...ARMED, Goal: 'hold mortar' }, ['red-respawn victory', 'blue-respawn lowered', 'mortar claim']],
    [{ Goal: 'hold mortar' }, ['red-respawn lowered', 'blue-respawn victory']],
  ])('follow the result of %o', (headers, expected) => {
    expect(flags(toTheEnd(mission({ Hours: '3', ...headers })))).toEqual(expected);
  });
});
