import { distanceField, UNREACHABLE } from '../distances.ts';
import { centreOf, neighboursOf, type Grid, type Hex } from '../hex.ts';
import { isFree, unitAt } from '../pieces.ts';
import { hexOf, NO_UNIT, typeOf, type State, type Unit } from '../state.ts';
import { needsCleanGround } from '../units.ts';
import { unitsUnder, type Order } from './order.ts';

/**
 * Steps to `goal` for `unit`. The way leads round pieces that stand still, but through friends who are
 * themselves under way. Where standing units close every road, it leads up to them.
 */
export function fieldFor(state: State, orders: readonly Order[], unit: Unit, goal: Hex): Int16Array {
  const underWay = new Set([unit, ...orders.filter(({ kind }) => kind !== 'hold').flatMap(unitsUnder)]);
  const cleanOnly = needsCleanGround(typeOf(state, unit));
  const fieldPast = (passes: (other: Unit) => boolean): Int16Array =>
    distanceField(state.map, [goal], cleanOnly, (hex) => !isFree(state, hex) && !passes(unitAt(state, hex)));
  const field = fieldPast((other) => underWay.has(other));
  return field[hexOf(state, unit)] === UNREACHABLE ? fieldPast((other) => other !== NO_UNIT) : field;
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
