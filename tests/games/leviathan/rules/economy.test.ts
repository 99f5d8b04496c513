import { expect, test } from 'vitest';
import { Random } from '#worker/core/random.ts';
import { run } from '#worker/games/leviathan/rules/actions.ts';
import { planEconomy } from '#worker/games/leviathan/rules/economy.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { FACTORY } from '#worker/games/leviathan/rules/kinds.ts';
import { cloneState, type State } from '#worker/games/leviathan/rules/state.ts';
import { Position } from './position.ts';

function planned(game: Position, kept: number) {
  const plan = planEconomy(game.state, kept);
  return { ...plan, lines: plan.actions.map((action) => leviathan.formatAction(game.state, action)) };
}

/** Tries every order of runs. */
function mostMaterials(state: State, kept: number, seen = new Set<string>()): number {
  const cells = [...state.buildings.subarray(0, state.buildingCount)];
  const key = [state.energy, state.materials, ...cells.map((cell) => progressOf(state, cell))].join();
  if (seen.has(key)) return 0;
  seen.add(key);
  let most = state.energy >= kept ? state.materials : 0;
  for (const action of cells.map(run).filter((candidate) => !leviathan.refusal(state, candidate))) {
    const next = cloneState(state);
    leviathan.apply(next, action);
    most = Math.max(most, mostMaterials(next, kept, seen));
  }
  return most;
}

function progressOf(state: State, cell: number) {
  return leviathan.refusal({ ...state, energy: 9 }, run(cell))
    ? 'done'
    : `${state.marks[cell]}/${state.kind[cell] === FACTORY ? state.runs[cell] : 0}`;
}

test('the amplifier runs before the generators, and again between the factory’s runs', () => {
  const game = new Position('generator c2 d3 c4, factory b3, amplifier c3', { materials: 0 });
  expect(planned(game, 0)).toMatchObject({
    lines: ['run c3', 'run c2', 'run d3', 'run c4', 'run b3', 'run c3', 'run b3'],
    energy: 1,
    materials: 4,
  });
  expect(planned(game, 4)).toMatchObject({ energy: 4, materials: 2 });
  expect(planned(game, 9)).toMatchObject({ energy: 6, materials: 0 });
});

test('more factories than one group holds all get their runs', () => {
  const game = new Position('factory a9 b9 c9 d9 e9 f9 g9 h9 i9', { energy: 40, materials: 0 });
  expect(planned(game, 0)).toMatchObject({ energy: 4, materials: 18 });
});

test('no order of runs makes more materials, in random small colonies', () => {
  const random = new Random(1);
  const kinds = ['generator', 'generator', 'generator', 'amplifier', 'amplifier', 'factory'];
  for (let colony = 0; colony < 150; colony++) {
    const sites = random.shuffle(['a1', 'b1', 'c1', 'a2', 'b2', 'c2', 'a3', 'b3', 'c3']).slice(0, 7);
    const things = sites.map((site) => `${random.pick(kinds)} ${site}`).join(', ');
    const game = new Position(things, { size: 7, materials: 0 });
    const kept = random.below(3);
    const { lines, materials } = planned(game, kept);
    expect(materials, `${things}; keeping ${kept}`).toBe(mostMaterials(game.state, kept));
    if (lines.length > 0) expect(game.play(lines.join(', ')).state.materials).toBe(materials);
  }
});
