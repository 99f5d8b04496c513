import type { MissionRules } from '#worker/campaign/campaign.ts';
import { moveCubs } from '../rules/cubs.ts';
import { gridOf, NO_CELL } from '../rules/grid.ts';
import { CRYO, CUB, type Kind } from '../rules/kinds.ts';
import { planWalk, wakeSpawn } from '../rules/monster.ts';
import type { Setup } from '../rules/setup.ts';
import { cloneState, type State } from '../rules/state.ts';

export function countOf(state: State, kind: Kind): number {
  return state.kind.filter((standing) => standing === kind).length;
}

/** The Leviathan's next walk, if nothing stops it. */
export function paceOf(state: State): { cells: number; rolls: number } {
  const next = cloneState(state);
  wakeSpawn(next);
  // A cub's blast may take an accelerator with it.
  moveCubs(next);
  planWalk(next);
  return { cells: next.stepsLeft, rolls: Math.floor(next.stepsLeft / next.rollInterval) };
}

/** The steps along the spiral to the base, or to the centre until the base is placed. */
export function cellsLeft(state: State): number {
  const { placeInSpiral, cells } = gridOf(state);
  return (state.base === NO_CELL ? cells.length : placeInSpiral[state.base] + 1) - state.walked;
}

/** Saved designs name these, so none may be renamed or removed. */
export const MEASURES: MissionRules<Setup, State>['measures'] = {
  buildings: {
    words: { en: 'Buildings at the end', ru: 'Построек в конце' },
    of: (state) => state.buildingCount,
  },
  losses: { words: { en: 'Buildings lost', ru: 'Потеряно построек' }, of: (state) => state.losses },
  chambers: { words: { en: 'Cryo chambers', ru: 'Криокамер' }, of: (state) => countOf(state, CRYO) },
  spawn: { words: { en: 'Spawn left', ru: 'Осталось порождений' }, of: (state) => state.spawnCount },
  cubs: { words: { en: 'Cubs left', ru: 'Осталось детёнышей' }, of: (state) => countOf(state, CUB) },
  hits: {
    words: { en: 'Hits on the Leviathan this turn', ru: 'Ударов по Левиафану за ход' },
    of: (state) => state.leviathanHits,
  },
  speed: {
    words: { en: 'The Leviathan’s speed', ru: 'Скорость Левиафана' },
    of: (state) => paceOf(state).cells,
  },
  walked: {
    words: { en: 'Cells that the Leviathan has walked', ru: 'Клеток пройдено Левиафаном' },
    of: (state) => state.walked,
  },
  'cells-left': {
    words: { en: 'Cells of the spiral left to the base', ru: 'Клеток спирали до базы' },
    of: cellsLeft,
  },
};
