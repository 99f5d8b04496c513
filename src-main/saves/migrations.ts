import type { Database } from 'better-sqlite3';
import { moveStoredSeats } from './former-seats.ts';

/** SQL, or a function for what SQL would say badly. */
export type Migration = string | ((database: Database) => void);

/** Step n takes a database from `user_version` n to n + 1. A released step is never edited. */
export const MIGRATIONS: readonly Migration[] = [
  `CREATE TABLE games (
     -- Never reused, so that a stale id cannot write into another game.
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     game TEXT NOT NULL,
     title TEXT NOT NULL,
     folded_title TEXT NOT NULL,
     parent_id INTEGER REFERENCES games ON DELETE SET NULL,
     seats TEXT NOT NULL,
     status TEXT NOT NULL,
     finished INTEGER NOT NULL,
     cursor INTEGER NOT NULL,
     length INTEGER NOT NULL,
     played_at INTEGER NOT NULL,
     deleted_at INTEGER,
     extras TEXT NOT NULL
   ) STRICT;
   -- Holds all that the library filters by, so that a search reads no game that it does not show.
   CREATE INDEX library ON games (deleted_at, played_at, id, game, finished, parent_id, folded_title);
   CREATE INDEX branches ON games (parent_id, deleted_at, played_at);

   -- Apart from the game's row, which every gesture rewrites: a set-up can hold a whole map.
   CREATE TABLE setups (
     game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
     headers TEXT NOT NULL
   ) STRICT;

   CREATE TABLE gestures (
     game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
     position INTEGER NOT NULL,
     seat INTEGER NOT NULL,
     actions TEXT NOT NULL,
     note TEXT,
     PRIMARY KEY (game_id, position)
   ) STRICT, WITHOUT ROWID;

   CREATE TABLE documents (
     -- A rewritten document takes a new number, the highest.
     sequence INTEGER PRIMARY KEY,
     kind TEXT NOT NULL,
     key TEXT NOT NULL,
     version INTEGER NOT NULL,
     body TEXT NOT NULL,
     UNIQUE (kind, key)
   ) STRICT;`,

  `ALTER TABLE documents ADD COLUMN deleted_at INTEGER;

   -- A game's id changes when it is imported. Its origin does not, so with its headers it tells the same game.
   ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT '';
   UPDATE games SET origin = id;
   CREATE INDEX origins ON games (origin);

   -- The id or key that each imported thing was given, so that it is known again after it has changed here.
   CREATE TABLE imports (fingerprint TEXT PRIMARY KEY, place TEXT NOT NULL) STRICT, WITHOUT ROWID;

   -- Format 1 also holds results of games that were not the player's own, or whose ending was undone.
   UPDATE documents SET body = json_set(body, '$.counts', json('false'))
   WHERE kind = 'result' AND json_valid(body) AND key IN (
     SELECT CAST(id AS TEXT) FROM games WHERE json_valid(extras) AND (
       NOT finished OR extras -> 'aided' IS NOT NULL OR extras -> 'campaign' IS NOT NULL));

   -- And a mission's win could stand as the best result of a siege in free play.
   UPDATE documents SET body = json_set(body, '$.counts', json('false'))
   WHERE kind = 'leviathan-best' AND key LIKE 'siege-%' AND json_valid(body) AND body ->> 'seed' IN (
     SELECT headers ->> 'Seed' FROM games JOIN setups ON game_id = id
     WHERE json_valid(headers) AND json_valid(extras) AND extras ->> '$.campaign.mission' = 'long-night');`,

  moveStoredSeats,
];

export function versionOf(database: Database): number {
  return Number(database.pragma('user_version', { simple: true }));
}

/** Runs the steps that the database lacks, each in a transaction of its own. */
export function migrate(database: Database, migrations: readonly Migration[]): void {
  for (let version = versionOf(database); version < migrations.length; version++) {
    database.transaction(() => {
      const step = migrations[version];
      if (typeof step === 'string') database.exec(step);
      else step(database);
      database.pragma(`user_version = ${version + 1}`);
    })();
  }
}
