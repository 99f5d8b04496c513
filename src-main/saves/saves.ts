import type { Database } from 'better-sqlite3';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { FaultError, faultOf } from '../fault.ts';
import { replaceFile } from '../files.ts';
import { Backups, timeStamp } from './backups.ts';
import {
  closeAfter,
  examine,
  hasCommitsInWal,
  openEmpty,
  openForReading,
  openForWriting,
  type Condition,
} from './connection.ts';
import { purgeDeletedGames } from './games.ts';
import { migrate, MIGRATIONS, versionOf } from './migrations.ts';
import { readSalvage, type Salvage } from './salvage.ts';

type Work<Values extends unknown[], Result> = (database: Database, ...values: Values) => Result;

/** The database file and its backups. It connects when first needed, and again after any failure to. */
export class Saves {
  readonly path: string;
  readonly backups: Backups;
  /** True from a write that the disk refused until one that it takes. */
  isRefusingWrites = false;
  readonly #folder: string;
  readonly #migrations: readonly string[];
  #connection: Database | null = null;
  #hasChanges: boolean;
  /** Backups and restores take turns. */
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

  /** Brings a sound or missing database up to this version, after a backup. */
  async prepare(): Promise<void> {
    const database = this.#connect();
    if (versionOf(database) < this.#migrations.length) {
      await this.backups.add(database);
      migrate(database, this.#migrations);
    }
    purgeDeletedGames(database);
  }

  /** Works even while nothing can be written. */
  read<Values extends unknown[], Result>(work: Work<Values, Result>, ...values: Values): Result {
    if (this.#connection) return work(this.#connection, ...values);
    const database = existsSync(this.path) ? openForReading(this.path) : openEmpty(this.#migrations);
    return closeAfter(database, () => work(database, ...values));
  }

  /** One transaction, on the disk by the time this returns. */
  write<Values extends unknown[], Result>(work: Work<Values, Result>, ...values: Values): Result {
    try {
      const database = this.#connect();
      if (versionOf(database) !== this.#migrations.length) {
        throw new FaultError('failed', 'The saves are not in this version’s format. Restart the app.');
      }
      const result = database.transaction(() => work(database, ...values)).immediate();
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
      this.backups.prune();
    });
  }

  /** What it replaces becomes the newest backup, so a restore can be taken back. */
  restore(name: string): Promise<void> {
    return this.#inTurn(async () => {
      const image = readFileSync(this.backups.pathOf(name));
      const condition = this.examine();
      if (condition === 'damaged') this.setAside();
      else if (condition !== 'missing') await this.backups.add(this.#connect());
      this.#replaceWith(image);
      await this.prepare();
    });
  }

  /** Moves the database and its WAL to a folder of their own, and returns that folder. */
  setAside(): string {
    const aside = join(this.#folder, 'damaged', timeStamp(Date.now()));
    mkdirSync(aside, { recursive: true });
    this.close();
    for (const path of [this.path, ...this.#sideFiles].filter(existsSync)) {
      renameSync(path, join(aside, basename(path)));
    }
    return aside;
  }

  /** What can still be read in a folder that `setAside` returned. */
  salvageFrom(aside: string): Salvage | null {
    return readSalvage(join(aside, basename(this.path)), this.#migrations.length);
  }

  close(): void {
    this.#connection?.close();
    this.#connection = null;
  }

  get #sideFiles(): string[] {
    return [`${this.path}-wal`, `${this.path}-shm`];
  }

  #connect(): Database {
    if (this.#connection) return this.#connection;
    // A new file arrives whole, so that a crash on the first run cannot pass for damage.
    if (!existsSync(this.path)) {
      this.#replaceWith(closeAfter(openEmpty(this.#migrations), (empty) => empty.serialize()));
    }
    this.#connection = openForWriting(this.path);
    return this.#connection;
  }

  #replaceWith(image: Uint8Array): void {
    this.close();
    // Another database's WAL would be replayed into this one.
    for (const path of this.#sideFiles) rmSync(path, { force: true });
    replaceFile(this.path, image);
  }

  #inTurn(copy: () => Promise<void>): Promise<void> {
    const copying = this.#lastCopying.then(copy);
    this.#lastCopying = Promise.allSettled([copying]);
    return copying;
  }
}
