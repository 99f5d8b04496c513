import type { Database, RunResult } from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import type { GameUpdate, Gesture, NewGame } from '#worker/protocol/bridge.ts';
import { foldTitle } from '#worker/protocol/title-search.ts';
import { FaultError } from '../fault.ts';
import { gameSchema, type GameEntry } from '../ipc/schemas.ts';
import { writeDocument } from './documents.ts';
import { checkStored, parseColumns, type Row } from './rows.ts';

export function missingGame(id: number): FaultError {
  return new FaultError('missing', `There is no game ${id}.`);
}

function expectChange({ changes }: RunResult, id: number): void {
  if (changes === 0) throw missingGame(id);
}

/** Now, or just after the last game played if the clock has gone back: Continue must find the latest. */
function playingTime(database: Database): number {
  const latest = database.prepare('SELECT max(played_at) FROM games WHERE deleted_at IS NULL').pluck().get();
  return Math.max(Date.now(), Number(latest) + 1);
}

/** The columns that change as a game is played. */
function progressColumns(game: NewGame | GameUpdate, length: number, playedAt: number): Row {
  return {
    seats: JSON.stringify(game.seats),
    status: JSON.stringify(game.status),
    extras: JSON.stringify(game.extras),
    finished: Number(game.status.outcome !== null),
    cursor: game.cursor,
    length,
    playedAt,
  };
}

function replaceGestures(database: Database, id: number, from: number, gestures: readonly Gesture[]): void {
  database.prepare('DELETE FROM gestures WHERE game_id = ? AND position >= ?').run(id, from);
  const insert = database.prepare(
    'INSERT INTO gestures (game_id, position, seat, actions, note) VALUES (?, ?, ?, ?, ?)',
  );
  gestures.forEach(({ seat, actions, note }, index) => {
    insert.run(
      id,
      from + index,
      seat,
      JSON.stringify(actions),
      note === undefined ? null : JSON.stringify(note),
    );
  });
}

/** Stores a game with no parent, under a new id or in place of the game that has its id. */
export function putGame(
  database: Database,
  { game, playedAt, ...entry }: Omit<GameEntry, 'id'> & { readonly id: number | null },
): number {
  const id = Number(
    database
      .prepare(
        `INSERT INTO games (id, origin, game, title, folded_title, seats, status, extras, finished, cursor, length, played_at, deleted_at)
         VALUES (:id, :origin, :game, :title, :foldedTitle, :seats, :status, :extras, :finished, :cursor, :length, :playedAt, :deletedAt)
         ON CONFLICT (id) DO UPDATE SET
           (origin, game, title, folded_title, seats, status, extras, finished, cursor, length, played_at, deleted_at) =
           (:origin, :game, :title, :foldedTitle, :seats, :status, :extras, :finished, :cursor, :length, :playedAt, :deletedAt)
         RETURNING id`,
      )
      .pluck()
      .get({
        ...entry,
        game: game.game,
        title: game.title,
        foldedTitle: foldTitle(game.title),
        ...progressColumns(game, game.gestures.length, playedAt),
      }),
  );
  database
    .prepare('REPLACE INTO setups (game_id, headers) VALUES (?, ?)')
    .run(id, JSON.stringify(game.headers));
  replaceGestures(database, id, 0, game.gestures);
  return id;
}

/** If there is no such parent, the game is no branch. */
export function linkBranch(database: Database, id: number, parentId: number | null): void {
  database
    .prepare(
      'UPDATE games SET parent_id = (SELECT id FROM games WHERE id = :parentId AND id < :id) WHERE id = :id',
    )
    .run({ id, parentId });
}

export function createGame(database: Database, game: NewGame): number {
  const playedAt = playingTime(database);
  const id = putGame(database, { id: null, origin: randomUUID(), game, playedAt, deletedAt: null });
  linkBranch(database, id, game.parentId);
  return id;
}

export function hasGame(database: Database, id: number): boolean {
  return database.prepare('SELECT 1 FROM games WHERE id = ?').get(id) !== undefined;
}

/** The highest id that was ever given out. */
export function highestGameId(database: Database): number {
  return Number(database.prepare("SELECT max(seq) FROM sqlite_sequence WHERE name = 'games'").pluck().get());
}

/** Has new games numbered above `highest`, because a campaign or a result may still name a game that is lost. */
export function reserveGameIds(database: Database, highest: number): void {
  if (highest <= highestGameId(database)) return;
  database.exec("DELETE FROM sqlite_sequence WHERE name = 'games'");
  database.prepare("INSERT INTO sqlite_sequence (name, seq) VALUES ('games', ?)").run(BigInt(highest));
}

/** Reads a game whether or not it is deleted. */
export function readGame(database: Database, id: number): NewGame {
  const row = database
    .prepare<[number], Row>(
      `SELECT game, title, parent_id AS parentId, headers, seats, status, extras, cursor, length
       FROM games LEFT JOIN setups ON game_id = id WHERE id = ?`,
    )
    .get(id);
  if (!row) throw missingGame(id);
  const gestures = database
    .prepare<[number], Row>('SELECT seat, actions, note FROM gestures WHERE game_id = ? ORDER BY position')
    .all(id)
    .map((gesture) => parseColumns(gesture, ['actions', 'note']));
  if (gestures.length !== row.length) {
    throw new FaultError('damaged', `Game ${id} has ${gestures.length} of its ${row.length} gestures.`);
  }
  const fields = parseColumns(row, ['headers', 'seats', 'status', 'extras']);
  return checkStored(gameSchema, { ...fields, gestures });
}

export function saveProgress(database: Database, progress: GameUpdate): void {
  const { id, from, gestures } = progress;
  const length = database.prepare<[number], number>('SELECT length FROM games WHERE id = ?').pluck().get(id);
  if (length === undefined) throw missingGame(id);
  if (from > length)
    throw new FaultError('invalid', `Game ${id} has ${length} gestures, so none can go at ${from}.`);
  database
    .prepare(
      `UPDATE games SET seats = :seats, status = :status, extras = :extras, finished = :finished,
         cursor = :cursor, length = :length, played_at = :playedAt WHERE id = :id`,
    )
    .run({ id, ...progressColumns(progress, from + gestures.length, playingTime(database)) });
  replaceGestures(database, id, from, gestures);
  for (const document of progress.documents) writeDocument(database, document);
}

export function renameGame(database: Database, id: number, title: string): void {
  const rename = database.prepare('UPDATE games SET title = ?, folded_title = ? WHERE id = ?');
  expectChange(rename.run(title, foldTitle(title), id), id);
}

export function deleteGame(database: Database, id: number): void {
  expectChange(database.prepare('UPDATE games SET deleted_at = ? WHERE id = ?').run(Date.now(), id), id);
}

export function restoreGame(database: Database, id: number): void {
  expectChange(database.prepare('UPDATE games SET deleted_at = NULL WHERE id = ?').run(id), id);
}
