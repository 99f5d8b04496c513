import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { MAX_SEED, type Random } from '#worker/core/random.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import { generateMap } from './generator.ts';
import { readMap, SITE_KEYS, writeMap } from './map-headers.ts';
import { MAP_SIZES, SIZE_IDS, type GameMap, type SizeId } from './map.ts';
import { rulesOf, type Rules } from './ruleset.ts';
import { readScenario, writeScenario, type Scenario } from './scenario.ts';
import { isVehicle, type UnitType } from './units.ts';

export const BUDGET_RANGE = { min: 10, max: 600 };
export const INFANTRY_CAP_RANGE = { min: 0, max: 60 };
export const TURNS_RANGE = { min: 1, max: 500 };

const nothingAffordable: Phrase = {
  en: 'Under these house rules no unit can be bought with a budget of {budget} and room for {cap} infantry.',
  ru: 'По этим домашним правилам при бюджете {budget} и пределе пехоты {cap} нельзя купить ни одного юнита.',
};

export interface Setup {
  readonly ruleset: Ruleset;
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

export function sizeNamedIn(headers: HeaderReader): SizeId {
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

/** S3. */
export function usualCap(rules: Rules, budget: number): number {
  return Math.min(INFANTRY_CAP_RANGE.max, Math.floor(budget / rules.pointsASoldier));
}

export function readSetup(headers: HeaderReader, ruleset: Ruleset): Setup {
  const rules = rulesOf(ruleset);
  const size = MAP_SIZES[sizeNamedIn(headers)];
  const usual = rules.maps[size.id];
  const budget = headers.integer('Budget', BUDGET_RANGE.min, BUDGET_RANGE.max, usual.budget);
  const { min, max } = INFANTRY_CAP_RANGE;
  const map = readMap(headers, size);
  const scenario = readScenario(headers, map);
  const cap = headers.integer('Infantry', min, max, usualCap(rules, budget));
  const isAffordable = (type: UnitType): boolean => type.points <= budget && (isVehicle(type) || cap > 0);
  if (!rules.unitTypes.some(isAffordable)) headers.fail('House', nothingAffordable, { budget, cap });
  return {
    ruleset,
    budget,
    infantryCap: cap,
    turns: headers.integer('Turns', TURNS_RANGE.min, TURNS_RANGE.max, usual.turns),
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
