import { describe, expect, test } from 'vitest';
import { RESIGN } from '#worker/core/game.ts';
import { standardRuleset } from '#worker/core/ruleset.ts';
import { PLACES } from '#worker/games/leviathan/campaign/places.ts';
import { END_TURN, fire, LEVIATHAN } from '#worker/games/leviathan/rules/actions.ts';
import { tryAction } from '#worker/games/leviathan/rules/forecast.ts';
import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
import { BASE, CUB, GENERATOR, GUN, HIVE, SILO, type Kind } from '#worker/games/leviathan/rules/kinds.ts';
import { RULE_TABLES } from '#worker/games/leviathan/rules/ruleset.ts';
import { VICTORIES, type State } from '#worker/games/leviathan/rules/state.ts';
import { bodyOf, headOf, seatOf } from '#renderer/games/leviathan/board/beast/pose.ts';
import { figuresOf } from '#renderer/games/leviathan/board/blows/numbers.ts';
import { recoilOf } from '#renderer/games/leviathan/board/blows/recoil.ts';
import { remainsOf } from '#renderer/games/leviathan/board/blows/remains.ts';
import { finaleOf } from '#renderer/games/leviathan/board/ending/finale.ts';
import { CELL } from '#renderer/games/leviathan/board/geometry.ts';
import { FIELD, layOut } from '#renderer/games/leviathan/board/ground/layout.ts';
import { sceneryOf } from '#renderer/games/leviathan/board/ground/places.ts';
import { fixedPosition } from '#renderer/games/leviathan/board/scene.ts';

const grid = gridOf({ side: 7 });
const at = (name: string): Cell => grid.named(name)!;

function position(walked: number, pieces: Record<string, Kind> = {}): State {
  return Object.assign(fixedPosition(standardRuleset(RULE_TABLES), 7, walked, pieces), { energy: 20 });
}

describe('the body', () => {
  test('the head faces the next cell, and never turns back', () => {
    const angles = [1, 6, 7, 13, 19, 24, 49].map((walked) => headOf(position(walked)).angle);
    expect(angles).toEqual([0, 0, 90, 180, 270, 360, 1080]);
  });

  test('it tapers, and lies only on cells that the Leviathan has walked', () => {
    for (let walked = 4; walked <= grid.cells.length; walked++) {
      const body = bodyOf(position(walked));
      const places = body.map(
        ({ x, y }) => grid.placeInSpiral[grid.at(Math.floor(x / CELL), Math.floor(y / CELL))],
      );
      expect(places.filter((place) => !(place < walked && place >= walked - 4))).toEqual([]);
      expect(body.slice(1).every(({ scale }, index) => scale < body[index].scale)).toBe(true);
    }
  });

  test('none of it shows before the Leviathan enters', () => {
    expect(bodyOf(position(0)).filter(({ scale }) => scale > 0)).toEqual([]);
  });

  test('spawn on its cell sits behind the head', () => {
    const state = position(3, { c1: HIVE });
    expect(headOf(state).x - seatOf(state, at('c1')).x).toBeGreaterThan(CELL * 0.4);
  });
});

describe('blows', () => {
  test('a volley shows one number, and throws the Leviathan away from the gun', () => {
    const { events, after } = tryAction(position(3, { d4: BASE, c2: GUN }), fire(at('c2'), LEVIATHAN));
    const landed = events.map((event, id) => ({ id, event }));
    expect(landed.length).toBeGreaterThan(1);
    expect(figuresOf(after, landed)).toMatchObject([
      { id: landed.length - 1, text: '−1', pose: { x: 250, y: 50 } },
    ]);
    expect(recoilOf(grid, landed)?.push.y).toBeLessThan(0);
  });

  test('a missile scorches both its ends', () => {
    const { events } = tryAction(position(3, { d4: BASE, d5: SILO }), fire(at('d5'), LEVIATHAN));
    expect(Object.fromEntries(remainsOf(events))).toEqual({ [at('d5')]: 'scorch', [at('c1')]: 'scorch' });
  });

  test('a blast leaves rubble, until something is built there', () => {
    const { events } = tryAction(position(0, { d4: BASE, d5: GENERATOR, d6: CUB }), END_TURN);
    expect(Object.fromEntries(remainsOf(events))).toEqual({ [at('d5')]: 'rubble', [at('d6')]: 'scorch' });
    expect(remainsOf([...events, { type: 'built', cell: at('d5'), kind: GUN }]).has(at('d5'))).toBe(false);
  });
});

describe('the ending', () => {
  test('there is none while the game goes on', () => {
    expect(finaleOf(position(3, { d4: BASE }))).toBeNull();
  });

  test.each(VICTORIES)('after “%s” the colony stands, and only a slain monster is dead', (ending) => {
    const finale = finaleOf({ ...position(3, { d4: BASE }), ending });
    expect(finale?.colony).toBe(ending === 'cryo' ? 'frozen' : 'lit');
    expect(finale?.monster === 'dead').toBe(ending === 'slain');
  });

  test('a flood spreads from the eaten base over the colony', () => {
    const finale = finaleOf(tryAction(position(3, { d1: BASE, d2: GUN }), END_TURN).after);
    expect(finale).toMatchObject({ colony: 'swallowed', monster: 'gorging' });
    expect(['d1', 'd2', 'd3', 'd4'].map((name) => finale?.wave.get(at(name)))).toEqual([
      0,
      500,
      1000,
      undefined,
    ]);
  });

  test('resigning before the base is placed raises no flag', () => {
    expect(finaleOf(tryAction(position(0), RESIGN).after)).toMatchObject({
      base: undefined,
      wave: new Map(),
    });
  });
});

test.each(Object.keys(PLACES))('in “%s” nothing stands on the map', (name) => {
  const place = sceneryOf({ place: name })!;
  const flat = place.scatters.filter(({ lies }) => lies !== undefined).map(({ prop }) => prop);
  const standing = layOut(place).filter(({ prop }) => !flat.includes(prop));
  expect(standing.length).toBeGreaterThan(20);
  expect(standing.filter(({ x, y }) => Math.min(x, y) > 0 && Math.max(x, y) < FIELD)).toEqual([]);
});
