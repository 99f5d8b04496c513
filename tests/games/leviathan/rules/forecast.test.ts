import { expect, test } from 'vitest';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { END_TURN, guard, roll } from '#worker/games/leviathan/rules/actions.ts';
import { runGenerators } from '#worker/games/leviathan/rules/economy.ts';
import {
  forecastCubs,
  forecastTurns,
  riskOfEnding,
  tryAction,
} from '#worker/games/leviathan/rules/forecast.ts';
import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { isBuilding } from '#worker/games/leviathan/rules/kinds.ts';
import { leviathanCell, type State } from '#worker/games/leviathan/rules/state.ts';
import { randomOutpost } from './outposts.ts';
import { Position } from './position.ts';

test('the forecast shows each coming walk, its rolls and its losses', () => {
  const game = new Position('accelerator a1, metaboliser b1, generator i2', { walked: 3 });
  const comingTurns = forecastTurns(game.state).map(({ path, rolls, losses }) =>
    [path, rolls, losses].map((cells) => game.names(cells)),
  );
  expect(comingTurns.slice(0, 2)).toEqual([
    ['d1 e1 f1 g1', 'e1 g1', ''],
    ['h1 i1 i2', 'i1', 'i2'],
  ]);
  expect(comingTurns.at(-1)?.[2]).toBe('e5');
});

test('a cub’s course ends before the first obstacle', () => {
  const game = new Position('cub c1, generator d4');
  const [{ path, blast }] = forecastCubs(game.state);
  expect([game.names(path), game.names(blast)]).toEqual(['c1 c2 c3 d3', 'd3 d2 e3 d4 c3']);
});

const courses = (game: Position) =>
  forecastCubs(game.state).map(({ path, blast, isShot }) => [game.names(path), game.names(blast), isShot]);

test('a cub that steps into another’s way sets it off, and dies without a blast of its own', () => {
  const game = new Position('generator e4, factory g5, gun f5, cub g3 g4', { walked: 12 });
  expect(courses(game)).toEqual([
    ['g3 f3 f4', '', false],
    ['g4', 'g4 g3 h4 g5 f4', false],
  ]);
});

test('a cub that a guard will shoot has no blast', () => {
  const game = new Position('gun e4, cub e7', { energy: 2 });
  expect(courses(game)).toEqual([['e7 e6', 'e6 e5 f6 e7 d6', false]]);
  expect(courses(game.play('guard e4, guard e4'))).toEqual([['e7 e6', '', true]]);
});

test('danger is certain only if no die can save the base', () => {
  expect(riskOfEnding(new Position('cub e7').state)).toBe(1);
  expect(riskOfEnding(new Position('cub e8').state)).toBe(0);
  expect(riskOfEnding(new Position('accelerator i9', { base: 'd1' }).state)).toBe(1);
  expect(riskOfEnding(new Position('', { base: 'd1' }).state)).toBe(0.1);
  expect(riskOfEnding(new Position('gun e4, cub e7', { energy: 2 }).play('guard e4, guard e4').state)).toBe(
    0,
  );
});

/** With some of its weapons on guard. */
function outpost(random: Random, spawn: string[]): State {
  const headers = randomOutpost(random, ['gun', 'gun', 'generator', 'generator', 'launcher'], spawn);
  const state = leviathan.createState(newOpening(leviathan, headers, 1).setup);
  runGenerators(state);
  for (const cell of random.shuffle([...gridOf(state).cells, ...gridOf(state).cells])) {
    if (!leviathan.refusal(state, guard(cell))) leviathan.apply(state, guard(cell));
  }
  return state;
}

test('every walk, loss, crawl and blast that is forecast then happens', () => {
  const random = new Random(1);
  const seen = { blasts: 0, shots: 0 };
  for (let game = 0; game < 250; game++) {
    // With only cubs on the map, a 1 spawns nothing.
    let state = outpost(random, ['cub']);
    const [comingTurns, cubs] = [forecastTurns(state), forecastCubs(state)];
    const happened = [];
    for (const { path, rolls, losses } of comingTurns) {
      const before = state;
      const rolledAt = [];
      for (let action = END_TURN; !state.ending && state.turn === before.turn; action = roll(1)) {
        if (action !== END_TURN) rolledAt.push(leviathanCell(state));
        const { events, after } = tryAction(state, action);
        happened.push(...events);
        state = after;
      }
      const { cells, spiral } = gridOf(state);
      expect(path).toEqual([...spiral.slice(before.walked, state.walked)]);
      expect(rolls).toEqual(rolledAt);
      expect(new Set(losses)).toEqual(
        new Set(cells.filter((cell) => isBuilding(before.kind[cell]) && !isBuilding(state.kind[cell]))),
      );
    }
    expect(state.ending).not.toBeNull();
    const cellsOf = (type: string) =>
      happened
        .filter((event) => event.type === type)
        .map((event) => event.to ?? event.cell)
        .sort();
    const blasts = cubs.flatMap(({ blast }) => blast.slice(0, 1));
    const shots = cubs.flatMap(({ path, isShot }) => (isShot ? path.slice(-1) : []));
    expect(cubs.flatMap(({ path }) => path.slice(1)).sort()).toEqual(cellsOf('crawled'));
    expect(blasts.sort()).toEqual(cellsOf('exploded'));
    expect(shots.sort()).toEqual(cellsOf('cub-shot'));
    seen.blasts += blasts.length;
    seen.shots += shots.length;
  }
  expect(Math.min(seen.blasts, seen.shots)).toBeGreaterThan(30);
});

test('the risk of ending a turn is that of every face of every die', () => {
  const lossesAfter = (state: State): number => {
    if (state.ending || state.phase !== 'rolling') return Number(state.ending !== null);
    return (
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].reduce(
        (sum, face) => sum + lossesAfter(tryAction(state, roll(face)).after),
        0,
      ) / 10
    );
  };
  const random = new Random(2);
  const risks = Array.from({ length: 300 }, () => {
    const state = outpost(random, ['cub', 'hive', 'nest', 'accelerator', 'metaboliser']);
    expect(riskOfEnding(state)).toBeCloseTo(lossesAfter(tryAction(state, END_TURN).after), 10);
    return riskOfEnding(state);
  });
  expect(risks.filter((risk) => risk > 0 && risk < 1).length).toBeGreaterThan(3);
});
