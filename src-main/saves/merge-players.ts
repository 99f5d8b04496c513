import type { Database } from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import type { SeatHolder, StoredDocument } from '#worker/protocol/bridge.ts';
import {
  isFirstPlayers,
  isSameName,
  keysOf,
  OWNER_KIND,
  playerDocument,
  playersIn,
  RESULT_KIND,
  type Player,
} from '#worker/protocol/players.ts';
import type { DocumentEntry } from '../ipc/schemas.ts';
import { allDocuments, writeDocument } from './documents.ts';

type Entry = { readonly player: Player; readonly deletedAt: number | null };

function entriesIn(documents: readonly DocumentEntry[]): Entry[] {
  return documents.flatMap(({ document, deletedAt }) =>
    playersIn([document]).map((player) => ({ player, deletedAt })),
  );
}

function ownersIn(documents: readonly DocumentEntry[]): Map<string, string> {
  const owners = documents.filter(({ document }) => document.kind === OWNER_KIND);
  return new Map(owners.map(({ document }) => [document.key, String(document.body)]));
}

function isBareResult({ kind, body }: StoredDocument): boolean {
  return kind === RESULT_KIND && !('player' in Object(body));
}

/** The players' part of one import. What names nobody in the file is its own first player's, and must stay theirs. */
export class PlayerMerge {
  readonly #database: Database;
  readonly #arriving: readonly Entry[];
  readonly #fileOwners: ReadonlyMap<string, string>;
  readonly #fileFirst: string | undefined;
  readonly #own: Entry[];
  /** The keys of the results that are the first player's here only because they name nobody. */
  readonly #inherited: ReadonlySet<string>;
  #sharesResult = false;

  constructor(database: Database, arriving: readonly DocumentEntry[]) {
    const own = allDocuments(database);
    const owners = ownersIn(own);
    this.#database = database;
    this.#arriving = entriesIn(arriving);
    this.#fileOwners = ownersIn(arriving);
    this.#fileFirst = this.#arriving.find(({ player }) => player.isFirst)?.player.key;
    this.#own = entriesIn(own);
    this.#inherited = new Set(
      own.flatMap(({ document }) =>
        isBareResult(document) && !owners.has(document.key) ? document.key : [],
      ),
    );
  }

  /** The seats of a game that is new here. */
  seatsOf(seats: readonly SeatHolder[]): readonly SeatHolder[] {
    const player = this.#fileFirst;
    return seats.map((holder) => (player && isFirstPlayers(holder, seats) ? { ...holder, player } : holder));
  }

  /** A result is never rewritten, so the owner of one that was added under `key` is stored beside it. */
  noteAdded(document: StoredDocument, key: string): void {
    const owner = this.#fileOwners.get(document.key) ?? this.#fileFirst;
    if (owner && isBareResult(document))
      writeDocument(this.#database, { kind: OWNER_KIND, key, version: 1, body: owner });
  }

  /** For a document of the file that was here already, under `key`. */
  notePresent(document: StoredDocument, key: string): void {
    const isFirsts = isBareResult(document) && !this.#fileOwners.has(document.key);
    this.#sharesResult ||= isFirsts && this.#inherited.has(key);
  }

  /** Call it once the results are merged. */
  addPlayers(): void {
    if (this.#arriving.length === 0) return;
    if (!this.#own.some(({ player }) => player.isFirst)) this.#store(this.#firstPlayer(), null);
    for (const { player, deletedAt } of this.#arriving) {
      const own = this.#counterpartOf(player, deletedAt);
      if (!own) this.#store({ ...player, isFirst: false }, deletedAt);
      else {
        const { key, name } = own.player;
        const aliases = [...new Set([...own.player.aliases, ...keysOf(player)])].filter(
          (each) => each !== key,
        );
        const stays = deletedAt === null ? null : own.deletedAt;
        this.#store({ ...own.player, name: name || player.name, aliases }, stays);
      }
    }
  }

  /** Nobody has a name here. It is the file's first player, unless they have results that are all unknown there. */
  #firstPlayer(): Player {
    const isSame = this.#inherited.size === 0 || this.#sharesResult;
    return { key: (isSame && this.#fileFirst) || randomUUID(), name: '', isFirst: true, aliases: [] };
  }

  #counterpartOf(player: Player, deletedAt: number | null): Entry | undefined {
    const keys = keysOf(player);
    const listed = deletedAt === null ? this.#own.filter((own) => own.deletedAt === null) : [];
    return (
      this.#own.find((own) => keysOf(own.player).some((key) => keys.includes(key))) ??
      listed.find((own) => isSameName(own.player.name, player.name))
    );
  }

  #store(player: Player, deletedAt: number | null): void {
    const place = this.#own.findIndex((own) => own.player.key === player.key);
    this.#own[place < 0 ? this.#own.length : place] = { player, deletedAt };
    writeDocument(this.#database, playerDocument(player), deletedAt);
  }
}
