import { lineEnd, VEHICLE_LINES } from '../rules/fire.ts';
import { columnOf, DIRECTIONS, hexesWithin, neighbour, NO_HEX, rowOf, type Hex } from '../rules/hex.ts';
import {
  distanceField,
  isContaminated,
  MOST_HEXES,
  NO_SITE,
  SITES_OF_A_KIND,
  UNREACHABLE,
  type GameMap,
} from '../rules/map.ts';
import { LONGEST_ROUTE } from '../rules/ruleset.ts';
import { isVehicle, needsCleanGround, RESOURCES, type UnitType } from '../rules/units.ts';

export const SITES = SITES_OF_A_KIND * RESOURCES.length;
export const GUN_RANGE = 2;
/** The farthest that a vehicle hits in one turn, under any house rules. */
export const STRIKE_RANGE = LONGEST_ROUTE + GUN_RANGE;
const OUT_OF_REACH = 99;

/** A window is a square of cells round one hex, which holds all within STRIKE_RANGE. */
const WINDOW = 2 * STRIKE_RANGE + 1;
/** A prime above the skirmish map's size, so that nothing is ever evicted there. */
const ROAD_SLOTS = 509;

const queue = new Int16Array(MOST_HEXES);

/** The hexes between two, `down` rows and `along` columns of the south-east axis apart. */
const lengthOf = (down: number, along: number): number =>
  (Math.abs(along) + Math.abs(down) + Math.abs(along + down)) >> 1;

/** The window of a unit with that range on open ground. */
function openWindow(range: number): Int8Array {
  return new Int8Array(WINDOW * WINDOW).map((_, cell) => {
    const away = lengthOf(Math.floor(cell / WINDOW) - STRIKE_RANGE, (cell % WINDOW) - STRIKE_RANGE);
    return away > STRIKE_RANGE ? OUT_OF_REACH : Math.max(0, away - range);
  });
}

const SOLDIER_WINDOW = openWindow(1);
const STEAM_WINDOW = openWindow(GUN_RANGE);

/** Distances over the bare map, from tables. Those for diesel are worked out when first asked for, and kept. */
export class DistanceCache {
  readonly map: GameMap;
  /** For each hex, its site or NO_SITE. */
  readonly sites: Int8Array;
  /** For each hex, its distances to all the sites. */
  readonly #siteDistances: Uint8Array;
  /** For each hex, the far ends of its VEHICLE_LINES lines of fire. */
  readonly lineEnds: Int16Array;
  /** For each hex, a number such that the difference of two, plus `#noOffset`, tells how they lie to each other. */
  readonly #places: Int32Array;
  readonly #noOffset: number;
  /** By that offset: the distance, and the cell in a window, or one out of reach. */
  readonly #lengths: Uint8Array;
  readonly #cells: Uint16Array;
  readonly #roadGoals = new Int16Array(ROAD_SLOTS).fill(NO_HEX);
  readonly #roads = new Array<Int16Array>(ROAD_SLOTS);
  readonly #approaches: (Int8Array | null)[];

  constructor(map: GameMap) {
    const { grid } = map;
    const breadth = grid.columns + (grid.rows >> 1);
    this.map = map;
    this.sites = new Int8Array(grid.size).fill(NO_SITE);
    map.sites.forEach(({ hex }, site) => (this.sites[hex] = site));
    this.lineEnds = new Int16Array(grid.size * VEHICLE_LINES);
    this.#places = new Int32Array(grid.size);
    for (let hex = 0; hex < grid.size; hex++) {
      const row = rowOf(grid, hex);
      this.#places[hex] = row * 2 * breadth + columnOf(grid, hex) - (row >> 1);
      for (let line = 0; line < VEHICLE_LINES; line++)
        this.lineEnds[hex * VEHICLE_LINES + line] = lineEnd(grid, hex, line);
    }
    this.#noOffset = grid.rows * 2 * breadth + breadth;
    this.#lengths = new Uint8Array(2 * this.#noOffset);
    this.#cells = new Uint16Array(2 * this.#noOffset);
    for (let offset = 0; offset < this.#lengths.length; offset++) {
      const down = Math.floor(offset / (2 * breadth)) - grid.rows;
      const along = (offset % (2 * breadth)) - breadth;
      this.#lengths[offset] = lengthOf(down, along);
      if (lengthOf(down, along) <= STRIKE_RANGE)
        this.#cells[offset] = (down + STRIKE_RANGE) * WINDOW + along + STRIKE_RANGE;
    }
    this.#siteDistances = new Uint8Array(grid.size * SITES);
    for (let hex = 0; hex < grid.size; hex++)
      for (let site = 0; site < SITES; site++)
        this.#siteDistances[hex * SITES + site] = this.distance(hex, map.sites[site].hex);
    this.#approaches = new Array<Int8Array | null>(grid.size).fill(null);
  }

  distance(from: Hex, to: Hex): number {
    return this.#lengths[this.#places[to] - this.#places[from] + this.#noOffset];
  }

  toSite(from: Hex, site: number): number {
    return this.#siteDistances[from * SITES + site];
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

  /** The steps that a unit needs to bring `target` into range, or OUT_OF_REACH if no unit could in a turn. */
  stepsToShot(type: UnitType, from: Hex, target: Hex): number {
    return this.windowOf(type, from)[this.cellOf(from, target)];
  }

  /** `stepsToShot` for every target, by its `cellOf`. */
  windowOf(type: UnitType, from: Hex): Int8Array {
    if (needsCleanGround(type)) return (this.#approaches[from] ??= this.#surveyApproaches(from));
    return isVehicle(type) ? STEAM_WINDOW : SOLDIER_WINDOW;
  }

  cellOf(centre: Hex, hex: Hex): number {
    return this.#cells[this.#places[hex] - this.#places[centre] + this.#noOffset];
  }

  #nearestClean(goal: Hex): Hex[] {
    for (let radius = 0; ; radius++) {
      const clean = hexesWithin(this.map.grid, goal, radius).filter((hex) => !isContaminated(this.map, hex));
      if (clean.length > 0) return clean;
    }
  }

  #surveyApproaches(from: Hex): Int8Array {
    let steps = new Int8Array(WINDOW * WINDOW).fill(OUT_OF_REACH);
    steps[this.cellOf(from, from)] = 0;
    queue[0] = from;
    let length = 1;
    for (let index = 0; index < length; index++) {
      const onward = steps[this.cellOf(from, queue[index])] + 1;
      for (let direction = 0; direction < DIRECTIONS && onward <= LONGEST_ROUTE; direction++) {
        const next = neighbour(this.map.grid, queue[index], direction);
        if (next === NO_HEX || isContaminated(this.map, next)) continue;
        if (steps[this.cellOf(from, next)] !== OUT_OF_REACH) continue;
        steps[this.cellOf(from, next)] = onward;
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
