import { gridOf, NO_CELL, type Cell } from '#worker/games/leviathan/rules/grid.ts';
import { isBuilding } from '#worker/games/leviathan/rules/kinds.ts';
import type { Ending, State } from '#worker/games/leviathan/rules/state.ts';

/** What an ending does to each part of the picture. */
interface Fates {
  readonly colony: 'frozen' | 'lit' | 'swallowed' | 'dark';
  readonly monster: 'dead' | 'diving' | 'roaring' | 'gorging';
  readonly base?: 'flag' | 'white-flag' | 'fire';
  /** The slime dries, and the spawn with it. */
  readonly withers?: true;
}

const FATES: Readonly<Record<Ending, Fates>> = {
  cryo: { colony: 'frozen', monster: 'diving' },
  slain: { colony: 'lit', monster: 'dead', base: 'flag', withers: true },
  survived: { colony: 'lit', monster: 'diving', base: 'flag' },
  purged: { colony: 'lit', monster: 'diving', base: 'flag', withers: true },
  'base-reached': { colony: 'swallowed', monster: 'gorging' },
  'base-destroyed': { colony: 'dark', monster: 'roaring', base: 'fire' },
  deadline: { colony: 'swallowed', monster: 'roaring' },
  resign: { colony: 'dark', monster: 'roaring', base: 'white-flag' },
};

/** In milliseconds at normal speed. It leaves the last cell time to finish within the ending. */
const WAVE = 1000;

export interface Finale extends Fates {
  /** The colony's cells, and for a flood their neighbours, each with the time at which the ending reaches it from the base. */
  readonly wave: ReadonlyMap<Cell, number>;
}

/** Null while the game goes on. */
export function finaleOf(state: State): Finale | null {
  if (!state.ending) return null;
  const fates = FATES[state.ending];
  if (state.base === NO_CELL) return { ...fates, base: undefined, wave: new Map() };
  const grid = gridOf(state);
  const colony = grid.cells.filter((cell) => cell === state.base || isBuilding(state.kind[cell]));
  const cells =
    fates.colony === 'swallowed' ? colony.flatMap((cell) => [cell, ...grid.neighbours[cell]]) : colony;
  const furthest = Math.max(1, ...cells.map((cell) => grid.distance(state.base, cell)));
  return {
    ...fates,
    wave: new Map(cells.map((cell) => [cell, (grid.distance(state.base, cell) / furthest) * WAVE])),
  };
}
