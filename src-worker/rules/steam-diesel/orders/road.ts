import { distanceField, UNREACHABLE } from '../distances.ts';
import { centreOf, distance, neighboursOf, type Grid, type Hex } from '../hex.ts';
import { isFree, unitAt } from '../pieces.ts';
import { hexOf, NO_UNIT, typeOf, type State, type Unit } from '../state.ts';
import { isVehicle, needsCleanGround } from '../units.ts';
import { unitsUnder, type Order } from './order.ts';

/** The most extra steps worth taking to get round units that stand in the way. */
const LONGEST_DETOUR = 6;

/** The friends that `unit` may follow. A soldier follows no vehicle, which may wait long for its fuel. */
function leadersOf(state: State, orders: readonly Order[], unit: Unit): Set<Unit> {
  const underWay = orders.filter(({ kind }) => kind !== 'hold').flatMap(unitsUnder);
  const drives = (other: Unit): boolean => isVehicle(typeOf(state, other));
  return new Set([unit, ...underWay.filter((other) => drives(unit) || !drives(other))]);
}

/**
 * Steps to `goal` for `unit`. The way leads round pieces that stand still, but through friends who are
 * themselves under way. Where going round would be far longer, it leads up to the units in the way.
 */
export function fieldFor(state: State, orders: readonly Order[], unit: Unit, goal: Hex): Int16Array {
  const { grid } = state.map;
  const start = hexOf(state, unit);
  const leaders = leadersOf(state, orders, unit);
  const cleanOnly = needsCleanGround(typeOf(state, unit));
  const fieldWithout = (isBlocked: (hex: Hex) => boolean): Int16Array =>
    distanceField(state.map, [goal], cleanOnly, isBlocked);
  const isTaken = (hex: Hex): boolean => !isFree(state, hex) && !leaders.has(unitAt(state, hex));

  // Most roads are nearly straight, and are found without searching the whole map.
  const longest = distance(grid, start, goal) + LONGEST_DETOUR;
  const direct = fieldWithout(
    (hex) => isTaken(hex) || distance(grid, start, hex) + distance(grid, hex, goal) > longest,
  );
  if (direct[start] <= longest) return direct;
  const round = fieldWithout(isTaken);
  const through = fieldWithout((hex) => isTaken(hex) && unitAt(state, hex) === NO_UNIT);
  return round[start] <= through[start] + LONGEST_DETOUR ? round : through;
}

/** Lower is better: fewer steps to go, then nearer as the crow flies, which keeps a march straight. */
export function remoteness(grid: Grid, field: Int16Array, goal: Hex, hex: Hex): number {
  const [here, there] = [centreOf(grid, hex), centreOf(grid, goal)];
  return field[hex] + Math.hypot(here.x - there.x, here.y - there.y) / grid.size;
}

export function leastBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}

/** The hexes from `start` down `field` to `goal`, or null if no road leads there. */
export function roadFrom(grid: Grid, field: Int16Array, goal: Hex, start: Hex): Hex[] | null {
  if (field[start] === UNREACHABLE) return null;
  const road = [start];
  for (let hex = start; hex !== goal; road.push(hex)) {
    hex = leastBy(neighboursOf(grid, hex), (next) => remoteness(grid, field, goal, next)) ?? goal;
  }
  return road;
}
