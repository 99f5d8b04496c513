import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import { MAX_SEED, type Random } from '#worker/core/random.ts';
import { generateMap } from './generator.ts';
import { readMap, SITE_KEYS, writeMap } from './map-headers.ts';
import type { GameMap } from './map.ts';
import { readScenario, writeScenario, type Scenario } from './scenario.ts';
import { MAP_SIZES, SIZE_IDS, usualInfantryCap, type SizeId } from './sizes.ts';

export const BUDGET_RANGE = { min: 10, max: 600 };
export const INFANTRY_CAP_RANGE = { min: 0, max: 60 };
export const TURNS_RANGE = { min: 1, max: 500 };

export interface Setup {
  readonly map: GameMap;
  /** What the map was generated from, for showing only; null for a typed map. */
  readonly mapSeed: number | null;
  readonly budget: number;
  readonly infantryCap: number;
  /** The turn limit, for each side. */
  readonly turns: number;
  /** Absent in an ordinary game. */
  readonly scenario?: Scenario;
}

function sizeNamedIn(headers: HeaderReader): SizeId {
  const spelt = headers.value('Map', 'skirmish').replace(/ ?[x×] ?/, 'x');
  return SIZE_IDS.find((id) => id === spelt) ?? headers.choice('Map', SIZE_IDS);
}

/** Generates the map, from `Map-Seed` if it is given, unless `chosen` holds one already. */
export function completeHeaders(chosen: Headers, random: Random): Headers {
  const headers = HeaderReader.of(chosen);
  if (Object.values(SITE_KEYS).some((key) => headers.has(key))) return chosen;
  const seed = headers.integer('Map-Seed', 0, MAX_SEED, random.seed());
  const map = generateMap(sizeNamedIn(headers), seed);
  return { ...(!headers.has('Map-Seed') && { 'Map-Seed': String(seed) }), ...writeMap(map), ...chosen };
}

export function readSetup(headers: HeaderReader): Setup {
  const size = MAP_SIZES[sizeNamedIn(headers)];
  const budget = headers.integer('Budget', BUDGET_RANGE.min, BUDGET_RANGE.max, size.budget);
  const { min, max } = INFANTRY_CAP_RANGE;
  const map = readMap(headers, size);
  const scenario = readScenario(headers, map);
  return {
    budget,
    infantryCap: headers.integer('Infantry', min, max, usualInfantryCap(budget)),
    turns: headers.integer('Turns', TURNS_RANGE.min, TURNS_RANGE.max, size.turns),
    mapSeed: headers.has('Map-Seed') ? headers.integer('Map-Seed', 0, MAX_SEED) : null,
    map,
    ...(scenario && { scenario }),
  };
}

export function writeSetup(setup: Setup): Headers {
  return {
    Map: setup.map.size.id,
    Budget: String(setup.budget),
    Infantry: String(setup.infantryCap),
    Turns: String(setup.turns),
    ...(setup.mapSeed !== null && { 'Map-Seed': String(setup.mapSeed) }),
    ...(setup.scenario && writeScenario(setup.scenario, setup.map)),
    ...writeMap(setup.map),
  };
}
