import * as v from 'valibot';
import { LONGEST_TEXT } from '#worker/core/headers.ts';
import type { Calls, Json, NewGame, Settings, StoredDocument } from '#worker/protocol/bridge.ts';
import { SEAT_LEVELS } from '#worker/protocol/levels.ts';

const LONGEST_PAGE = 200;
const MOST_SEATS = 16;
const MOST_WORKERS = 64;

const integer = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(integer, v.minValue(0));
const id = v.pipe(integer, v.minValue(1));
const text = v.pipe(
  v.string(),
  // Code points, so that a title cut to length by either way of counting passes.
  v.check((value) => value.length <= 2 * LONGEST_TEXT && [...value].length <= LONGEST_TEXT, 'Too long'),
);
const language = v.picklist(['en', 'ru']);
const name = v.pipe(text, v.nonEmpty());

/** Values come from `JSON.parse` or have passed `checkLimits`, so what is inside them is JSON already. */
const json = v.custom<Json>((value) => value !== undefined);
const jsonObject = v.custom<Record<string, Json>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'Expected an object',
);

export const seatsSchema = v.pipe(
  v.array(
    v.variant('kind', [
      v.object({ kind: v.literal('person'), player: v.optional(name), guest: v.optional(text) }),
      v.object({
        kind: v.literal('computer'),
        level: v.picklist(SEAT_LEVELS),
        engine: v.picklist(['best', 'mcts', 'minimax']),
        seconds: v.pipe(v.number(), v.minValue(0.1), v.maxValue(60)),
      }),
    ]),
  ),
  v.maxLength(MOST_SEATS),
);

const status = v.object({
  turn: count,
  outcome: v.nullable(v.object({ winner: v.nullable(count), cause: name })),
});

const gestures = v.array(v.object({ seat: integer, actions: v.array(v.string()), note: v.optional(json) }));
const listed = { game: name, title: text, parentId: v.nullable(id), seats: seatsSchema, status };

export const summarySchema = v.object({ ...listed, id, playedAt: count });

export const gameSchema = v.pipe(
  v.object({
    ...listed,
    headers: v.pipe(jsonObject, v.record(name, v.string())),
    extras: jsonObject,
    gestures,
    cursor: count,
  }),
  v.check((game) => game.cursor <= game.gestures.length, 'The cursor is past the last gesture'),
);

export const documentSchema = v.object({ kind: name, key: text, version: count, body: json });

/** No later than a `Date` can show. */
const time = v.pipe(count, v.maxValue(8e15));

export const gameEntrySchema = v.object({
  id,
  origin: name,
  playedAt: time,
  deletedAt: v.nullable(time),
  game: gameSchema,
});

function areDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export const contentsSchema = v.object({
  games: v.pipe(
    v.array(gameEntrySchema),
    v.check((games) => areDistinct(games.map((entry) => entry.id))),
  ),
  documents: v.array(v.object({ document: documentSchema, sequence: count, deletedAt: v.nullable(time) })),
});

/** A game with all that the database knows of it. */
export interface GameEntry {
  readonly id: number;
  /** Unlike the id, it stays the same in every library that the game is imported into. */
  readonly origin: string;
  readonly playedAt: number;
  readonly deletedAt: number | null;
  readonly game: NewGame;
}

export interface DocumentEntry {
  readonly document: StoredDocument;
  /** Higher for one written later. */
  readonly sequence: number;
  readonly deletedAt: number | null;
}

/** A whole library, the oldest first. */
export interface Contents {
  readonly games: readonly GameEntry[];
  readonly documents: readonly DocumentEntry[];
}

const progress = v.pipe(
  v.object({
    id,
    seats: seatsSchema,
    extras: jsonObject,
    cursor: count,
    status,
    from: count,
    gestures,
    documents: v.array(documentSchema),
  }),
  v.check(
    ({ cursor, from, gestures }) => cursor <= from + gestures.length,
    'The cursor is past the last gesture',
  ),
);

const query = v.object({
  search: v.optional(v.string()),
  titles: v.optional(v.array(text)),
  game: v.optional(name),
  finished: v.optional(v.boolean()),
  parentId: v.nullish(id),
  offset: count,
  limit: v.pipe(count, v.maxValue(LONGEST_PAGE)),
});

export const settingsSchema = v.object({
  language,
  theme: v.picklist(['system', 'dark', 'light']),
  size: v.pipe(v.number(), v.minValue(0.5), v.maxValue(2)),
  sound: v.boolean(),
  volume: v.pipe(v.number(), v.minValue(0.1), v.maxValue(1)),
  animation: v.boolean(),
  speed: v.pipe(v.number(), v.minValue(0.5), v.maxValue(4)),
  workers: v.nullable(v.pipe(integer, v.minValue(1), v.maxValue(MOST_WORKERS))),
  coach: v.picklist(['never', 'gentle', 'always']),
}) satisfies v.GenericSchema<Settings>;

/** The arguments of each call. */
export const callSchemas: { [Name in keyof Calls]: v.GenericSchema<unknown, Parameters<Calls[Name]>> } = {
  listGames: v.strictTuple([query]),
  loadGame: v.strictTuple([id]),
  createGame: v.strictTuple([gameSchema]),
  saveProgress: v.strictTuple([progress]),
  renameGame: v.strictTuple([id, text]),
  deleteGame: v.strictTuple([id]),
  restoreGame: v.strictTuple([id]),
  listDocuments: v.strictTuple([name]),
  readDocument: v.strictTuple([name, text]),
  writeDocument: v.strictTuple([documentSchema]),
  deleteDocument: v.strictTuple([name, text]),
  restoreDocument: v.strictTuple([name, text]),
  listDeleted: v.strictTuple([]),
  listBackups: v.strictTuple([]),
  restoreBackup: v.strictTuple([name]),
  takeRestoreReport: v.strictTuple([]),
  exportLibrary: v.strictTuple([]),
  importLibrary: v.strictTuple([]),
  readSettings: v.strictTuple([]),
  writeSettings: v.strictTuple([settingsSchema]),
  readDiagnostics: v.strictTuple([]),
  openRecordFile: v.strictTuple([]),
  takeOpenedFile: v.strictTuple([]),
  saveRecordFile: v.strictTuple([v.string(), v.string()]),
  saveDesignFile: v.strictTuple([v.string(), v.string()]),
  saveWebPage: v.strictTuple([v.string(), v.string()]),
  postNotice: v.strictTuple([v.object({ game: name, language, board: json })]),
  openPublicWindow: v.strictTuple([]),
  keepAwake: v.strictTuple([v.boolean()]),
  printPage: v.strictTuple([]),
  savePdf: v.strictTuple([v.string()]),
};

/** The first thing wrong with a value, and where in it. */
export function describeIssues([issue]: readonly v.BaseIssue<unknown>[]): string {
  const path = v.getDotPath(issue);
  return (path ? `${path}: ${issue.message}` : issue.message).slice(0, LONGEST_TEXT);
}
