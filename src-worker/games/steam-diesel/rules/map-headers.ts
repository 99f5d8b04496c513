import type { HeaderReader, Headers } from '#worker/core/headers.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { excerpt } from '#worker/core/record-error.ts';
import { recordWords } from '#worker/core/record-words.ts';
import { wordsOf } from '#worker/core/spelling.ts';
import { hexAt, hexName, NO_HEX, parseHex, type Grid, type Hex } from './hex.ts';
import {
  gridOf,
  headquartersHexes,
  isContaminated,
  NEUTRAL,
  SEAT_WORDS,
  SEATS,
  SITES_OF_A_KIND,
  type GameMap,
  type MapSize,
  type Site,
} from './map.ts';
import { RESOURCES, type Resource } from './units.ts';

// Headers that list hexes, each under the last label before it: `infantry 3,8 3,9 turret 1,8`.

export interface Labelled<Label extends string> {
  readonly label: Label;
  readonly hex: Hex;
}

/** Keeps every line short enough that mail does not wrap it. */
const LONGEST_VALUE = 56;

const unreadable: Phrase = {
  en: 'In “{key}”, “{text}” is neither one of {labels} nor a hex of the map that follows one.',
  ru: 'В «{key}» «{text}» — не одно из слов {labels} и не гекс карты после такого слова.',
};

/** A long header goes on in `Key-2`, `Key-3` and so on. */
function lineKey(key: string, line: number): string {
  return line === 1 ? key : `${key}-${line}`;
}

/** Empty if the header is absent. */
export function readLabelled<Label extends string>(
  headers: HeaderReader,
  key: string,
  grid: Grid,
  labels: readonly Label[],
): Labelled<Label>[] {
  const entries: Labelled<Label>[] = [];
  let label: Label | undefined;
  for (let line = 1; headers.has(lineKey(key, line)); line++) {
    for (const word of wordsOf(headers.value(lineKey(key, line))).filter(Boolean)) {
      const named = labels.find((known) => known === word);
      const hex = parseHex(grid, word);
      if (named) label = named;
      else if (label && hex !== NO_HEX) entries.push({ label, hex });
      else
        headers.fail(lineKey(key, line), unreadable, { key, text: excerpt(word), labels: labels.join(', ') });
    }
  }
  return entries;
}

export function writeLabelled(key: string, grid: Grid, entries: readonly Labelled<string>[]): Headers {
  const lines: string[] = [];
  for (const [index, { label, hex }] of entries.entries()) {
    const name = hexName(grid, hex);
    const longer = `${lines.at(-1)} ${label === entries[index - 1]?.label ? name : `${label} ${name}`}`;
    if (index > 0 && longer.length <= LONGEST_VALUE) lines[lines.length - 1] = longer;
    else lines.push(`${label} ${name}`);
  }
  return Object.fromEntries(lines.map((value, index) => [lineKey(key, index + 1), value]));
}

export const SITE_KEYS: Readonly<Record<Resource, string>> = { fuel: 'Mines', water: 'Wells' };

const NEUTRAL_WORD = 'neutral';

/** Keeps every line short enough that mail does not wrap it. */
const RUNS_A_LINE = 7;

const words = {
  badRun: {
    en: '“{key}” lists contaminated columns from 0 to {last}, such as “3-9 14”; “{text}” is not one.',
    ru: '«{key}» перечисляет заражённые столбцы от 0 до {last}, например «3-9 14»; «{text}» не подходит.',
  },
  badSites: {
    en: '“{key}” needs five hexes of the map, as in “west 2,5 east 25,12 neutral 9,3 18,14 13,8”.',
    ru: 'В «{key}» нужны пять гексов карты, например «west 2,5 east 25,12 neutral 9,3 18,14 13,8».',
  },
  contaminatedSite: {
    en: 'A mine or well cannot lie on contaminated ground, as at {hex}.',
    ru: 'Шахта или колодец не может стоять на заражённой земле, как на {hex}.',
  },
  sharedHex: { en: 'Two sites share the hex {hex}.', ru: 'На гексе {hex} стоят сразу два объекта.' },
  noRoom: {
    en: 'Each side needs a clean hex in its part for its headquarters.',
    ru: 'Каждой стороне нужен чистый гекс для штаба в её части карты.',
  },
} satisfies Record<string, Phrase>;

