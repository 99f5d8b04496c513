import type { Database } from 'better-sqlite3';
import { createHash, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { ImportReport, NewGame, StoredDocument } from '#worker/protocol/bridge.ts';
import { BEST_RESULT_KIND, CAMPAIGN_KIND, DESIGN_KIND } from '#worker/protocol/document-kinds.ts';
import { OWNER_KIND, PLAYER_KIND } from '#worker/protocol/players.ts';
import type { Contents, DocumentEntry, GameEntry } from '../ipc/schemas.ts';
import { allGames, tally } from './contents.ts';
import { allDocuments, restoreDocument, writeDocument } from './documents.ts';
import { hasGame, linkBranch, putGame, restoreGame } from './games.ts';
import { battlesOf, BOOK_KINDS, bookOf, gameOf, NO_GAME, playedAtOf, turnsOf, withBattles } from './kinds.ts';
import { PlayerMerge } from './merge-players.ts';

const battleExtraSchema = v.looseObject({ key: v.string() });

function fingerprintOf(...values: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(values)).digest('base64url');
}

/** True if `later` is `earlier`, perhaps with more at the ends of its lists and with more fields filled in. */
function continues(later: unknown, earlier: unknown): boolean {
  if (earlier === null) return true;
  if (typeof earlier !== 'object') return later === earlier;
  if (typeof later !== 'object' || later === null) return false;
  return Object.entries(earlier).every(([field, value]) => continues(Reflect.get(later, field), value));
}

/** True if a campaign or a book here has all that the one from the file has. Any change to a design may lose something. */
function holds(own: StoredDocument, other: StoredDocument): boolean {
  if (own.kind === DESIGN_KIND) return false;
  if (own.kind !== CAMPAIGN_KIND) return continues(bookOf(own), bookOf(other));
  const [ownBattles, otherBattles] = [own, other].map(battlesOf);
  const isLater = ownBattles.length > otherBattles.length || playedAtOf(own) >= playedAtOf(other);
  return isLater && otherBattles.every((id, index) => id === ownBattles[index] || id === NO_GAME);
}

/** A result whose game is gone gets a key that is no game's id, and is the same wherever it is worked out. */
function keyWithoutGame({ document, sequence }: DocumentEntry): string {
  return fingerprintOf(document, sequence);
}

/** One import. It only adds: what has gone different ways here and in the file is kept in both versions. */
class Merge {
  readonly #database: Database;
  readonly #players: PlayerMerge;
  /** The documents that were here before, by kind and key. */
  readonly #own = new Map<string, DocumentEntry>();
  readonly #gamesByOrigin = new Map<string, GameEntry[]>();
  /** From the file's game ids and campaign keys to those here. */
  readonly #ids = new Map<number, number>();
  readonly #campaignKeys = new Map<string, string>();
  readonly #newGames = new Map<number, GameEntry>();
  readonly #addedKinds: string[] = [];
  #addedGames = 0;
  #present = 0;
  #doubled = 0;

  constructor(database: Database, players: PlayerMerge) {
    this.#database = database;
    this.#players = players;
    for (const entry of allDocuments(database)) {
      const { kind, key } = entry.document;
      this.#own.set(`${kind} ${key}`, entry);
      const gameId = gameOf(entry.document);
      if (gameId !== null && !hasGame(database, gameId))
        this.#own.set(`${kind} ${keyWithoutGame(entry)}`, entry);
    }
  }

  run({ games, documents }: Contents): ImportReport {
    for (const entry of games) this.#addGame(entry);
    for (const entry of documents) this.#addDocument(entry);
    this.#players.addPlayers();
    for (const [id, entry] of this.#newGames) this.#linkGame(id, entry.game);
    return {
      added: tally(this.#addedGames, this.#addedKinds),
      present: this.#present,
      doubled: this.#doubled,
    };
  }

  /** The id or key that an earlier import gave to the thing with this fingerprint. */
  #recall(fingerprint: string): string | undefined {
    const select = this.#database.prepare<[string], string>(
      'SELECT place FROM imports WHERE fingerprint = ?',
    );
    return select.pluck().get(fingerprint);
  }

