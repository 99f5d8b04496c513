import type { Database } from 'better-sqlite3';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ImportReport, RestoreReport } from '#worker/protocol/bridge.ts';
import { FaultError, faultOf } from '../fault.ts';
import { moveFile, replaceFile } from '../files.ts';
import type { Contents } from '../ipc/schemas.ts';
import { timeStamp } from './backup-names.ts';
import { Backups } from './backups.ts';
import {
  closeAfter,
  examine,
  hasCommitsInWal,
  openEmpty,
  openForReading,
  openForWriting,
  openImage,
  sideFilesOf,
  type Condition,
} from './connection.ts';
import { tallyLibrary } from './contents.ts';
import { purgeDeleted } from './deleted.ts';
import { highestGameId, reserveGameIds } from './games.ts';
import { mergeContents } from './merge.ts';
import { migrate, MIGRATIONS, versionOf, type Migration } from './migrations.ts';
import { unlessDamaged } from './rows.ts';
import { readSalvage, type Salvage } from './salvage.ts';

type Work<Values extends unknown[], Result> = (database: Database, ...values: Values) => Result;

/** The database file and its backups. It connects when first needed, and again after any failure to. */
export class Saves {
  readonly path: string;
  readonly backups: Backups;
  /** True from a write that the disk refused until one that it takes. */
  isRefusingWrites = false;
  readonly #folder: string;
  readonly #migrations: readonly Migration[];
  #connection: Database | null = null;
  /** Stands in for saves of an older format while they cannot be migrated, as on a full disk. */
  #migratedCopy: Database | null = null;
  #hasMigrationBackup = false;
  #hasChanges: boolean;
  /** Backups, restores and imports take turns. */
  #lastCopying: Promise<unknown> = Promise.resolve();

  constructor(folder: string, migrations = MIGRATIONS) {
    this.path = join(folder, 'saves.db');
    this.backups = new Backups(join(folder, 'backups'), migrations.length);
    this.#folder = folder;
    this.#migrations = migrations;
    // A run that did not quit did not make its last backup either.
    this.#hasChanges = hasCommitsInWal(this.path);
  }

  examine(): Condition {
    return examine(this.path, this.#migrations.length);
  }

  /** Brings a sound or missing database up to this version, and removes what was deleted long ago. */
  async prepare(): Promise<void> {
    this.#transact(purgeDeleted);
  }

  /** Works even while nothing can be written. */
  read<Values extends unknown[], Result>(work: Work<Values, Result>, ...values: Values): Result {
    const open = this.#connection ?? this.#migratedCopy;
    if (open) return work(open, ...values);
    const database = existsSync(this.path) ? openForReading(this.path) : openEmpty(this.#migrations);
    return closeAfter(database, () => {
      if (versionOf(database) >= this.#migrations.length) return work(database, ...values);
      const copy = (this.#migratedCopy = openImage(database.serialize()));
      // If a step fails here too, the games can still be read and their records exported.
      unlessDamaged(() => migrate(copy, this.#migrations));
      return work(copy, ...values);
    });
  }

  /** One transaction, on the disk by the time this returns. */
  write<Values extends unknown[], Result>(work: Work<Values, Result>, ...values: Values): Result {
    try {
      const result = this.#transact((database) => work(database, ...values));
      this.#hasChanges = true;
      this.isRefusingWrites = false;
      return result;
    } catch (error) {
      this.isRefusingWrites ||= !['invalid', 'missing'].includes(faultOf(error).kind);
      throw error;
    }
  }

  backUpChanges(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#hasChanges) return;
      await this.backups.add(this.#connect());
      this.#hasChanges = false;
    });
  }

  /** What it replaces becomes the newest backup, so a restore can be taken back. */
  restore(name: string): Promise<RestoreReport> {
    return this.#inTurn(async () => {
      const { path, madeAt } = this.backups.find(name);
      const image = readFileSync(path);
      const condition = this.examine();
      const [highestId = 0] = unlessDamaged(() => this.read(highestGameId));
      const before = condition === 'sound' ? this.read(tallyLibrary) : null;
      if (condition === 'damaged') this.setAside();
      else if (condition !== 'missing') this.backups.addBefore('restore', this.#connect());
      this.#replaceWith(image);
      this.write(reserveGameIds, highestId);
      return { madeAt, before, after: this.read(tallyLibrary) };
    });
  }

  /** Adds another library's contents in one transaction, after a backup. */
  merge(contents: Contents): Promise<ImportReport> {
    return this.#inTurn(async () => {
      this.backups.addBefore('import', this.#connect());
      return this.write(mergeContents, contents);
    });
  }

  /** Moves the database and its WAL to a folder of their own, and returns that folder. */
  setAside(): string {
    const aside = join(this.#folder, 'damaged', timeStamp(Date.now()));
    mkdirSync(aside, { recursive: true });
    this.close();
    for (const path of [this.path, ...sideFilesOf(this.path)].filter(existsSync)) {
      moveFile(path, join(aside, basename(path)));
    }
    return aside;
  }

  /** What can still be read in a folder that `setAside` returned. */
  salvageFrom(aside: string): Salvage | null {
    return readSalvage(join(aside, basename(this.path)), this.#migrations);
  }

  close(): void {
    this.#connection?.close();
    this.#migratedCopy?.close();
    this.#connection = this.#migratedCopy = null;
  }

  #transact<Result>(work: (database: Database) => Result): Result {
    const database = this.#connect();
    try {
      return database.transaction(() => work(database)).immediate();
    } catch (error) {
      // Windows lets a file be opened that may not be written, and that connection never learns otherwise.
      if (faultOf(error).kind === 'read-only') this.close();
      throw error;
    }
  }

  #connect(): Database {
    if (this.#connection) return this.#connection;
    // A new file arrives whole, so that a crash on the first run cannot pass for damage.
    if (!existsSync(this.path)) {
      this.#replaceWith(closeAfter(openEmpty(this.#migrations), (empty) => empty.serialize()));
    }
    const database = openForWriting(this.path);
    try {
      this.#migrate(database);
    } catch (error) {
      database.close();
      const { kind, detail } = faultOf(error);
      throw new FaultError(kind, `The saves could not be brought to this version’s format: ${detail}`);
    }
    this.close();
    return (this.#connection = database);
  }

  #migrate(database: Database): void {
    if (versionOf(database) >= this.#migrations.length) return;
    // A migration that fails is tried again at each write, and one backup serves for all the tries.
    if (!this.#hasMigrationBackup) this.backups.addBefore('migration', database);
    this.#hasMigrationBackup = true;
    migrate(database, this.#migrations);
  }

  #replaceWith(image: Uint8Array): void {
    this.close();
    // Another database's WAL would be replayed into this one.
    for (const path of sideFilesOf(this.path)) rmSync(path, { force: true });
    replaceFile(this.path, image);
  }

  #inTurn<Result>(copy: () => Promise<Result>): Promise<Result> {
    const copying = this.#lastCopying.then(copy);
    this.#lastCopying = Promise.allSettled([copying]);
    return copying;
  }
}
