import type { Outcome } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Language } from '#worker/core/phrase.ts';
import type { Level } from './levels.ts';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

export interface ComputerSeat {
  readonly kind: 'computer';
  readonly level: Level | 'custom';
  /** `best` is the engine that measures stronger in the game. */
  readonly engine: 'best' | 'mcts' | 'minimax';
  /** The time for a whole turn at the `custom` level: 0.1 to 60. */
  readonly seconds: number;
}

/** With neither field it is the first player's if no other person plays, and otherwise a guest's. */
export interface PersonSeat {
  readonly kind: 'person';
  /** A player's key, which outlasts any renaming. */
  readonly player?: string;
  /** Somebody who is no player here: their name in an imported record, or empty. */
  readonly guest?: string;
}

export type SeatHolder = PersonSeat | ComputerSeat;

/** One undo step and one transaction: a click that walks three cells, or a computer's turn. */
export interface Gesture {
  /** Who made it, or CHANCE for the dice that open a game. */
  readonly seat: number;
  /** Lines of the record, the dice that followed included. Empty if only the note changed. */
  readonly actions: readonly string[];
  /** That seat's standing orders and the like from here on; absent if unchanged. */
  readonly note?: Json;
}

/** What the library shows of a game without replaying it. */
export interface Status {
  readonly turn: number;
  readonly outcome: Outcome | null;
}

export interface NewGame {
  readonly game: string;
  /** Up to 200 characters. */
  readonly title: string;
  /** The game that this one branched from. */
  readonly parentId: number | null;
  /** As in a record, `Game`, `Rules` and `Seed` included. */
  readonly headers: Headers;
  readonly seats: readonly SeatHolder[];
  /** Data beside the log that undo leaves alone, such as clocks. */
  readonly extras: { readonly [key: string]: Json };
  readonly gestures: readonly Gesture[];
  /** How many gestures are played. Those after it wait for redo. */
  readonly cursor: number;
  readonly status: Status;
}

export interface SavedGame extends NewGame {
  readonly id: number;
}

export interface GameSummary extends Pick<
  SavedGame,
  'id' | 'game' | 'title' | 'parentId' | 'seats' | 'status'
> {
  /** Milliseconds since 1970. */
  readonly playedAt: number;
  /** True if its row cannot be read. The other fields are then stand-ins, and it can only be deleted. */
  readonly damaged: boolean;
}

export interface GameQuery {
  /** Words that the title must contain, in any letter case and any alphabet. */
  readonly search?: string;
  /** Titles that fit the search too, because the window shows them in another language. */
  readonly titles?: readonly string[];
  readonly game?: string;
  readonly finished?: boolean;
  /** Only that game's branches; null for only games that are no branch of a listed one. */
  readonly parentId?: number | null;
  readonly offset: number;
  /** At most 200. */
  readonly limit: number;
}

export interface GamePage {
  /** The most recently played first. */
  readonly games: readonly GameSummary[];
  readonly more: boolean;
}

/** Data that is not a game, such as a campaign or a list of best results. */
export interface StoredDocument {
  readonly kind: string;
  readonly key: string;
  /** The version of the body's format, which its kind's owner migrates. */
  readonly version: number;
  readonly body: Json;
}

/** All of it commits or none does. Sending it twice does no harm, so a failed save can be retried. */
export interface GameUpdate extends Pick<SavedGame, 'id' | 'seats' | 'extras' | 'cursor' | 'status'> {
  /** The stored gestures from this index on are replaced by `gestures`. */
  readonly from: number;
  readonly gestures: readonly Gesture[];
  readonly documents: readonly StoredDocument[];
}

/** Something in "Recently deleted". */
export type Deleted = ({ readonly game: GameSummary } | { readonly document: StoredDocument }) & {
  readonly daysLeft: number;
};

/** What a backup was made before. */
export type BackupReason = 'restore' | 'import' | 'migration' | 'recovery';

/** A copy of all games and documents. */
export interface Backup {
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly madeAt: number;
  /** How many games its library holds. */
  readonly games: number;
  /** Null for a regular one. The others are kept for at least 30 days. */
  readonly reason: BackupReason | null;
}

/** A count of the things that the library shows. */
export interface Tally {
  readonly games: number;
  readonly campaigns: number;
  /** The workshop's house rules, missions and campaigns. */
  readonly designs: number;
  /** The referee's events and ledgers. */
  readonly books: number;
}

export interface RestoreReport {
  /** When the restored backup was made. */
  readonly madeAt: number;
  /** Null if the saves were damaged or missing, so that no backup was made of them. */
  readonly before: Tally | null;
  readonly after: Tally;
}

export interface ExportReport {
  readonly written: Tally;
  /** How many things could not be read, and are left out. */
  readonly damaged: number;
}

export interface ImportReport {
  readonly added: Tally;
  /** How many things were here already. */
  readonly present: number;
  /** How many of the added ones are here in another version too. */
  readonly doubled: number;
}

export type ImportRefusal = 'foreign' | 'damaged' | 'newer' | 'too-large';

