import type { Lapse } from '#worker/ai/planner/model.ts';
import type { Random } from '#worker/core/random.ts';
import type { Order } from '#worker/protocol/search.ts';
import { gridOf, NO_CELL, type Cell } from '../rules/grid.ts';
import { CRYO, FORT, GENERATOR, isWeapon } from '../rules/kinds.ts';
import type { State } from '../rules/state.ts';
import { buildAt, FINISH_TURN, isBuild, isKill, kindOf } from './orders.ts';
import { Sites } from './sites.ts';

const sites = new Sites();

/** One of the sites that `fits`, or NO_CELL. Never one that the Leviathan is about to tread on: the board shows those. */
function anySite(state: State, random: Random, fits: (site: Cell) => boolean): Cell {
  const { placeInSpiral } = gridOf(state);
  sites.find(state);
  const cells = sites.cells
    .subarray(0, sites.count)
    .filter((site) => placeInSpiral[site] >= state.walked + state.rules.leviathanSpeed && fits(site));
  return cells.length > 0 ? random.pick(cells) : NO_CELL;
}

/** What a beginner does in place of `order`, or null for nothing. A build is never simply dropped. */
export function lapseFrom(order: Order, lapse: Lapse, state: State, random: Random): Order | null {
  if (order === FINISH_TURN) return order;
  if (!isBuild(order)) return lapse === 'forgotten' || (lapse === 'threat' && isKill(order)) ? null : order;

  const planned = kindOf(order);
  // Overlooking a threat, they go on with the economy. The nearest prize is a cryo chamber, long before it can be powered.
  let kind = planned === FORT || (lapse === 'threat' && isWeapon(planned)) ? GENERATOR : planned;
  if (lapse === 'prize') kind = state.materials >= state.rules.specs[CRYO].cost ? CRYO : GENERATOR;
  // Forgetting what it was to stand beside, they put it anywhere that looks safe.
  const site = anySite(state, random, (cell) => lapse === 'threat' || !sites.isUnderFire(cell));
  return site === NO_CELL || state.materials < state.rules.specs[kind].cost ? order : buildAt(kind, site);
}
