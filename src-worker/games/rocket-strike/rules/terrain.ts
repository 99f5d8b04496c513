import type { Seat } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { LAUNCHER, MORTAR, RADAR } from './range/range.ts';
import { siteNames } from './range/refusals.ts';

/** The range's three sites keep their numbers as places. */
export type Place = number;

export const ARSENAL: Place = 3;
export const WAREHOUSE: Place = 4;
const RED_WOOD: Place = 5;
const BLUE_WOOD: Place = 6;
const RED_FIELD: Place = 7;
const BLUE_FIELD: Place = 8;
const RED_RESPAWN: Place = 9;
const BLUE_RESPAWN: Place = 10;
export const PLACE_COUNT = 11;
export const NOWHERE: Place = -1;

export const ALL_PLACES: readonly Place[] = Array.from({ length: PLACE_COUNT }, (_, place) => place);
export const WOODS: readonly Place[] = [RED_WOOD, BLUE_WOOD];
export const FIELDS: readonly Place[] = [RED_FIELD, BLUE_FIELD];
export const COUNTRYSIDE: readonly Place[] = [...WOODS, ...FIELDS];
export const RESPAWNS: readonly Place[] = [RED_RESPAWN, BLUE_RESPAWN];
const CHAIN: readonly Place[] = [RADAR, LAUNCHER, ARSENAL, MORTAR, WAREHOUSE];

/** K22. */
export const DUEL_ORDER: readonly Place[] = [...CHAIN, ...COUNTRYSIDE];

/** K17. */
export const PATHS: readonly (readonly [Place, Place])[] = [
  ...CHAIN.slice(1).map((site, link) => [CHAIN[link], site] as const),
  ...WOODS.flatMap((wood, side) =>
    [RADAR, LAUNCHER, ARSENAL, RESPAWNS[side]].map((place) => [wood, place] as const),
  ),
  ...FIELDS.flatMap((field, side) =>
    [ARSENAL, MORTAR, WAREHOUSE, RESPAWNS[side]].map((place) => [field, place] as const),
  ),
];

export const isCountryside = (place: Place): boolean => place >= RED_WOOD && place <= BLUE_FIELD;

export const isClosedTo = (side: Seat, place: Place): boolean =>
  place >= RED_RESPAWN && place !== RESPAWNS[side];

/** Where a squad may walk, by its side and its place. */
export const EXITS: readonly (readonly (readonly Place[])[])[] = RESPAWNS.map((_, side) =>
  ALL_PLACES.map((from) =>
    PATHS.filter((path) => path.includes(from))
      .map(([one, other]) => (one === from ? other : one))
      .filter((to) => !isClosedTo(side, to)),
  ),
);

function walksFrom(side: Seat, start: Place): number[] {
  const walks = ALL_PLACES.map((place): number => (place === start ? 0 : PLACE_COUNT));
  const queue = [start];
  for (const from of queue) {
    for (const to of EXITS[side][from].filter((exit) => walks[exit] === PLACE_COUNT)) {
      walks[to] = walks[from] + 1;
      queue.push(to);
    }
  }
  return walks;
}

const DISTANCES = Uint8Array.from(
  RESPAWNS.flatMap((_, side) => ALL_PLACES.flatMap((from) => walksFrom(side, from))),
);

/** In paths, which is also in turns. */
export const distance = (side: Seat, from: Place, to: Place): number =>
  DISTANCES[(side * PLACE_COUNT + from) * PLACE_COUNT + to];

/** As a record spells them. */
export const PLACE_WORDS: readonly string[] = [
  'radar',
  'launcher',
  'mortar',
  'arsenal',
  'warehouse',
  'red-wood',
  'blue-wood',
  'red-field',
  'blue-field',
  'red-respawn',
  'blue-respawn',
];

export const placeNames: readonly Phrase[] = [
  ...siteNames,
  { en: 'Old arsenal', ru: 'Старый арсенал' },
  { en: 'Warehouse', ru: 'Склад' },
  { en: 'Red wood', ru: 'Красный лес' },
  { en: 'Blue wood', ru: 'Синий лес' },
  { en: 'Red field', ru: 'Красное поле' },
  { en: 'Blue field', ru: 'Синее поле' },
  { en: 'Red respawn', ru: 'Мертвяк красных' },
  { en: 'Blue respawn', ru: 'Мертвяк синих' },
];
