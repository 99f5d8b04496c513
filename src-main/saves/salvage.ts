import type { Database } from 'better-sqlite3';
import type { Contents } from '../ipc/schemas.ts';
import { closeAfter, openEmpty, openForReading } from './connection.ts';
import { readContents } from './contents.ts';
import { writeDocument } from './documents.ts';
import { highestGameId, linkBranch, putGame, reserveGameIds } from './games.ts';
import { battlesOf, gameOf } from './kinds.ts';
import { migrate, versionOf, type Migration } from './migrations.ts';
import { unlessDamaged, type Row } from './rows.ts';

/** What could still be read from a damaged database. */
export interface Salvage extends Contents {
  /** The highest game id of which it has any trace. */
  readonly highestId: number;
}

/** Each try to get past damage jumps this much further than the one before. */
const JUMP_GROWTH = 1.05;

/** A table's rows before, between and after its damaged pages. `key` is its integer key, so no index is read. */
function rowsAroundDamage(database: Database, table: string, key: string): Row[] {
  const rows = new Map<number, Row>();
  let last = 0;
  /** False if it meets damage. */
  const scan = (range: string, order: string, ...bounds: number[]): boolean =>
    unlessDamaged(() => {
      const sql = `SELECT * FROM ${table} NOT INDEXED WHERE ${key} ${range} ORDER BY ${key} ${order}`;
      for (const row of database.prepare<number[], Row>(sql).iterate(...bounds)) {
        rows.set(Number(row[key]), row);
        last = Math.max(last, Number(row[key]));
      }
    }).length > 0;

  for (let jump = 1; last + jump < Number.MAX_SAFE_INTEGER;) {
    const before = last;
    const isAtEnd = scan('>= ?', 'ASC', before + jump);
    if (isAtEnd || last > before) scan('> ? AND rowid < ?', 'DESC', before, before + jump);
    if (isAtEnd) break;
    jump = last > before ? 1 : Math.ceil(jump * JUMP_GROWTH);
  }
  return [...rows.values()];
}

/** Copies every row that can be read into an empty database of the same format. */
function copyRows(damaged: Database, copy: Database): void {
  const insert = (table: string, rows: readonly Row[]): void => {
    if (rows.length === 0) return;
    const blanks = Object.keys(rows[0]).map(() => '?');
    const statement = copy.prepare(`INSERT INTO ${table} VALUES (${blanks.join()})`);
    for (const row of rows) unlessDamaged(() => statement.run(Object.values(row)));
  };
  const games = rowsAroundDamage(damaged, 'games', 'id');
  const setups = rowsAroundDamage(damaged, 'setups', 'game_id');
  copy.pragma('foreign_keys = OFF');
  insert('games', games);
  insert('setups', setups);
  insert('documents', rowsAroundDamage(damaged, 'documents', 'sequence'));
  for (const { id, length } of games) {
    // Without the limit it would look at the next game's page, which may be the damaged one.
    const sql = 'SELECT * FROM gestures WHERE game_id = ? ORDER BY position LIMIT ?';
    unlessDamaged(() => insert('gestures', damaged.prepare<unknown[], Row>(sql).all(id, length)));
  }
  const traces = [
    ...unlessDamaged(() => highestGameId(damaged)),
    ...setups.map((row) => Number(row.game_id)),
  ];
  reserveGameIds(copy, highestOf(traces));
}

function highestOf(ids: readonly number[]): number {
  return ids.filter(Number.isSafeInteger).reduce((highest, id) => Math.max(highest, id), 0);
}

/** Null if the file cannot be opened, or is in no known format. Changes nothing. */
export function readSalvage(path: string, migrations: readonly Migration[]): Salvage | null {
  const [salvage = null] = unlessDamaged(() =>
    closeAfter(openForReading(path), (damaged) => {
      // SQLite otherwise refuses the whole of a file that is cut short. The connection still cannot write.
      damaged.unsafeMode().pragma('writable_schema = ON');
      const version = versionOf(damaged);
      if (version < 1 || version > migrations.length) return null;
      return closeAfter(openEmpty(migrations.slice(0, version)), (copy) => {
        copyRows(damaged, copy);
        migrate(copy, migrations);
        const contents = readContents(copy);
        const named = contents.documents.flatMap(({ document }) => gameOf(document) ?? battlesOf(document));
        return { ...contents, highestId: highestOf([highestGameId(copy), ...named]) };
      });
    }),
  );
  return salvage;
}

/** Salvaged games and documents keep their ids and replace their copies from a backup, which are older. */
export function keepSalvage(database: Database, { games, documents, highestId }: Salvage): void {
  reserveGameIds(database, highestId);
  for (const entry of games) putGame(database, entry);
  for (const { id, game } of games) linkBranch(database, id, game.parentId);
  for (const { document, deletedAt } of documents) writeDocument(database, document, deletedAt);
}
