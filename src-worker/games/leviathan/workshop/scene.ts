import type { Scene } from '#worker/workshop/definition.ts';
import { gridOf, NO_CELL } from '../rules/grid.ts';
import { BASE, FORT, isSpawn } from '../rules/kinds.ts';
import { SHORTEST_SURVIVAL, writeSetup, type Setup } from '../rules/setup.ts';
import { MOST_MATERIALS, type Start } from '../rules/start.ts';
import type { State } from '../rules/state.ts';
import { hasSpawn, place, readSketch, writeSketch } from './sketch.ts';

/** The usual map, with the base on its centre. */
export function blank(): Scene {
  const bare = readSketch({});
  return { headers: writeSketch(place(bare, BASE, gridOf(bare).centre)), seat: 0 };
}

/** A fallen base stands again, with the Leviathan no farther than the cell before it. */
function startOf(view: State): Start {
  const { base, kind, fortified, slimed, rules } = view;
  const grid = gridOf(view);
  const walked = Math.min(view.walked, grid.placeInSpiral[base]);
  const standing = [
    ...view.buildings.subarray(0, view.buildingCount),
    ...view.spawn.subarray(0, view.spawnCount),
  ];
  const pieces = [base, ...standing.filter((cell) => cell !== base)].flatMap((cell) => [
    { kind: cell === base ? BASE : kind[cell], cell },
    ...(fortified[cell] ? [{ kind: FORT, cell }] : []),
  ]);
  const slime = grid.cells.filter(
    (cell) => slimed[cell] && cell !== base && !isSpawn(kind[cell]) && grid.placeInSpiral[cell] >= walked,
  );
  // The mission's first turn begins with the base's run, which this one has had.
  const stock = view.materials - (view.phase === 'rolling' ? 0 : rules.baseMaterials);
  return { pieces, slime, walked, materials: Math.min(MOST_MATERIALS, Math.max(0, stock)) };
}

/** The player's present turn, or the next while a die is due, becomes the first. */
export function sceneOf(view: State, setup: Setup): Scene {
  if (view.base === NO_CELL) return { headers: writeSetup(setup), seat: 0 };
  const start = startOf(view);
  const turnsGone = view.phase === 'rolling' ? view.turn : view.turn - 1;
  const goal = setup.goal === 'purge' && !hasSpawn(start) ? 'either' : setup.goal;
  const wait = setup.siege - turnsGone;
  const siege = goal === 'survive' ? Math.max(SHORTEST_SURVIVAL, wait) : wait > 1 ? wait : 0;
  const deadline = setup.deadline && Math.max(1, siege, setup.deadline - turnsGone);
  return { headers: writeSetup({ ...setup, goal, siege, deadline, start }), seat: 0 };
}
