// A mission's headers as values that can be changed and written back, for the editor and for a campaign's carry-over.
import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import { deriveSeed, MAX_SEED, Random } from '#worker/core/random.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import { distance, NO_HEX, type Hex } from '../rules/hex.ts';
import { mapAsWritten, SITE_KEYS, writeMap } from '../rules/map-headers.ts';
import { MAP_SIZES, type GameMap } from '../rules/map.ts';
import { rulesOf } from '../rules/ruleset.ts';
import { scenarioAsWritten, writeScenario, type Objective, type Scenario } from '../rules/scenario.ts';
import {
  BUDGET_RANGE,
  completeHeaders,
  INFANTRY_CAP_RANGE,
  sizeNamedIn,
  TURNS_RANGE,
  usualCap,
  type Setup,
} from '../rules/setup.ts';

/** A mission in the making, which may break any rule. A number that is null follows the size of the map. */
export interface Sketch extends Scenario {
  readonly map: GameMap;
  /** Null once the map is no longer the one that a seed drew. */
  readonly mapSeed: number | null;
  readonly budget: number | null;
  readonly infantryCap: number | null;
  readonly turns: number | null;
  /** The headers that are no part of the set-up, such as `Seed`. */
  readonly rest: Headers;
}

export type MissionSetup = Setup & { readonly scenario: Scenario };

/** Headers that leave the map to chance get the one that `newOpening` would draw. */
export function sketchOf(given: Headers, freshSeed = 0): Sketch {
  const seed = HeaderReader.of(given).integer('Seed', 0, MAX_SEED, freshSeed);
  const headers = HeaderReader.of(completeHeaders(given, new Random(deriveSeed(seed, -1))));
  const numberIn = (key: string, { min, max }: typeof BUDGET_RANGE): number | null =>
    headers.has(key) ? headers.integer(key, min, max) : null;
  const map = mapAsWritten(headers, MAP_SIZES[sizeNamedIn(headers)]);
  return {
    ...scenarioAsWritten(headers, map),
    map,
    mapSeed: numberIn('Map-Seed', { min: 0, max: MAX_SEED }),
    budget: numberIn('Budget', BUDGET_RANGE),
    infantryCap: numberIn('Infantry', INFANTRY_CAP_RANGE),
    turns: numberIn('Turns', TURNS_RANGE),
    rest: Object.fromEntries(headers.unread().map(({ key, value }) => [key, value])),
  };
}

export function headersOf(sketch: Sketch): Headers {
  const { map, budget, infantryCap, turns, mapSeed } = sketch;
  const numbers = Object.entries({
    Budget: budget,
    Infantry: infantryCap,
    Turns: turns,
    'Map-Seed': mapSeed,
  });
  return {
    ...sketch.rest,
    Map: map.size.id,
    ...Object.fromEntries(numbers.flatMap(([key, value]) => (value === null ? [] : [[key, String(value)]]))),
    ...writeScenario(sketch, map),
    // Without these, a map with no sites would be taken for one that is still to be drawn.
    ...Object.fromEntries(Object.values(SITE_KEYS).map((key) => [key, ''])),
    // One header to a row keeps even a speckled map within a design's limit.
    ...writeMap(map, Infinity),
  };
}

/** Good for drawing the start position, whatever its flaws. */
export function setupOf(sketch: Sketch, ruleset: Ruleset): MissionSetup {
  const { map, mapSeed } = sketch;
  const rules = rulesOf(ruleset);
  const usual = rules.maps[map.size.id];
  const budget = sketch.budget ?? usual.budget;
  const infantryCap = sketch.infantryCap ?? usualCap(rules, budget);
  return { ruleset, map, mapSeed, budget, infantryCap, turns: sketch.turns ?? usual.turns, scenario: sketch };
}

/** The hex to which a soldier must be delivered, or NO_HEX. */
export function goalOf(objective: Objective | null): Hex {
  return objective?.kind === 'deliver' ? objective.hex : NO_HEX;
}

/** NO_HEX if none suits. */
export function nearestHex({ grid }: GameMap, centre: Hex, suits: (hex: Hex) => boolean): Hex {
  let [nearest, least] = [NO_HEX, Infinity];
  for (let hex = 0; hex < grid.size; hex++) {
    const away = distance(grid, centre, hex);
    if (away < least && suits(hex)) [nearest, least] = [hex, away];
  }
  return nearest;
}
