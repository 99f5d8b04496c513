import type { HeaderReader, Headers } from '#worker/core/headers.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { excerpt } from '#worker/core/record-error.ts';
import { NO_CELL, type Cell, type Grid } from './grid.ts';
import { BASE, FORT, isBuilding, isSpawn, KIND_NAMES, type Kind } from './kinds.ts';

export interface Placing {
  readonly kind: Kind;
  readonly cell: Cell;
}

/** A set position, in which the player's first turn begins. */
export interface Start {
  /** Buildings, then spawn, each oldest first. A fort on a cell that is named earlier stands on that building. */
  readonly pieces: readonly Placing[];
  /** Beside the Leviathan's trail and the cells under spawn. */
  readonly slime: readonly Cell[];
  readonly walked: number;
  readonly materials: number;
}

export const MOST_MATERIALS = 999;
const DETAILS = ['Spawn', 'Slime', 'Walked', 'Materials'];

const faults = {
  needsColony: {
    en: '“{key}” belongs to a set position, which needs the header “Colony”.',
    ru: '«{key}» относится к заданной позиции, а для неё нужен заголовок «Colony».',
  },
  badKind: {
    en: '“{key}” cannot hold “{word}”. Write kinds with their cells, such as “{example}”.',
    ru: 'В «{key}» не может быть «{word}». Укажите виды и их клетки, например «{example}».',
  },
  badCell: { en: '“{word}” is not a cell of this map.', ru: '«{word}» — не клетка этой карты.' },
  taken: { en: 'The cell {cell} is used twice.', ru: 'Клетка {cell} занята дважды.' },
  onSlime: {
    en: 'The building at {cell} would stand on slime.',
    ru: 'Здание на {cell} оказалось бы на слизи.',
  },
  oneBase: { en: 'The colony needs exactly one base.', ru: 'В колонии должна быть ровно одна база.' },
} satisfies Record<string, Phrase>;

function readCells(headers: HeaderReader, key: string, grid: Grid, words: readonly string[]): Cell[] {
  return words.map((word) => {
    const cell = grid.named(word) ?? NO_CELL;
    return cell === NO_CELL ? headers.fail(key, faults.badCell, { word: excerpt(word) }) : cell;
  });
}

/** Reads a list such as `base e5, generator e4 f3`. */
function readPieces(headers: HeaderReader, key: 'Colony' | 'Spawn', grid: Grid): Placing[] {
  const [belongs, example] = key === 'Colony' ? [isBuilding, 'base e5, gun e4 e6'] : [isSpawn, 'hive c1 f1'];
  const groups = headers.value(key, '').split(',').filter(Boolean);
  return groups.flatMap((group) => {
    const [word, ...cells] = group.trim().split(' ');
    const kind = KIND_NAMES.indexOf(word);
    if (!belongs(kind) || cells.length === 0)
      headers.fail(key, faults.badKind, { key, word: excerpt(word), example });
    return readCells(headers, key, grid, cells).map((cell) => ({ kind, cell }));
  });
}

export function isSlimedIn({ slime, walked }: Start, grid: Grid, cell: Cell): boolean {
  return slime.includes(cell) || grid.placeInSpiral[cell] < walked;
}

function checkRoom(headers: HeaderReader, grid: Grid, start: Start): void {
  const tops = new Map<Cell, Kind>();
  for (const { kind, cell } of start.pieces) {
    const key = isBuilding(kind) ? 'Colony' : 'Spawn';
    const values = { cell: grid.name(cell) };
    const fortifies = kind === FORT && tops.get(cell) !== FORT;
    if (tops.has(cell) && !fortifies) headers.fail(key, faults.taken, values);
    if (isBuilding(kind) && isSlimedIn(start, grid, cell)) headers.fail(key, faults.onSlime, values);
    tops.set(cell, kind);
  }
}

/** What the headers put on the map, whether or not a game can start from it. */
export function readLayout(headers: HeaderReader, grid: Grid): Start {
  return {
    pieces: [...readPieces(headers, 'Colony', grid), ...readPieces(headers, 'Spawn', grid)],
    slime: readCells(headers, 'Slime', grid, headers.value('Slime', '').split(/[ ,]+/).filter(Boolean)),
    walked: headers.integer('Walked', 0, grid.cells.length - 1, 0),
    materials: headers.integer('Materials', 0, MOST_MATERIALS, 0),
  };
}

/** Null for the ordinary game, which starts on an empty map. */
export function readStart(headers: HeaderReader, grid: Grid): Start | null {
  if (!headers.has('Colony')) {
    const key = DETAILS.find((detail) => headers.has(detail));
    return key ? headers.fail(key, faults.needsColony, { key }) : null;
  }
  const start = readLayout(headers, grid);
  if (start.pieces.filter(({ kind }) => kind === BASE).length !== 1) headers.fail('Colony', faults.oneBase);
  checkRoom(headers, grid, start);
  return start;
}

export function writeStart({ pieces, slime, walked, materials }: Start, grid: Grid): Headers {
  const listed = (belongs: (kind: Kind) => boolean): string =>
    pieces
      .filter(({ kind }) => belongs(kind))
      .map(({ kind, cell }) => `${KIND_NAMES[kind]} ${grid.name(cell)}`)
      .join(', ');
  return {
    ...(pieces.some(({ kind }) => isBuilding(kind)) && { Colony: listed(isBuilding) }),
    ...(pieces.some(({ kind }) => isSpawn(kind)) && { Spawn: listed(isSpawn) }),
    ...(slime.length > 0 && { Slime: slime.map((cell) => grid.name(cell)).join(' ') }),
    ...(walked > 0 && { Walked: String(walked) }),
    ...(materials > 0 && { Materials: String(materials) }),
  };
}
