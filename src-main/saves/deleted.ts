import type { Database } from 'better-sqlite3';
import type { Deleted, SavedGame } from '#worker/protocol/bridge.ts';
import { CAMPAIGN_KIND, REVIEW_KIND } from '#worker/protocol/document-kinds.ts';
import { DAY_MS } from './backup-names.ts';
import { allDocuments } from './documents.ts';
import { missingGame, readGame } from './games.ts';
import { battlesOf } from './kinds.ts';
import { SUMMARY_COLUMNS, summaryOf } from './library.ts';
import type { Row } from './rows.ts';

const KEPT_MS = 30 * DAY_MS;
/** Anything that seems to have been deleted longer ago than this may owe its age to a wrong clock. */
const LONGEST_BELIEVED_MS = 2 * KEPT_MS;

/** The games that campaigns list, deleted campaigns included. */
function battleIds(database: Database): number[] {
  return allDocuments(database, CAMPAIGN_KIND).flatMap(({ document }) => battlesOf(document));
}

/** A game of the library, or a deleted one that is a finished battle: its campaign still shows it. */
export function loadGame(database: Database, id: number): SavedGame {
  const row = database.prepare<[number], Row>('SELECT deleted_at, finished FROM games WHERE id = ?').get(id);
  const isKept = row && (row.deleted_at === null || (row.finished && battleIds(database).includes(id)));
  if (!isKept) throw missingGame(id);
  return { id, ...readGame(database, id) };
}

/** The most recently deleted first. */
export function listDeleted(database: Database): Deleted[] {
  const games = database
    .prepare<[], Row>(`SELECT ${SUMMARY_COLUMNS}, deleted_at FROM games WHERE deleted_at IS NOT NULL`)
    .all()
    .map((row) => ({ game: summaryOf(row), deletedAt: Number(row.deleted_at) }));
  const documents = allDocuments(database).flatMap(({ document, deletedAt }) =>
    deletedAt === null ? [] : [{ document, deletedAt }],
  );
  const battles = new Set(battleIds(database));
  return [...games, ...documents]
    .sort((one, other) => other.deletedAt - one.deletedAt)
    .map(({ deletedAt, ...thing }) => {
      const left = Math.min(KEPT_MS, Math.max(0, deletedAt + KEPT_MS - Date.now()));
      return { ...thing, daysLeft: Math.ceil(left / DAY_MS) };
    })
    .filter((item) => item.daysLeft > 0 || !('game' in item && battles.has(item.game.id)));
}

/** Removes what was deleted 30 days ago, except a campaign's battles. After a leap of the clock the days start anew. */
export function purgeDeleted(database: Database): void {
  const now = Date.now();
  const purge = (table: string, condition: string, ...values: string[]): void => {
    database
      .prepare(`UPDATE ${table} SET deleted_at = ? WHERE (deleted_at < ? OR deleted_at > ?) AND ${condition}`)
      .run(now, now - LONGEST_BELIEVED_MS, now, ...values);
    database
      .prepare(`DELETE FROM ${table} WHERE deleted_at < ? AND ${condition}`)
      .run(now - KEPT_MS, ...values);
  };
  purge('documents', 'TRUE');
  purge('games', 'id NOT IN (SELECT value FROM json_each(?))', JSON.stringify(battleIds(database)));
  // A result outlives its game, in the record of play. A review is of no use without it.
  database
    .prepare('DELETE FROM documents WHERE kind = ? AND NOT EXISTS (SELECT 1 FROM games WHERE id = key)')
    .run(REVIEW_KIND);
}
