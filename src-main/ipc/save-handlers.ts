import { listDeleted, loadGame } from '../saves/deleted.ts';
import {
  deleteDocument,
  listDocuments,
  readDocument,
  restoreDocument,
  writeDocument,
} from '../saves/documents.ts';
import { createGame, deleteGame, renameGame, restoreGame, saveProgress } from '../saves/games.ts';
import { listGames } from '../saves/library.ts';
import type { Saves } from '../saves/saves.ts';
import type { Handlers } from './dispatch.ts';
import type { WindowHandlers } from './window-handlers.ts';

/** The calls that need only the saves. */
export function saveHandlers(saves: Saves): Omit<Handlers, keyof WindowHandlers> {
  return {
    listGames: (query) => saves.read(listGames, query),
    loadGame: (id) => saves.read(loadGame, id),
    createGame: (game) => saves.write(createGame, game),
    saveProgress: (progress) => saves.write(saveProgress, progress),
    renameGame: (id, title) => saves.write(renameGame, id, title),
    deleteGame: (id) => saves.write(deleteGame, id),
    restoreGame: (id) => saves.write(restoreGame, id),
    listDocuments: (kind) => saves.read(listDocuments, kind),
    readDocument: (kind, key) => saves.read(readDocument, kind, key),
    writeDocument: (document) => saves.write(writeDocument, document),
    deleteDocument: (kind, key) => saves.write(deleteDocument, kind, key),
    restoreDocument: (kind, key) => saves.write(restoreDocument, kind, key),
    listDeleted: () => saves.read(listDeleted),
    listBackups: () => saves.backups.list(),
  };
}
