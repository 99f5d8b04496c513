import Sqlite, { type Database } from 'better-sqlite3';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Backup, BackupReason } from '#worker/protocol/bridge.ts';
import { FaultError } from '../fault.ts';
import { moveFile } from '../files.ts';
import { nameAfter, outdated, parseNames, type BackupName } from './backup-names.ts';
import { closeAfter, examine, makeDurable, sideFilesOf } from './connection.ts';
import { countGames } from './library.ts';
import { versionOf } from './migrations.ts';

/** A folder of whole copies of the database. A copy gets its name only once it is whole and checked. */
export class Backups {
  readonly #folder: string;
  readonly #draft: string;
  readonly #latestVersion: number;

  constructor(folder: string, latestVersion: number) {
    this.#folder = folder;
    this.#draft = join(folder, 'partial.db');
    this.#latestVersion = latestVersion;
  }

  /** The newest first. */
  list(): Backup[] {
    return this.#names().flatMap((name) => this.#describe(name) ?? []);
  }

  newestSound(): Backup | null {
    return this.list().find(({ name }) => this.#isSound(join(this.#folder, name))) ?? null;
  }

  /** Throws unless `name` is a backup that is whole. */
  find(name: string): { readonly path: string; readonly madeAt: number } {
    const backup = this.#names().find((each) => each.name === name);
    if (!backup) throw new FaultError('missing', `There is no backup ${name}.`);
    const path = join(this.#folder, name);
    if (!this.#isSound(path)) throw new FaultError('damaged', `The backup ${name} cannot be read.`);
    return { path, madeAt: backup.madeAt };
  }

  /** Adds a regular backup, and removes those that it outdates. The database stays usable meanwhile. */
  async add(database: Database): Promise<void> {
    this.#clearDraft();
    try {
      await database.backup(this.#draft);
      this.#acceptDraft(null);
    } finally {
      this.#clearDraft();
    }
    for (const { name } of outdated(this.#names())) rmSync(join(this.#folder, name));
  }

  /** Adds a backup that regular ones do not push out. It blocks, so that no write comes between it and its reason. */
  addBefore(reason: BackupReason, database: Database): void {
    this.#clearDraft();
    try {
      database.prepare('VACUUM INTO ?').run(this.#draft);
      this.#acceptDraft(reason);
    } finally {
      this.#clearDraft();
    }
  }

  /** Keeps a backup as long as if it had just been added for `reason`. Its name changes. */
  hold(reason: BackupReason, backup: Backup): Backup {
    const name = nameAfter(this.#names()[0], backup.madeAt, reason);
    moveFile(join(this.#folder, backup.name), join(this.#folder, name));
    return { ...backup, name, reason };
  }

  #clearDraft(): void {
    mkdirSync(this.#folder, { recursive: true });
    for (const path of [this.#draft, ...sideFilesOf(this.#draft)]) rmSync(path, { force: true });
  }

  #acceptDraft(reason: BackupReason | null): void {
    // Out of WAL mode a backup is one file, and reading it leaves no others.
    closeAfter(new Sqlite(this.#draft), (copy) => {
      makeDurable(copy);
      copy.pragma('journal_mode = DELETE');
    });
    if (!this.#isSound(this.#draft)) throw new FaultError('damaged', 'The copy of the saves is damaged.');
    moveFile(this.#draft, join(this.#folder, nameAfter(this.#names()[0], Date.now(), reason)));
  }

  #names(): BackupName[] {
    return parseNames(existsSync(this.#folder) ? readdirSync(this.#folder) : []);
  }

  #isSound(path: string): boolean {
    return examine(path, this.#latestVersion) === 'sound';
  }

  /** Null if the file cannot be read, or is from a newer version. */
  #describe({ name, madeAt, reason }: BackupName): Backup | null {
    try {
      return closeAfter(new Sqlite(join(this.#folder, name), { readonly: true }), (database) =>
        versionOf(database) > this.#latestVersion
          ? null
          : { name, madeAt, reason, games: countGames(database) },
      );
    } catch {
      return null;
    }
  }
}
