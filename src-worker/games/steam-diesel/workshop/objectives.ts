import type { Seat } from '#worker/core/game.ts';
import { hexAt } from '../rules/hex.ts';
import { enemyOf, SITE_COUNT } from '../rules/map.ts';
import { isSoldier, startingUnits, type Objective } from '../rules/scenario.ts';
import { UNIT_IDS, type UnitId } from '../rules/units.ts';
import type { Sketch } from '../scenario/sketch.ts';

/** An objective of `kind` for `seat`, with terms that suit what is on the map. */
export function objectiveLike(
  { map, placements, objective }: Sketch,
  kind: Objective['kind'],
  seat: Seat,
): Objective {
  const grandestOf = (owner: Seat, among: readonly UnitId[]): UnitId | undefined =>
    among.findLast((id) => startingUnits(placements, owner).some((unit) => unit.id === id));
  switch (kind) {
    case 'sites': {
      const held = map.sites.filter(({ firstOwner }) => firstOwner === seat).length;
      return { seat, kind, count: Math.min(SITE_COUNT, Math.max(held, SITE_COUNT / 2) + 1) };
    }
    case 'deliver': {
      const { grid } = map;
      const hex = objective?.kind === kind ? objective.hex : hexAt(grid, grid.columns / 2, grid.rows / 2);
      return { seat, kind, id: grandestOf(seat, UNIT_IDS.filter(isSoldier)) ?? 'engineer', hex };
    }
    case 'destroy':
      return { seat, kind, id: grandestOf(enemyOf(seat), UNIT_IDS) ?? 'diesel-heavy' };
    default:
      return { seat, kind };
  }
}
