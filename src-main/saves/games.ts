import type { Database, RunResult } from 'better-sqlite3';
import type { Gesture, NewGame, Progress, SavedGame } from '../bridge.ts';
import { FaultError } from '../fault.ts';
import { gameSchema } from '../schemas.ts';
import { foldTitle } from '../title-search.ts';
import { writeDocument } from './documents.ts';
import { checkStored, parseColumns, type Row } from './rows.ts';

const DELETED_KEPT_MS = 30 * 24 * 60 * 60_000;

function missingGame(id: number): FaultError {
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
function progressColumns(database: Database, game: NewGame | Progress, length: number): Row {
  return {
    seats: JSON.stringify(game.seats),
    status: JSON.stringify(game.status),
    extras: JSON.stringify(game.extras),
    finished: Number(game.status.outcome !== null),
    cursor: game.cursor,
    length,
    playedAt: playingTime(database),
  };
}

function insertGestures(database: Database, id: number, from: number, gestures: readonly Gesture[]): void {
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

export function createGame(database: Database, game: NewGame): number {
  const { lastInsertRowid } = database
    .prepare(
      `INSERT INTO games (game, title, folded_title, parent_id, seats, status, extras, finished, cursor, length, played_at)
       VALUES (:game, :title, :foldedTitle, (SELECT id FROM games WHERE id = :parentId),
               :seats, :status, :extras, :finished, :cursor, :length, :playedAt)`,
    )
    .run({
      game: game.game,
      title: game.title,
      foldedTitle: foldTitle(game.title),
      parentId: game.parentId,
      ...progressColumns(database, game, game.gestures.length),
    });
  const id = Number(lastInsertRowid);
  database
    .prepare('INSERT INTO setups (game_id, headers) VALUES (?, ?)')
    .run(id, JSON.stringify(game.headers));
  insertGestures(database, id, 0, game.gestures);
  return id;
}

export function loadGame(database: Database, id: number): SavedGame {
  const row = database
    .prepare<[number], Row>(
      `SELECT game, title, parent_id AS parentId, headers, seats, status, extras, cursor, length
       FROM games LEFT JOIN setups ON game_id = id WHERE id = ? AND deleted_at IS NULL`,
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
  return { id, ...checkStored(gameSchema, { ...fields, gestures }) };
}

export function saveProgress(database: Database, progress: Progress): void {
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
    .run({ id, ...progressColumns(database, progress, from + gestures.length) });
  database.prepare('DELETE FROM gestures WHERE game_id = ? AND position >= ?').run(id, from);
  insertGestures(database, id, from, gestures);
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

export function purgeDeletedGames(database: Database): void {
  database.prepare('DELETE FROM games WHERE deleted_at < ?').run(Date.now() - DELETED_KEPT_MS);
}
