import type { Headers } from '../src-worker/rules/headers.ts';
import type { Language } from '../src-worker/rules/phrase.ts';
import type { Outcome } from '../src-worker/rules/rules.ts';
import type { Notice } from './desk/notice.ts';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

export interface ComputerSeat {
  readonly kind: 'computer';
  readonly level: 'easy' | 'normal' | 'hard' | 'custom';
  /** `best` is the engine that measures stronger in the game. */
  readonly engine: 'best' | 'mcts' | 'minimax';
  /** The time for a whole turn at the `custom` level: 0.1 to 60. */
  readonly seconds: number;
}

export type SeatHolder = { readonly kind: 'person' } | ComputerSeat;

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
export interface Progress extends Pick<SavedGame, 'id' | 'seats' | 'extras' | 'cursor' | 'status'> {
  /** The stored gestures from this index on are replaced by `gestures`. */
  readonly from: number;
  readonly gestures: readonly Gesture[];
  readonly documents: readonly StoredDocument[];
}

/** A copy of all games and documents. */
export interface Backup {
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly madeAt: number;
  /** How many games its library holds. */
  readonly games: number;
}

export interface Settings {
  readonly language: Language;
  readonly theme: 'system' | 'dark' | 'light';
  readonly sound: boolean;
  readonly animation: boolean;
  /** How fast moves are shown: 0.5 to 4. */
  readonly speed: number;
  /** Search workers, 1 to 64, or null for all cores but one. */
  readonly workers: number | null;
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
  | 'about'
  | 'language'
  | 'theme';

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
  loadGame(id: number): SavedGame;
  createGame(game: NewGame): number;
  saveProgress(progress: Progress): null;
  renameGame(id: number, title: string): null;
  /** Hides the game. `restoreGame` brings it back for 30 days. */
  deleteGame(id: number): null;
  restoreGame(id: number): null;

  /** The most recently written first. */
  listDocuments(kind: string): StoredDocument[];
  readDocument(kind: string, key: string): StoredDocument | null;
  writeDocument(document: StoredDocument): null;
  deleteDocument(kind: string, key: string): null;

  /** Those that can be read, the newest first. */
  listBackups(): Backup[];
  /** Backs up the present saves, replaces them, and reloads the window. */
  restoreBackup(name: string): null;

  readSettings(): Settings;
  writeSettings(settings: Settings): null;

  /** Asks for a record file. Null if the player cancels. */
  openRecordFile(): { readonly name: string; readonly bytes: Uint8Array } | null;
  /** Asks where to write a record. False if the player cancels. */
  saveRecordFile(suggestedName: string, text: string): boolean;

  /** Replaces what the public window shows, whether or not it is open. */
  postNotice(notice: Notice): null;
  openPublicWindow(): null;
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
};

declare global {
  interface Window {
    readonly fourFronts: Bridge;
  }
}
