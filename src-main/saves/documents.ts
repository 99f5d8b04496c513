import type { Database } from 'better-sqlite3';
import type { StoredDocument } from '../bridge.ts';
import { documentSchema } from '../schemas.ts';
import { checkStored, parseColumns, type Row } from './rows.ts';

const SELECT = 'SELECT kind, key, version, body FROM documents';

function documentOf(row: Row): StoredDocument {
  return checkStored(documentSchema, parseColumns(row, ['body']));
}

/** Leaves out a damaged document, so that it does not hide the others. Reading it by key reports it. */
export function listDocuments(database: Database, kind: string): StoredDocument[] {
  return database
    .prepare<[string], Row>(`${SELECT} WHERE kind = ? ORDER BY sequence DESC`)
    .all(kind)
    .flatMap((row) => {
      try {
        return documentOf(row);
      } catch {
        return [];
      }
    });
}

export function readDocument(database: Database, kind: string, key: string): StoredDocument | null {
  const row = database.prepare<[string, string], Row>(`${SELECT} WHERE kind = ? AND key = ?`).get(kind, key);
  return row ? documentOf(row) : null;
}

export function writeDocument(database: Database, { kind, key, version, body }: StoredDocument): void {
  database
    .prepare('REPLACE INTO documents (kind, key, version, body) VALUES (?, ?, ?, ?)')
    .run(kind, key, version, JSON.stringify(body));
}

export function deleteDocument(database: Database, kind: string, key: string): void {
  database.prepare('DELETE FROM documents WHERE kind = ? AND key = ?').run(kind, key);
}
