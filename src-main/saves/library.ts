import type { Database } from 'better-sqlite3';
import type { GamePage, GameQuery, GameSummary } from '#worker/protocol/bridge.ts';
import { foldTitle, searchWords } from '#worker/protocol/title-search.ts';
import { summarySchema } from '../ipc/schemas.ts';
import { checkStored, parseColumns, type Row } from './rows.ts';

/** SQL conditions, each with the values for its blanks. */
function conditionsOf({
  search = '',
  titles = [],
  game,
  finished,
  parentId,
}: GameQuery): [string, ...unknown[]][] {
  const conditions: [string, ...unknown[]][] = [['deleted_at IS NULL']];
  if (game !== undefined) conditions.push(['game = ?', game]);
  if (finished !== undefined) conditions.push(['finished = ?', Number(finished)]);
  const words = searchWords(search);
  if (words.length > 0) {
    const hasAll = words.map(() => 'instr(folded_title, ?)').join(' AND ');
    const isListed = `folded_title IN (${titles.map(() => '?').join()})`;
    conditions.push([`(${hasAll} OR ${isListed})`, ...words, ...titles.map(foldTitle)]);
  }
  if (parentId === null) {
    conditions.push([
      'NOT EXISTS (SELECT 1 FROM games parent WHERE parent.id = games.parent_id AND parent.deleted_at IS NULL)',
    ]);
  } else if (parentId !== undefined) {
    conditions.push(['parent_id = ?', parentId]);
  }
  return conditions;
}

export const SUMMARY_COLUMNS = 'id, game, title, parent_id AS parentId, seats, status, played_at AS playedAt';

export function summaryOf(row: Row): GameSummary {
  try {
    return { ...checkStored(summarySchema, parseColumns(row, ['seats', 'status'])), damaged: false };
  } catch {
    return {
      id: Number(row.id),
      game: String(row.game),
      title: String(row.title),
      parentId: null,
      seats: [],
      status: { turn: 0, outcome: null },
      playedAt: Number(row.playedAt),
      damaged: true,
    };
  }
}

export function listGames(database: Database, query: GameQuery): GamePage {
  const conditions = conditionsOf(query);
  const rows = database
    .prepare<unknown[], Row>(
      `SELECT ${SUMMARY_COLUMNS} FROM games
       WHERE ${conditions.map(([sql]) => sql).join(' AND ')}
       ORDER BY played_at DESC, id DESC LIMIT ? OFFSET ?`,
    )
    .all(...conditions.flatMap(([, ...values]) => values), query.limit + 1, query.offset);
  return { games: rows.slice(0, query.limit).map(summaryOf), more: rows.length > query.limit };
}

export function countGames(database: Database): number {
  return Number(database.prepare('SELECT count(*) FROM games WHERE deleted_at IS NULL').pluck().get());
}
