import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { place } from './actions.ts';
import { campOf, depthOf, distance, type Cell } from './field.ts';
import {
  actorOf,
  countOnField,
  fieldLimitOf,
  NO_SQUAD,
  placeOf,
  RESERVE,
  rosterNumberOf,
  squadAt,
  squadsOf,
  typeOf,
  zoneOf,
  type Squad,
  type State,
} from './state.ts';
import { TROOP_CLASSES, type TroopClass } from './troops.ts';

/** How many cells from the camp each class stands. The bands do not overlap. */
const BANDS: Readonly<Record<TroopClass, readonly [nearest: number, farthest: number]>> = {
  shooting: [1, 2],
  throwing: [3, 3],
  melee: [4, 5],
};

/**
 * B10: the `place` actions that complete the acting side's round zero, without its `end`.
 * The camp stays empty only if it is so already and no squad may join.
 */
export function autoPlacement(state: State, random: Random): Action[] {
  const side = actorOf(state);
  const camp = campOf(side);
  const bandOf = (squad: Squad): readonly [number, number] => BANDS[TROOP_CLASSES[typeOf(state, squad)]];
  const joining = squadsOf(state, side)
    .filter((squad) => placeOf(state, squad) === RESERVE)
    .slice(0, fieldLimitOf(state) - countOnField(state, side))
    .sort((first, second) => bandOf(first)[0] - bandOf(second)[0]);

  const free = zoneOf(state, side).filter((cell) => squadAt(state, side, cell) === NO_SQUAD);
  const cells = new Map<Squad, Cell>();
  for (const squad of joining) {
    const [nearest, farthest] = bandOf(squad);
    // A full band spills outward, into cells that no nearer class will want.
    const misfit = (cell: Cell): number => {
      const away = distance(camp, cell);
      if (away === 0) return -Infinity;
      const outsideBand = away < nearest ? free.length : Math.max(0, away - farthest);
      const onBackColumn = depthOf(side, cell) === 0 ? 0.5 : 0;
      return outsideBand + onBackColumn;
    };
    const least = Math.min(...free.map(misfit));
    const cell = random.pick(free.filter((candidate) => misfit(candidate) === least));
    free.splice(free.indexOf(cell), 1);
    cells.set(squad, cell);
  }
  return [...cells]
    .sort(([first], [second]) => first - second)
    .map(([squad, cell]) => place(rosterNumberOf(squad), cell));
}
