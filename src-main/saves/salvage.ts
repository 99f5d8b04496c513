import type { Database } from 'better-sqlite3';
import type { StoredDocument } from '../bridge.ts';
import { closeAfter, openForReading } from './connection.ts';
import { readDocument, writeDocument } from './documents.ts';
import { loadGame } from './games.ts';
import { versionOf } from './migrations.ts';
import type { Row } from './rows.ts';

/** What could still be read from a damaged database. */
export interface Salvage {
  readonly games: readonly { readonly game: Row; readonly setup: Row; readonly gestures: readonly Row[] }[];
  readonly documents: readonly StoredDocument[];
}

function unlessDamaged<Value>(read: () => Value): Value[] {
  try {
    return [read()];
  } catch {
    return [];
  }
}

/** The rows before the first damaged page, and those after the last. */
function rowsAroundDamage(database: Database, orderedQuery: string): Row[] {
  const rows = new Map<string, Row>();
  for (const direction of ['ASC', 'DESC']) {
    unlessDamaged(() => {
      for (const row of database.prepare<[], Row>(`${orderedQuery} ${direction}`).iterate()) {
        rows.set(JSON.stringify(row), row);
      }
    });
  }
  return [...rows.values()];
}

function wholeGames(database: Database): Salvage['games'] {
  return rowsAroundDamage(database, 'SELECT * FROM games ORDER BY id').flatMap((game) =>
    unlessDamaged(() => {
      const partsIn = (table: string): Row[] =>
        database.prepare<unknown[], Row>(`SELECT * FROM ${table} WHERE game_id = ?`).all(game.id);
      loadGame(database, Number(game.id));
      return { game, setup: partsIn('setups')[0], gestures: partsIn('gestures') };
    }),
  );
}

function wholeDocuments(database: Database): StoredDocument[] {
  return rowsAroundDamage(database, 'SELECT kind, key FROM documents ORDER BY sequence')
    .flatMap(({ kind, key }) => unlessDamaged(() => readDocument(database, String(kind), String(key))))
    .filter((document) => document !== null);
}

/** Null if nothing can be read, or the file is not in format `version`. Changes nothing. */
export function readSalvage(path: string, version: number): Salvage | null {
  const [salvage] = unlessDamaged(() =>
    closeAfter(openForReading(path), (database) =>
      versionOf(database) === version
        ? { games: wholeGames(database), documents: wholeDocuments(database) }
        : null,
    ),
  );
  return salvage && salvage.games.length + salvage.documents.length > 0 ? salvage : null;
}

/** Salvaged games and documents keep their ids and replace their copies from a backup, which are older. */
export function keepSalvage(database: Database, { games, documents }: Salvage): void {
  const put = (table: string, row: Row): void => {
    const values = Object.values(row);
    database.prepare(`REPLACE INTO ${table} VALUES (${values.map(() => '?').join()})`).run(values);
  };
  for (const { game, setup, gestures } of games) {
    // Replacing a game also removes its old gestures.
    put('games', { ...game, parent_id: null });
    put('setups', setup);
    for (const gesture of gestures) put('gestures', gesture);
  }
  const link = database.prepare(
    'UPDATE games SET parent_id = (SELECT id FROM games WHERE id = ?) WHERE id = ?',
  );
  for (const { game } of games) link.run(game.parent_id, game.id);
  for (const document of documents) writeDocument(database, document);
}
