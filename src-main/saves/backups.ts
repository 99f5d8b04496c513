import Sqlite, { type Database } from 'better-sqlite3';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Backup } from '../bridge.ts';
import { FaultError } from '../fault.ts';
import { closeAfter, examine } from './connection.ts';
import { countGames } from './library.ts';
import { versionOf } from './migrations.ts';

const NEWEST_KEPT = 5;
const DAYS_KEPT = 7;
const NAME_PATTERN = /^saves-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d\.\d{3})Z\.db$/;

/** A time as part of a file name. Such names sort by age. */
export function timeStamp(time: number): string {
  return new Date(time).toISOString().replaceAll(':', '-');
}

function timeOf(name: string): number {
  return Date.parse(name.replace(NAME_PATTERN, '$1T$2:$3:$4Z'));
}

function dayOf(name: string): string {
  return name.replace(NAME_PATTERN, '$1');
}

/** A folder of whole copies of the database. */
export class Backups {
  readonly #folder: string;
  readonly #latestVersion: number;

  constructor(folder: string, latestVersion: number) {
    this.#folder = folder;
    this.#latestVersion = latestVersion;
  }

  /** The newest first. */
  list(): Backup[] {
    return this.#names().flatMap((name) => this.#describe(name) ?? []);
  }

  newestSound(): Backup | null {
    return this.list().find(({ name }) => this.#isSound(name)) ?? null;
  }

  /** Throws unless `name` is a backup that is whole. */
  pathOf(name: string): string {
    if (!this.#names().includes(name)) throw new FaultError('missing', `There is no backup ${name}.`);
    if (!this.#isSound(name)) throw new FaultError('damaged', `The backup ${name} cannot be read.`);
    return join(this.#folder, name);
  }

  /** The database stays usable meanwhile. A copy gets its name only once it is whole. */
  async add(database: Database): Promise<void> {
    const draft = join(this.#folder, 'partial.db');
    mkdirSync(this.#folder, { recursive: true });
    rmSync(draft, { force: true });
    try {
      await database.backup(draft);
      // Out of WAL mode a backup is one file, and reading it leaves no others.
      closeAfter(new Sqlite(draft), (copy) => copy.pragma('journal_mode = DELETE'));
      // Later than the rest even if the clock was set back, or it would be the first to be pruned.
      const time = Math.max(Date.now(), ...this.#names().map((name) => timeOf(name) + 1));
      renameSync(draft, join(this.#folder, `saves-${timeStamp(time)}.db`));
    } finally {
      rmSync(draft, { force: true });
    }
  }

  /** Keeps the newest few, and the last one of each of the latest days that have any. */
  prune(): void {
    const names = this.#names();
    const lastOfEachDay = names.filter(
      (name, index) => index === 0 || dayOf(name) !== dayOf(names[index - 1]),
    );
    const kept = new Set([...names.slice(0, NEWEST_KEPT), ...lastOfEachDay.slice(0, DAYS_KEPT)]);
    for (const name of names) if (!kept.has(name)) rmSync(join(this.#folder, name));
  }

  #names(): string[] {
    if (!existsSync(this.#folder)) return [];
    const names = readdirSync(this.#folder).filter((name) => NAME_PATTERN.test(name) && timeOf(name) >= 0);
    return names.sort().reverse();
  }

  #isSound(name: string): boolean {
    return examine(join(this.#folder, name), this.#latestVersion) === 'sound';
  }

  /** Null if the file cannot be read, or is from a newer version. */
  #describe(name: string): Backup | null {
    try {
      return closeAfter(new Sqlite(join(this.#folder, name), { readonly: true }), (database) =>
        versionOf(database) > this.#latestVersion
          ? null
          : { name, madeAt: timeOf(name), games: countGames(database) },
      );
    } catch {
      return null;
    }
  }
}
