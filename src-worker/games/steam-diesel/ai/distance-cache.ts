import { columnOf, DIRECTIONS, hexesWithin, neighbour, NO_HEX, rowOf, type Hex } from '../rules/hex.ts';
import {
  distanceField,
  isContaminated,
  MOST_HEXES,
  NO_SITE,
  UNREACHABLE,
  type GameMap,
} from '../rules/map.ts';
import { LONGEST_ROUTE } from '../rules/ruleset.ts';
import { needsCleanGround, type UnitType } from '../rules/units.ts';

export const GUN_RANGE = 2;
/** The farthest that a vehicle hits in one turn, under any house rules. */
export const STRIKE_RANGE = LONGEST_ROUTE + GUN_RANGE;
const OUT_OF_REACH = 99;

const WINDOW = 2 * STRIKE_RANGE + 1;
/** A prime above the skirmish map's size, so that nothing is ever evicted there. */
const ROAD_SLOTS = 509;

const queue = new Int16Array(MOST_HEXES);

/** Distances over the bare map. Those for diesel are worked out when first asked for, and kept. */
export class DistanceCache {
  readonly map: GameMap;
  /** For each hex, its site or NO_SITE. */
  readonly sites: Int8Array;
  readonly #rows: Int16Array;
  /** The column along the south-east axis, in which distances are simple. */
  readonly #slants: Int16Array;
  readonly #roadGoals = new Int16Array(ROAD_SLOTS).fill(NO_HEX);
  readonly #roads = new Array<Int16Array>(ROAD_SLOTS);
  readonly #approaches: (Int8Array | null)[];

  constructor(map: GameMap) {
    const { grid } = map;
    this.map = map;
    this.sites = new Int8Array(grid.size).fill(NO_SITE);
    map.sites.forEach(({ hex }, site) => (this.sites[hex] = site));
    this.#rows = new Int16Array(grid.size).map((_, hex) => rowOf(grid, hex));
    this.#slants = this.#rows.map((row, hex) => columnOf(grid, hex) - (row >> 1));
    this.#approaches = new Array<Int8Array | null>(grid.size).fill(null);
  }

  distance(from: Hex, to: Hex): number {
    const down = this.#rows[to] - this.#rows[from];
    const along = this.#slants[to] - this.#slants[from];
    return (Math.abs(along) + Math.abs(down) + Math.abs(along + down)) >> 1;
  }

  /** The steps that a unit of `type` needs to get to `goal`, or as near to it as clean ground goes. */
  journey(type: UnitType, from: Hex, goal: Hex): number {
    if (!needsCleanGround(type)) return this.distance(from, goal);
    const slot = goal % ROAD_SLOTS;
    if (this.#roadGoals[slot] !== goal) {
      this.#roadGoals[slot] = goal;
      this.#roads[slot] = distanceField(this.map, this.#nearestClean(goal), true);
    }
    const steps = this.#roads[slot][from];
    return steps === UNREACHABLE ? this.distance(from, goal) : steps;
  }

  /** The steps that a vehicle needs to bring `target` into range, or OUT_OF_REACH if that takes over a turn. */
  stepsToShot(type: UnitType, from: Hex, target: Hex): number {
    const away = this.distance(from, target);
    if (away <= GUN_RANGE) return 0;
    if (away > STRIKE_RANGE) return OUT_OF_REACH;
    if (!needsCleanGround(type)) return away - GUN_RANGE;
    return (this.#approaches[from] ??= this.#surveyApproaches(from))[this.#cell(from, target)];
  }

  #cell(centre: Hex, hex: Hex): number {
    const down = this.#rows[hex] - this.#rows[centre] + STRIKE_RANGE;
    return down * WINDOW + this.#slants[hex] - this.#slants[centre] + STRIKE_RANGE;
  }

  #nearestClean(goal: Hex): Hex[] {
    for (let radius = 0; ; radius++) {
      const clean = hexesWithin(this.map.grid, goal, radius).filter((hex) => !isContaminated(this.map, hex));
      if (clean.length > 0) return clean;
    }
  }

  #surveyApproaches(from: Hex): Int8Array {
    let steps = new Int8Array(WINDOW * WINDOW).fill(OUT_OF_REACH);
    steps[this.#cell(from, from)] = 0;
    queue[0] = from;
    let length = 1;
    for (let index = 0; index < length; index++) {
      const onward = steps[this.#cell(from, queue[index])] + 1;
      for (let direction = 0; direction < DIRECTIONS && onward <= LONGEST_ROUTE; direction++) {
        const next = neighbour(this.map.grid, queue[index], direction);
        if (next === NO_HEX || isContaminated(this.map, next)) continue;
        if (steps[this.#cell(from, next)] !== OUT_OF_REACH) continue;
        steps[this.#cell(from, next)] = onward;
        queue[length++] = next;
      }
    }
    for (let ring = 0; ring < GUN_RANGE; ring++) steps = widen(steps);
    return steps;
  }
}

const CELL_NEIGHBOURS = [1, WINDOW, WINDOW - 1, -1, -WINDOW, 1 - WINDOW];

/** Gives each cell of a window the least value among itself and its neighbours. */
function widen(steps: Int8Array<ArrayBuffer>): Int8Array<ArrayBuffer> {
  const wider = steps.slice();
  for (let cell = 0; cell < steps.length; cell++) {
    if (steps[cell] === OUT_OF_REACH) continue;
    for (const offset of CELL_NEIGHBOURS) wider[cell + offset] = Math.min(wider[cell + offset], steps[cell]);
  }
  return wider;
}
