import Sqlite, { type Database, type Options } from 'better-sqlite3';
import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { FaultError, faultOf } from '../fault.ts';
import { migrate, versionOf, type Migration } from './migrations.ts';

export type Condition = 'sound' | 'missing' | 'damaged' | 'newer';

/** The two header bytes that say how a database is journalled, and their value for "not WAL". */
const JOURNAL_BYTES = { start: 18, end: 20, rollback: 1 };

/** Closes the connection if `setUp` throws. */
function settle(database: Database, setUp: () => void): Database {
  try {
    setUp();
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

export function closeAfter<Value>(database: Database, work: (database: Database) => Value): Value {
  try {
    return work(database);
  } finally {
    database.close();
  }
}

export function sideFilesOf(path: string): string[] {
  return [`${path}-wal`, `${path}-shm`, `${path}-journal`];
}

/** Has each commit reach the disk itself, so that a power cut cannot lose it. */
export function makeDurable(database: Database): void {
  // Under WAL the default is NORMAL, which syncs only at checkpoints.
  database.pragma('synchronous = FULL');
  // A plain sync on macOS stops at the drive's cache. Other systems ignore this.
  database.pragma('fullfsync = ON');
}

export function openForWriting(path: string): Database {
  // SQLite would quietly open the file for reading, and leave read-only side files that outlast the fault.
  for (const needed of [dirname(path), path]) accessSync(needed, constants.W_OK);
  const database = new Sqlite(path, { fileMustExist: true });
  return settle(database, () => {
    makeDurable(database);
    database.pragma('journal_mode = WAL');
    database.pragma('foreign_keys = ON');
  });
}

/** True while the database is open, and after a run that did not quit. */
export function hasCommitsInWal(path: string): boolean {
  return Boolean(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size);
}

/** Changes neither the file nor its WAL, as closing a writing connection would. */
export function openForReading(path: string): Database {
  // SQLite takes an empty file for a new database, and deletes the WAL beside it.
  if (statSync(path).size === 0) throw new FaultError('damaged', `${path} is empty.`);
  if (hasCommitsInWal(path)) return new Sqlite(path, { readonly: true });
  // To read it in place SQLite would make side files, which a full or read-only folder does not allow.
  return openImage(readFileSync(path), { readonly: true });
}

/** A database in memory. SQLite cannot open one that claims to have a WAL. */
export function openImage(image: Buffer, options?: Options): Database {
  return new Sqlite(image.fill(JOURNAL_BYTES.rollback, JOURNAL_BYTES.start, JOURNAL_BYTES.end), options);
}

export function openEmpty(migrations: readonly Migration[]): Database {
  const database = new Sqlite(':memory:');
  return settle(database, () => migrate(database, migrations));
}

/** Reads the whole file, and changes nothing. Throws if it cannot tell, as when it may not read. */
export function examine(path: string, latestVersion: number): Condition {
  if (!existsSync(path)) return 'missing';
  try {
    return closeAfter(openForReading(path), (database) => {
      const version = versionOf(database);
      if (version > latestVersion) return 'newer';
      return version > 0 && database.pragma('integrity_check(1)', { simple: true }) === 'ok'
        ? 'sound'
        : 'damaged';
    });
  } catch (error) {
    if (faultOf(error).kind === 'damaged') return 'damaged';
    throw error;
  }
}