function rowKey(row: number, line: number): string {
  return lineKey(`Row-${row}`, line);
}

function readContamination(headers: HeaderReader, grid: Grid): Uint8Array {
  const contaminated = new Uint8Array(grid.size);
  for (let row = 0; row < grid.rows; row++) {
    for (let line = 1; headers.has(rowKey(row, line)); line++) {
      const key = rowKey(row, line);
      for (const run of headers
        .value(key)
        .replace(/ ?- ?/g, '-')
        .match(/[^ ,]+/g) ?? []) {
        const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(run) ?? [];
        if (!(Number(first) <= Number(last) && Number(last) < grid.columns)) {
          headers.fail(key, words.badRun, { key, last: grid.columns - 1, text: excerpt(run) });
        }
        contaminated.fill(1, hexAt(grid, Number(first), row), hexAt(grid, Number(last), row) + 1);
      }
    }
  }
  return contaminated;
}

function readSites(headers: HeaderReader, grid: Grid, resource: Resource): Site[] {
  const key = SITE_KEYS[resource];
  if (!headers.has(key)) headers.fail(key, recordWords.missingHeader, { key });
  const entries = readLabelled(headers, key, grid, [...SEAT_WORDS, NEUTRAL_WORD]);
  return entries.map(({ label, hex }) => ({
    hex,
    resource,
    firstOwner: label === NEUTRAL_WORD ? NEUTRAL : SEAT_WORDS.indexOf(label),
  }));
}

/** With any number of sites, on any ground. */
export function mapAsWritten(headers: HeaderReader, size: MapSize): GameMap {
  const grid = gridOf(size);
  const sites = RESOURCES.flatMap((resource) => readSites(headers, grid, resource));
  return { size, grid, sites, contaminated: readContamination(headers, grid) };
}

/** A typed map need not be symmetric or 40% contaminated: a row that is left out is clean. */
export function readMap(headers: HeaderReader, size: MapSize): GameMap {
  const map = mapAsWritten(headers, size);
  const { grid, sites } = map;
  for (const [resource, key] of Object.entries(SITE_KEYS)) {
    if (sites.filter((site) => site.resource === resource).length !== SITES_OF_A_KIND)
      headers.fail(key, words.badSites, { key });
  }
  for (const site of sites) {
    const key = SITE_KEYS[site.resource];
    const hex = hexName(grid, site.hex);
    if (isContaminated(map, site.hex)) headers.fail(key, words.contaminatedSite, { hex });
    if (sites.find((other) => other.hex === site.hex) !== site) headers.fail(key, words.sharedHex, { hex });
  }
  if (SEATS.some((seat) => headquartersHexes(map, seat).length === 0)) headers.fail('Map', words.noRoom);
  return map;
}

function runsOf({ grid, contaminated }: GameMap, row: number): string[] {
  const digits = contaminated.subarray(row * grid.columns, (row + 1) * grid.columns).join('');
  return [...digits.matchAll(/1+/g)].map(({ index, 0: run }) =>
    run.length === 1 ? `${index}` : `${index}-${index + run.length - 1}`,
  );
}

export function writeMap(map: GameMap, runsALine = RUNS_A_LINE): Headers {
  const headers: Record<string, string> = {};
  for (const resource of RESOURCES) {
    const entries = map.sites
      .filter((site) => site.resource === resource)
      .map(({ firstOwner, hex }) => ({ label: SEAT_WORDS[firstOwner] ?? NEUTRAL_WORD, hex }));
    Object.assign(headers, writeLabelled(SITE_KEYS[resource], map.grid, entries));
  }
  for (let row = 0; row < map.grid.rows; row++) {
    const runs = runsOf(map, row);
    for (let line = 1; runs.length > 0; line++)
      headers[rowKey(row, line)] = runs.splice(0, runsALine).join(' ');
  }
  return headers;
}
