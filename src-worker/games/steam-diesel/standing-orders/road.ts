import {
  centreOf,
  DIRECTIONS,
  distance,
  Frontier,
  hexesWithin,
  neighbour,
  NO_HEX,
  type Hex,
} from '../rules/hex.ts';
import { distanceField, isContaminated, MOST_HEXES, UNREACHABLE, type GameMap } from '../rules/map.ts';
import { hexOf, typeOf, type State, type Unit } from '../rules/state.ts';
import { needsCleanGround } from '../rules/units.ts';

/** One stretch of an order, for one unit. */
export interface Leg {
  readonly unit: Unit;
  readonly from: Hex;
  readonly goal: Hex;
  /** 0 to end on the goal. Otherwise it ends on another hex, at most this far from the goal. */
  readonly short: number;
}

/** What entering a hex costs beyond the step, in steps. Infinity closes it. */
export type Toll = (hex: Hex) => number;

const MOST_FIELDS_KEPT = 256;
/** Small enough only to choose among equal roads, where it keeps a march straight. */
const CROW_WEIGHT = 2 ** -16;

/** A long run asks for the same few goals every turn. */
const cleanFields = new WeakMap<GameMap, Map<string, Int16Array>>();
const costs = new Float32Array(MOST_HEXES);
const previous = new Int16Array(MOST_HEXES);
const isSettled = new Uint8Array(MOST_HEXES);

export function legOf(state: State, unit: Unit, goal: Hex, short = 0): Leg {
  return { unit, from: hexOf(state, unit), goal, short };
}

function cleanField(map: GameMap, { goal, short }: Leg): Int16Array {
  const fields = cleanFields.get(map) ?? new Map<string, Int16Array>();
  const key = `${goal} ${short}`;
  const kept = fields.get(key);
  if (kept) return kept;
  const ends = hexesWithin(map.grid, goal, short).filter(
    (hex) => (short === 0 || hex !== goal) && !isContaminated(map, hex),
  );
  const field = distanceField(map, ends, true);
  if (fields.size >= MOST_FIELDS_KEPT) fields.clear();
  cleanFields.set(map, fields.set(key, field));
  return field;
}

/** The steps from any hex to the end of `leg` were the map empty, or UNREACHABLE. */
function stepsToGo(state: State, leg: Leg): (hex: Hex) => number {
  const { goal, short } = leg;
  if (needsCleanGround(typeOf(state, leg.unit))) {
    const field = cleanField(state.map, leg);
    return (hex) => field[hex];
  }
  const { grid } = state.map;
  return (hex) => (hex === goal ? Math.min(1, short) : Math.max(0, distance(grid, hex, goal) - short));
}

/** The length of `leg` were the map empty, or UNREACHABLE. */
export function lengthOf(state: State, leg: Leg): number {
  return stepsToGo(state, leg)(leg.from);
}

/** The hexes that lead to `end`, first to last, given the one before each. */
export function traceBack(end: Hex, before: (hex: Hex) => Hex): Hex[] {
  const hexes: Hex[] = [];
  for (let hex = end; hex !== NO_HEX; hex = before(hex)) hexes.push(hex);
  return hexes.reverse();
}

/** The cheapest road for `leg`, from its first hex, by A*. Null if there is none. */
export function findRoad(state: State, leg: Leg, toll: Toll): Hex[] | null {
  const { grid } = state.map;
  const toGo = stepsToGo(state, leg);
  const target = centreOf(grid, leg.goal);
  const frontier = new Frontier();
  const offer = (hex: Hex, cost: number, before: Hex): void => {
    if (cost >= costs[hex] || toGo(hex) === UNREACHABLE) return;
    costs[hex] = cost;
    previous[hex] = before;
    const { x, y } = centreOf(grid, hex);
    frontier.push(hex, cost + toGo(hex) + CROW_WEIGHT * Math.sqrt((x - target.x) ** 2 + (y - target.y) ** 2));
  };
  costs.fill(Infinity, 0, grid.size);
  isSettled.fill(0, 0, grid.size);
  offer(leg.from, 0, NO_HEX);
  for (let entry = frontier.pop(); entry; entry = frontier.pop()) {
    const { hex } = entry;
    if (isSettled[hex]) continue;
    if (toGo(hex) === 0) return traceBack(hex, (later) => previous[later]);
    isSettled[hex] = 1;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const next = neighbour(grid, hex, direction);
      if (next !== NO_HEX && costs[hex] + 1 < costs[next]) offer(next, costs[hex] + 1 + toll(next), hex);
    }
  }
  return null;
}

export function leastBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}