export interface Settings {
  readonly language: Language;
  readonly theme: 'system' | 'dark' | 'light';
  /** Multiplies the scale that the window's size gives the interface: 0.5 to 2. */
  readonly size: number;
  readonly sound: boolean;
  /** 0.1 to 1. */
  readonly volume: number;
  readonly animation: boolean;
  /** How fast moves are shown: 0.5 to 4. */
  readonly speed: number;
  /** Search workers, 1 to 64, or null for all cores but one. */
  readonly workers: number | null;
  /** When the coach stops a turn that throws the game away. `gentle` is against the two lowest levels. */
  readonly coach: 'never' | 'gentle' | 'always';
}

export type MenuCommand =
  | 'home'
  | 'library'
  | 'settings'
  | 'import'
  | 'export'
  | 'undo'
  | 'redo'
  | 'rules'
  | 'keys'
  | 'problem'
  | 'about'
  | 'larger'
  | 'smaller'
  | 'usualSize'
  | 'language'
  | 'theme';

export interface OpenedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Diagnostics {
  readonly versions: readonly string[];
  readonly logTail: string;
}

export interface Fault {
  readonly kind: 'disk-full' | 'read-only' | 'damaged' | 'missing' | 'too-large' | 'invalid' | 'failed';
  /** The system's own words. */
  readonly detail: string;
}

/** Errors lose their fields on the way through IPC, so a failure travels as a value. */
export type Reply<Value> = { readonly value: Value } | { readonly fault: Fault };

/** Everything that the window may ask of the main process. */
export interface Calls {
  listGames(query: GameQuery): GamePage;
  /** A deleted game is missing, unless it is a campaign's finished battle. */
  loadGame(id: number): SavedGame;
  createGame(game: NewGame): number;
  saveProgress(progress: GameUpdate): null;
  renameGame(id: number, title: string): null;
  /** Hides the game. `restoreGame` brings it back for 30 days. */
  deleteGame(id: number): null;
  restoreGame(id: number): null;

  /** The most recently written first. */
  listDocuments(kind: string): StoredDocument[];
  readDocument(kind: string, key: string): StoredDocument | null;
  writeDocument(document: StoredDocument): null;
  /** Hides the document. `restoreDocument` brings it back for 30 days. */
  deleteDocument(kind: string, key: string): null;
  restoreDocument(kind: string, key: string): null;

  /** Games and documents, the most recently deleted first. */
  listDeleted(): Deleted[];

  /** Those that can be read, the newest first. */
  listBackups(): Backup[];
  /** Backs up the present saves, replaces them, and reloads the window. */
  restoreBackup(name: string): null;
  /** What the last restore did, for the reloaded window. It is told once. */
  takeRestoreReport(): RestoreReport | null;

  /** Asks where to write all games and documents as one file. Null if the player cancels. */
  exportLibrary(): ExportReport | null;
  /** Asks for such a file, and adds what it holds. Null if the player cancels. */
  importLibrary(): ImportReport | ImportRefusal | null;

  readSettings(): Settings;
  writeSettings(settings: Settings): null;
  readDiagnostics(): Diagnostics;

  /** Asks for a record or a workshop file. Null if the player cancels. */
  openRecordFile(): OpenedFile | null;
  /** The next file that the system has asked the app to open, or why it cannot be read. Null if none is waiting. */
  takeOpenedFile(): OpenedFile | { readonly name: string; readonly fault: Fault } | null;
  /** Asks where to write a record. False if the player cancels. */
  saveRecordFile(suggestedName: string, text: string): boolean;
  /** The same, for a workshop file. */
  saveDesignFile(suggestedName: string, text: string): boolean;
  /** The same, for an HTML page. */
  saveWebPage(suggestedName: string, text: string): boolean;

  /** Replaces what the public window shows, whether or not it is open. */
  postNotice(notice: Notice): null;
  openPublicWindow(): null;
  /** Keeps the display on, and the computer from sleeping, until it is called with false. */
  keepAwake(isWanted: boolean): null;
  /** Opens the system's print dialog for the page on show. */
  printPage(): null;
  /** Asks where to write the page on show as a PDF. False if the player cancels. */
  savePdf(suggestedName: string): boolean;
}

/** What the preload script exposes as `window.fourFronts`. */
export type Bridge = {
  [Name in keyof Calls]: (...values: Parameters<Calls[Name]>) => Promise<Reply<ReturnType<Calls[Name]>>>;
} & {
  onMenu(listener: (command: MenuCommand) => void): void;
  /** Called when `takeOpenedFile` has more to give. */
  onFileOpened(listener: () => void): void;
  /** Of this page alone, so the public window keeps its own. */
  zoom(): number;
  setZoom(factor: number): void;
};

declare global {
  interface Window {
    readonly fourFronts: Bridge;
  }
}

/** All that the public window is ever sent. */
export interface Notice {
  /** The game whose desk posts it. */
  readonly game: string;
  readonly language: Language;
  readonly board: Json;
}

/** What the preload script exposes as `window.fourFrontsPublic`, in place of the bridge. */
export interface PublicBridge {
  onNotice(listener: (notice: Notice) => void): void;
}

export const NOTICE_CHANNEL = 'four-fronts:notice';

/** Tells the preload script that its window is the public one. */
export const PUBLIC_SWITCH = '--four-fronts-public';