  #remember(fingerprint: string, place: string): void {
    this.#database.prepare('REPLACE INTO imports (fingerprint, place) VALUES (?, ?)').run(fingerprint, place);
  }

  /** The games of one origin that were here before. */
  #ownGames(origin: string): GameEntry[] {
    const games = this.#gamesByOrigin.get(origin) ?? allGames(this.#database, origin);
    this.#gamesByOrigin.set(origin, games);
    return games;
  }

  #addGame(entry: GameEntry): void {
    const { headers, gestures } = entry.game;
    const fingerprint = fingerprintOf(entry.id, entry.origin, headers, gestures);
    const place = this.#recall(fingerprint);
    const versions = this.#ownGames(entry.origin).filter(({ game }) =>
      isDeepStrictEqual(game.headers, headers),
    );
    const own =
      versions.find(({ id }) => String(id) === place) ??
      versions.find(({ game }) => isDeepStrictEqual(game.gestures, gestures)) ??
      versions.find(({ game }) => isDeepStrictEqual(game.gestures.slice(0, gestures.length), gestures));
    // One that was imported before and has been removed since takes its id again, which its result still has.
    const formerId = place === undefined || hasGame(this.#database, Number(place)) ? null : Number(place);
    const game = { ...entry.game, seats: this.#players.seatsOf(entry.game.seats) };
    const id = own?.id ?? putGame(this.#database, { ...entry, game, id: formerId });
    if (!own) this.#newGames.set(id, entry);
    this.#ids.set(entry.id, id);
    this.#remember(fingerprint, String(id));

    if (entry.deletedAt !== null) return;
    if (own?.deletedAt === null) {
      this.#present++;
      return;
    }
    restoreGame(this.#database, id);
    this.#addedGames++;
    if (!own && versions.length > 0) this.#doubled++;
  }

  #linkGame(id: number, { parentId, extras }: NewGame): void {
    linkBranch(this.#database, id, this.#ids.get(parentId ?? NO_GAME) ?? null);
    const key = v.is(battleExtraSchema, extras.campaign) && this.#campaignKeys.get(extras.campaign.key);
    if (!key) return;
    this.#database
      .prepare("UPDATE games SET extras = json_set(extras, '$.campaign.key', ?) WHERE id = ?")
      .run(key, id);
  }

  #addDocument(entry: DocumentEntry): void {
    const { kind } = entry.document;
    if (kind === PLAYER_KIND || kind === OWNER_KIND) return;
    if ([CAMPAIGN_KIND, DESIGN_KIND, ...BOOK_KINDS].includes(kind)) return this.#addListed(entry);
    const gameId = gameOf(entry.document);
    const key = gameId === null ? entry.document.key : String(this.#ids.get(gameId) ?? keyWithoutGame(entry));
    const document = { ...entry.document, key };
    const own = (this.#own.get(`${kind} ${key}`) ?? this.#own.get(`${kind} ${keyWithoutGame(entry)}`))
      ?.document;
    const isBetter = own && kind === BEST_RESULT_KIND && turnsOf(document) < turnsOf(own);
    if (!own || isBetter) writeDocument(this.#database, document, entry.deletedAt);
    if (own) this.#players.notePresent(entry.document, own.key);
    else this.#players.noteAdded(entry.document, key);
  }

  /** A document that the player sees as a thing of its own. */
  #addListed(entry: DocumentEntry): void {
    const document = withBattles(entry.document, (id) => this.#ids.get(id) ?? NO_GAME);
    const { kind } = document;
    const fingerprint = fingerprintOf(document);
    const namesake = this.#own.get(`${kind} ${document.key}`);
    const isHeld =
      namesake && (isDeepStrictEqual(namesake.document, document) || holds(namesake.document, document));
    const own = isHeld ? namesake : this.#own.get(`${kind} ${this.#recall(fingerprint)}`);
    const key = own?.document.key ?? (namesake ? randomUUID() : document.key);
    if (!own) writeDocument(this.#database, { ...document, key }, entry.deletedAt);
    if (kind === CAMPAIGN_KIND) this.#campaignKeys.set(document.key, key);
    this.#remember(fingerprint, key);

    if (entry.deletedAt !== null) return;
    if (own?.deletedAt === null) {
      this.#present++;
      return;
    }
    restoreDocument(this.#database, kind, key);
    this.#addedKinds.push(kind);
    if (!own && namesake) this.#doubled++;
  }
}

/** Adds another library's contents under ids of this one's. What is here already is not added again. */
export function mergeContents(database: Database, contents: Contents): ImportReport {
  return new Merge(database, new PlayerMerge(database, contents.documents)).run(contents);
}
