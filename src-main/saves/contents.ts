import type { Database } from 'better-sqlite3';
import type { Tally } from '#worker/protocol/bridge.ts';
import { CAMPAIGN_KIND, DESIGN_KIND } from '#worker/protocol/document-kinds.ts';
import { gameEntrySchema, type Contents, type GameEntry } from '../ipc/schemas.ts';
import { allDocuments } from './documents.ts';
import { readGame } from './games.ts';
import { BOOK_KINDS } from './kinds.ts';
import { countGames } from './library.ts';
import { checkStored, unlessDamaged, type Row } from './rows.ts';

/** The whole games, deleted ones included: all, or those of one origin. */
export function allGames(database: Database, origin?: string): GameEntry[] {
  const origins = origin === undefined ? [] : [origin];
  return database
    .prepare<string[], Row>(
      `SELECT id, origin, played_at AS playedAt, deleted_at AS deletedAt FROM games
       ${origins.length ? 'WHERE origin = ?' : ''} ORDER BY id`,
    )
    .all(...origins)
    .flatMap((row) =>
      unlessDamaged(() => checkStored(gameEntrySchema, { ...row, game: readGame(database, Number(row.id)) })),
    );
}

/** All that can be read. */
export function readContents(database: Database): Contents {
  return { games: allGames(database), documents: allDocuments(database) };
}

/** Counts the games, and the documents of these kinds that the library shows. */
export function tally(games: number, kinds: readonly string[]): Tally {
  return {
    games,
    campaigns: kinds.filter((kind) => kind === CAMPAIGN_KIND).length,
    designs: kinds.filter((kind) => kind === DESIGN_KIND).length,
    books: kinds.filter((kind) => BOOK_KINDS.includes(kind)).length,
  };
}

/** Counts what is not deleted. */
export function tallyContents({ games, documents }: Contents): Tally {
  return tally(
    games.filter(({ deletedAt }) => deletedAt === null).length,
    documents.flatMap(({ document, deletedAt }) => (deletedAt === null ? document.kind : [])),
  );
}

/** Counts what is not deleted, whether or not it is damaged. */
export function tallyLibrary(database: Database): Tally {
  const kinds = database.prepare<[], string>('SELECT kind FROM documents WHERE deleted_at IS NULL').pluck();
  return tally(countGames(database), kinds.all());
}
