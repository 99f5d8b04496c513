import type { Database } from 'better-sqlite3';
import type { StoredDocument } from '#worker/protocol/bridge.ts';
import { FaultError } from '../fault.ts';
import { documentSchema, type DocumentEntry } from '../ipc/schemas.ts';
import { checkStored, parseColumns, unlessDamaged, type Row } from './rows.ts';

function documentOf(row: Row): StoredDocument {
  return checkStored(documentSchema, parseColumns(row, ['body']));
}

/**
 * All documents or those of one kind, deleted ones included, the most recently written last.
 * Leaves out a damaged one, so that it does not hide the others. Reading it by key reports it.
 */
export function allDocuments(database: Database, kind?: string): DocumentEntry[] {
  const kinds = kind === undefined ? [] : [kind];
  return database
    .prepare<string[], Row>(
      `SELECT * FROM documents ${kinds.length ? 'WHERE kind = ?' : ''} ORDER BY sequence`,
    )
    .all(...kinds)
    .flatMap((row) =>
      unlessDamaged(() => ({
        document: documentOf(row),
        sequence: Number(row.sequence),
        deletedAt: row.deleted_at as number | null,
      })),
    );
}

export function listDocuments(database: Database, kind: string): StoredDocument[] {
  return allDocuments(database, kind)
    .flatMap(({ document, deletedAt }) => (deletedAt === null ? document : []))
    .reverse();
}

export function readDocument(database: Database, kind: string, key: string): StoredDocument | null {
  const row = database
    .prepare<[string, string], Row>(
      'SELECT * FROM documents WHERE kind = ? AND key = ? AND deleted_at IS NULL',
    )
    .get(kind, key);
  return row ? documentOf(row) : null;
}

export function writeDocument(
  database: Database,
  { kind, key, version, body }: StoredDocument,
  deletedAt: number | null = null,
): void {
  database
    .prepare('REPLACE INTO documents (kind, key, version, body, deleted_at) VALUES (?, ?, ?, ?, ?)')
    .run(kind, key, version, JSON.stringify(body), deletedAt);
}

export function deleteDocument(database: Database, kind: string, key: string): void {
  database
    .prepare('UPDATE documents SET deleted_at = ? WHERE kind = ? AND key = ?')
    .run(Date.now(), kind, key);
}

export function restoreDocument(database: Database, kind: string, key: string): void {
  const restore = database.prepare('UPDATE documents SET deleted_at = NULL WHERE kind = ? AND key = ?');
  if (restore.run(kind, key).changes === 0) throw new FaultError('missing', `There is no ${kind} ${key}.`);
}
