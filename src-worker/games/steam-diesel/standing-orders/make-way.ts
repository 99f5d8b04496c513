import { Frontier, neighboursOf, NO_HEX, type Hex } from '../rules/hex.ts';
import { isContaminated } from '../rules/map.ts';
import { hasTrench, isFree } from '../rules/pieces.ts';
import { hexOf, mayMove, NO_UNIT, typeOf, type State, type Unit } from '../rules/state.ts';
import { isVehicle, needsCleanGround } from '../rules/units.ts';
import { traceBack } from './road.ts';
import { standingToll } from './tolls.ts';

/** What a friend has to get clear of, and who may be shifted to give it room. */
export interface Clearing {
  readonly road: ReadonlySet<Hex>;
  /** Hexes that others are bound for, to be taken only for want of better. */
  readonly goals: ReadonlySet<Hex>;
  /** The unit on a hex, or NO_UNIT if it may not be shifted. */
  readonly shiftableAt: (hex: Hex) => Unit;
}

/** In steps, like all tolls. */
const GOAL_TOLL = 8;
const NEXT_TURN_TOLL = 4;

/**
 * The cheapest way for `friend` to leave a road: hexes from its own to a free one. Each unit on that way moves up to
 * the next one's hex, and the last to the end. Null if there is none.
 */
export function findWayAside(
  state: State,
  friend: Unit,
  { road, goals, shiftableAt }: Clearing,
): Hex[] | null {
  const start = hexOf(state, friend);
  /** `walker` is the unit that would go on from the hex. */
  const visits = new Map([[start, { cost: 0, before: NO_HEX, walker: friend }]]);
  const frontier = new Frontier();
  const isRefuge = (hex: Hex): boolean => isFree(state, hex) && !road.has(hex);
  frontier.push(start, 0);
  for (let entry = frontier.pop(); entry; entry = frontier.pop()) {
    const { hex } = entry;
    if (isRefuge(hex)) return traceBack(hex, (later) => visits.get(later)?.before ?? NO_HEX);
    const walker = visits.get(hex)?.walker ?? friend;
    const type = typeOf(state, walker);
    for (const next of neighboursOf(state.map.grid, hex)) {
      if (needsCleanGround(type) && isContaminated(state.map, next)) continue;
      if (isVehicle(type) && hasTrench(state, next)) continue;
      let cost = entry.cost + 1 + type.use + (isRefuge(next) && goals.has(next) ? GOAL_TOLL : 0);
      const other = isFree(state, next) ? walker : shiftableAt(next);
      if (other === NO_UNIT) continue;
      if (other !== walker) cost += standingToll(state, other) + (mayMove(state, other) ? 0 : NEXT_TURN_TOLL);
      if (cost >= (visits.get(next)?.cost ?? Infinity)) continue;
      visits.set(next, { cost, before: hex, walker: other });
      frontier.push(next, cost);
    }
  }
  return null;
}
