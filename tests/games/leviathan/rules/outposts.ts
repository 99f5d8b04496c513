import type { Random } from '#worker/core/random.ts';
import { gridOf } from '#worker/games/leviathan/rules/grid.ts';

const SIDE = 7;

/** The headers of a small colony round its base, with spawn nearby and the Leviathan anywhere on its way. */
export function randomOutpost(random: Random, buildings: readonly string[], spawn: readonly string[]) {
  const grid = gridOf({ side: SIDE });
  const walked = random.below(42);
  const taken = new Set([grid.centre]);
  const pieces = (kinds: readonly string[], count: number, fits: (cell: number) => boolean) =>
    random
      .shuffle(grid.cells.filter((cell) => !taken.has(cell) && fits(cell)))
      .slice(0, count)
      .map((cell) => (taken.add(cell), `${random.pick(kinds)} ${grid.name(cell)}`));
  const away = (cell: number) => grid.distance(cell, grid.centre);
  const colony = pieces(
    buildings,
    2 + random.below(3),
    (cell) => away(cell) <= 2 && grid.placeInSpiral[cell] >= walked,
  );
  return {
    Size: String(SIDE),
    Colony: ['base d4', ...colony].join(', '),
    Spawn: pieces(spawn, 1 + random.below(3), (cell) => away(cell) <= 4).join(', '),
    Walked: String(walked),
  };
}
